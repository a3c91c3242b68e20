"""Adding copies of games or pads to a player's. Those that have parted ways are both kept."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.db.models import Q
from msgspec.structs import replace

from game.play.models import Baazi
from game.players.copies import new_lineage
from game.players.models import Player
from game.players.timestamps import TICK, in_ticks
from game.scorepad.models import Pad
from seep_site.account import copy_rows, schema
from seep_site.account.copy_order import identity, replaces, supersedes
from seep_site.account.pacing import in_steps

C = TypeVar("C", bound=schema.Game | schema.Pad)

MOST_COPIES = 50  # of one game, that are compared
DEALS_A_GAME = 2  # as a rule


@dataclass(frozen=True)
class Kind(Generic[C]):
    model: type[Baazi | Pad]
    own: Q  # the rows that a file or a join may write over
    read: Callable[[Player, Collection[UUID]], list[C]]
    write: Callable[[Player, Sequence[C], Sequence[C]], None]

    def copies_of(
        self, player: Player, brought: Sequence[C], lock: bool = False
    ) -> dict[object, list[C]]:
        """What the player holds of the same games or pads, by identity."""
        timestamps = {in_ticks(each.started) for each in brought}
        about_then = self.model.objects.filter(
            self.own, player=player, started__range=(min(timestamps), max(timestamps) + TICK)
        )
        if lock:  # a move must wait, or it would be written over
            about_then = about_then.select_for_update()
        ids = [
            pk for pk, at in about_then.values_list("pk", "started") if in_ticks(at) in timestamps
        ]
        found = defaultdict(list)
        for each in self.read(player, ids) if ids else ():
            found[identity(each)].append(each)
        return found

    def twins(self, guest: Player, owner: Player) -> Iterator[list[tuple[C, list[C]]]]:
        """In steps: each of the guest's copies that a join makes one with the owner's, and the
        copies that are then needless."""
        rows = self.model.objects.filter(self.own).order_by("started").values_list("pk", "started")
        timestamps = {in_ticks(at) for _pk, at in rows.filter(player=owner)}
        ids = [pk for pk, at in rows.filter(player=guest) if in_ticks(at) in timestamps]
        for step in in_steps(ids, lambda _pk: DEALS_A_GAME):
            if brought := self.read(guest, step):
                held = self.copies_of(owner, brought)
                pairs = ((each, _needless(each, held[identity(each)])) for each in brought)
                yield [(each, needless) for each, needless in pairs if needless]


GAMES = Kind(Baazi, Q(invitation=None), copy_rows.read_games, copy_rows.write_games)
PADS = Kind(Pad, Q(), copy_rows.read_pads, copy_rows.write_pads)


def add_copies(player: Player, kind: Kind[C], brought: Iterable[C]) -> None:
    """Raises Player.DoesNotExist. Each step is whole in itself, and a repeat does no harm."""
    for batch in in_steps(brought, lambda each: len(each.deals)):
        try:
            homes = _store(player, kind, batch)
        except IntegrityError:  # another player is loading the same file, and has just taken an id
            homes = _store(player, kind, batch)
        _add_reviews(player, homes)


@transaction.atomic
def _store(player: Player, kind: Kind[C], batch: Sequence[C]) -> list[tuple[C, UUID]]:
    """Each copy that was brought or dropped, with the id of the one that now stands for it."""
    player.lock()
    held = kind.copies_of(player, batch, lock=True)
    before = [each for copies in held.values() for each in copies]
    in_use = kind.model.objects.filter(pk__in=[each.id for each in batch])
    taken, homes = set(in_use.values_list("pk", flat=True)), []
    for each in batch:
        copies = held[identity(each)]
        gone = _making_way(each, copies[:MOST_COPIES])
        kept = _standing_for(each, gone, uuid4() if each.id in taken else each.id)
        held[identity(each)] = [kept] + [copy for copy in copies if copy not in gone]
        taken.add(kept.id)
        stored = [copy for copy in gone if copy.id == kept.id and copy in before]
        homes += [(copy, kept.id) for copy in (each, *gone) if not _reviewed_in(stored, copy)]
    after = {each.id: each for copies in held.values() for each in copies}
    if dropped := [each.id for each in before if each.id not in after]:
        kind.model.objects.filter(pk__in=dropped).delete()
    kind.write(player, [each for each in after.values() if each not in before], before)
    return homes


def _making_way(brought: C, held: Sequence[C]) -> list[C]:
    """One held copy that has all of `brought`, or else those that it replaces."""
    behind = [copy for copy in held if replaces(brought, copy)]
    ahead = [copy for copy in held if copy not in behind and supersedes(copy, brought)]
    return ahead[:1] or behind


def _standing_for(brought: C, held: Sequence[C], free: UUID) -> C:
    if held and not replaces(brought, held[0]):
        return _with_help_of(held[0], [brought])
    return _as_new_copy(_with_help_of(brought, held), held, free)


def _reviewed_in(stored: Sequence[C], copy: C) -> bool:
    """Whether the stored copy's deals, and so their reviews, are just the same."""
    return any(each.deals == copy.deals for each in stored)


def _add_reviews(player: Player, homes: Sequence[tuple[Any, UUID]]) -> None:
    reviews = (
        (home, number, deal)
        for copy, home in homes
        if isinstance(copy, schema.Game)
        for number, deal in enumerate(copy.deals, 1)
        if deal.judged
    )
    for batch in in_steps(reviews, lambda review: 1):
        with transaction.atomic():
            player.lock()
            copy_rows.write_reviews(batch)


def _needless(brought: C, held: Sequence[C]) -> list[C]:
    gone = _making_way(brought, held)
    return [brought] if gone and not replaces(brought, gone[0]) else gone


def _with_help_of(copy: C, others: Sequence[C]) -> C:
    if isinstance(copy, schema.Game) and any(getattr(each, "helped", False) for each in others):
        return replace(copy, helped=True)
    return copy


def _as_new_copy(copy: C, behind: Sequence[C], free: UUID) -> C:
    """It keeps the address of one that it replaces, and a form that is open on that goes stale."""
    revision = max([copy.revision, *(each.revision + 1 for each in behind)])
    known = [(first, name) for first, name in copy.lineage if first <= copy.revision]
    lineage = known + new_lineage((copy.revision if known else revision) + 1)
    return replace(copy, id=behind[0].id if behind else free, revision=revision, lineage=lineage)
