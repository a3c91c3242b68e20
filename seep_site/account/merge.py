"""Adding one set of belongings to a player's. Nothing is lost, and a second time adds nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict as entry_fields
from datetime import datetime
from typing import TypeVar
from uuid import UUID, uuid4

from django.db import transaction
from msgspec.structs import asdict

from game.play.models import Baazi, Deal
from game.players.models import Player
from game.scorepad.models import Pad
from seep_site.account import schema
from seep_site.account.export import belongings
from seep_site.account.progress_merge import merged
from seep_site.account.progress_rows import progress_of, store_progress
from seep_site.account.versions import from_a_file
from tutorial.review.models import JudgedMove

R = TypeVar("R", schema.Game, schema.Pad)

MOST_COPIES = 50  # of one game, that are compared


@transaction.atomic
def join(guest: Player, player: Player) -> None:
    """The guest's belongings and devices become the player's."""
    for each in sorted([guest, player], key=lambda each: each.pk):  # one order, so no deadlock
        each.lock()
    brought = belongings(guest)
    guest.devices.update(player=player)
    guest.delete()  # first, so that its games keep their addresses
    merge(player, brought)


@transaction.atomic
def merge(player: Player, brought: schema.Export) -> None:
    player.lock()
    held = belongings(player)
    progress = progress_of(player)
    store_progress(player, progress, merged(progress, from_a_file(brought)))
    _games(player, held.games, brought.games)
    _pads(player, held.pads, brought.pads)


def _games(player: Player, held: list[schema.Game], brought: list[schema.Game]) -> None:
    def story(game: schema.Game) -> list[object]:
        moves = [move for deal in game.deals for move in ("deal", *deal.moves)]
        return [*moves, game.outcome] if game.outcome else [*moves]

    baazis, deals, judged = [], [], []
    for game, revision in _further_on(Baazi, held, brought, story):
        fields = asdict(game)
        del fields["deals"]
        baazis.append(baazi := Baazi(player=player, revision=revision, **fields))
        for number, each in enumerate(game.deals, 1):
            fields = asdict(each)
            del fields["judged"]
            deals.append(deal := Deal(baazi=baazi, number=number, **fields))
            judged += [JudgedMove(deal=deal, **asdict(move)) for move in each.judged]
    Baazi.objects.bulk_create(baazis)
    Deal.objects.bulk_create(deals)
    JudgedMove.objects.bulk_create(judged)


def _pads(player: Player, held: list[schema.Pad], brought: list[schema.Pad]) -> None:
    Pad.objects.bulk_create(
        Pad(
            player=player,
            revision=revision,
            **asdict(pad) | {"deals": list(map(entry_fields, pad.deals))},
        )
        for pad, revision in _further_on(Pad, held, brought, lambda pad: pad.deals)
    )


def _further_on(
    model: type[Baazi | Pad],
    held: Iterable[R],
    brought: Iterable[R],
    story: Callable[[R], Sequence[object]],
) -> list[tuple[R, int]]:
    """Those to be stored, each under a free id and with its first revision.

    Copies of one game share the moment that it started. A copy that has only gone further replaces
    the one held, which is deleted here; copies that have parted ways are both kept.
    """
    copies: dict[datetime, list[R]] = defaultdict(list)
    for each in held:
        copies[each.started].append(each)

    def leads_to(earlier: R, later: R) -> bool:
        return story(later)[: len(story(earlier))] == story(earlier)

    new: dict[UUID, tuple[R, int]] = {}
    for each in brought:
        same = copies[each.started][:MOST_COPIES]
        if any(leads_to(each, copy) for copy in same):
            continue
        revision = 0
        if behind := next((copy for copy in same if leads_to(copy, each)), None):
            copies[each.started].remove(behind)
            stored = model.objects.filter(pk=behind.id)
            # A form that is open on the old copy must be stale on the new one.
            revision = 1 + max(stored.values_list("revision", flat=True), default=0)
            stored.delete()
            each.id = behind.id
        elif each.id in new or model.objects.filter(pk=each.id).exists():
            each.id = uuid4()
        copies[each.started].append(each)
        new[each.id] = each, revision
    return list(new.values())
