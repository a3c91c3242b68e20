"""Merging incoming copies of games or score pads into those that a player already has.

The newer of two copies is kept. If they have diverged, both are kept.
"""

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
from game.players.timestamps import MILLISECOND, to_milliseconds
from game.scorepad.models import Pad
from seep_site.account import copy_rows, schema
from seep_site.account.copy_order import identity, replaces, supersedes
from seep_site.account.pacing import in_batches

C = TypeVar("C", bound=schema.Game | schema.Pad)

MOST_COPIES = 50  # an incoming copy is compared with at most this many stored copies
DEALS_PER_GAME = 2  # a typical number, used to size batches


@dataclass(frozen=True)
class Kind(Generic[C]):
    """The model, and the functions to read and write it, for either games or score pads."""

    model: type[Baazi | Pad]
    own: Q  # the rows that a merge may overwrite
    read: Callable[[Player, Collection[UUID]], list[C]]
    write: Callable[[Player, Sequence[C], Sequence[C]], None]

    def copies_of(
        self, player: Player, incoming: Sequence[C], lock: bool = False
    ) -> dict[object, list[C]]:
        """Return the player's stored copies of the given games or pads, grouped by `identity`."""
        timestamps = {to_milliseconds(each.started) for each in incoming}
        in_range = self.model.objects.filter(
            self.own, player=player, started__range=(min(timestamps), max(timestamps) + MILLISECOND)
        )
        if lock:  # a concurrent move must wait, or the merge would overwrite it
            in_range = in_range.select_for_update()
        ids = [
            pk
            for pk, at in in_range.values_list("pk", "started")
            if to_milliseconds(at) in timestamps
        ]
        found = defaultdict(list)
        for each in self.read(player, ids) if ids else ():
            found[identity(each)].append(each)
        return found

    def duplicates(self, guest: Player, owner: Player) -> Iterator[list[tuple[C, list[C]]]]:
        """Yield, in batches, the guest's copies that would be merged with one of the owner's.

        Each comes paired with the copies that the merge would make redundant.
        """
        rows = self.model.objects.filter(self.own).order_by("started").values_list("pk", "started")
        timestamps = {to_milliseconds(at) for _pk, at in rows.filter(player=owner)}
        ids = [pk for pk, at in rows.filter(player=guest) if to_milliseconds(at) in timestamps]
        for step in in_batches(ids, lambda _pk: DEALS_PER_GAME):
            if incoming := self.read(guest, step):
                held = self.copies_of(owner, incoming)
                pairs = ((each, _redundant(each, held[identity(each)])) for each in incoming)
                yield [(each, redundant) for each, redundant in pairs if redundant]


GAMES = Kind(Baazi, Q(invitation=None), copy_rows.read_games, copy_rows.write_games)
PADS = Kind(Pad, Q(), copy_rows.read_pads, copy_rows.write_pads)


def add_copies(player: Player, kind: Kind[C], incoming: Iterable[C]) -> None:
    """Merge games or pads into a player's own, along with their reviews.

    Each batch is its own transaction, and repeating the merge is harmless. Raises
    Player.DoesNotExist if the player is deleted meanwhile.
    """
    for batch in in_batches(incoming, lambda each: len(each.deals)):
        try:
            kept_ids = _store(player, kind, batch)
        except IntegrityError:  # another player is loading the same file, and has just taken an id
            kept_ids = _store(player, kind, batch)
        _add_reviews(player, kept_ids)


@transaction.atomic
def _store(player: Player, kind: Kind[C], batch: Sequence[C]) -> list[tuple[C, UUID]]:
    """Merge and store one batch of copies.

    Return the incoming and replaced copies whose reviews may need storing, each with the id of the
    stored copy that now represents it.
    """
    player.lock()
    held = kind.copies_of(player, batch, lock=True)
    before = [each for copies in held.values() for each in copies]
    in_use = kind.model.objects.filter(pk__in=[each.id for each in batch])
    taken, kept_ids = set(in_use.values_list("pk", flat=True)), []
    for each in batch:
        copies = held[identity(each)]
        gone = _merge_targets(each, copies[:MOST_COPIES])
        kept = _copy_to_keep(each, gone, uuid4() if each.id in taken else each.id)
        held[identity(each)] = [kept] + [copy for copy in copies if copy not in gone]
        taken.add(kept.id)
        stored = [copy for copy in gone if copy.id == kept.id and copy in before]
        kept_ids += [(copy, kept.id) for copy in (each, *gone) if not _has_same_deals(stored, copy)]
    after = {each.id: each for copies in held.values() for each in copies}
    if dropped := [each.id for each in before if each.id not in after]:
        kind.model.objects.filter(pk__in=dropped).delete()
    kind.write(player, [each for each in after.values() if each not in before], before)
    return kept_ids


def _merge_targets(incoming: C, held: Sequence[C]) -> list[C]:
    """Return the stored copies that the incoming one is merged with.

    That is one stored copy that already has all of it, or else every stored copy that it replaces.
    """
    behind = [copy for copy in held if replaces(incoming, copy)]
    ahead = [copy for copy in held if copy not in behind and supersedes(copy, incoming)]
    return ahead[:1] or behind


def _copy_to_keep(incoming: C, held: Sequence[C], free_id: UUID) -> C:
    """Return the copy to keep, given an incoming copy and the stored ones it is merged with."""
    if held and not replaces(incoming, held[0]):
        return _with_help_of(held[0], [incoming])
    return _as_new_copy(_with_help_of(incoming, held), held, free_id)


def _has_same_deals(stored: Sequence[C], copy: C) -> bool:
    """Return whether a stored copy has exactly the same deals, and so the same reviews."""
    return any(each.deals == copy.deals for each in stored)


def _add_reviews(player: Player, kept_ids: Sequence[tuple[Any, UUID]]) -> None:
    """Store each copy's judged moves under the game id that it is paired with, in batches."""
    reviews = (
        (kept_id, number, deal)
        for copy, kept_id in kept_ids
        if isinstance(copy, schema.Game)
        for number, deal in enumerate(copy.deals, 1)
        if deal.judged
    )
    for batch in in_batches(reviews, lambda review: 1):
        with transaction.atomic():
            player.lock()
            copy_rows.write_reviews(batch)


def _redundant(incoming: C, held: Sequence[C]) -> list[C]:
    """Return the copies that a merge would drop: the incoming one, or those that it replaces."""
    gone = _merge_targets(incoming, held)
    return [incoming] if gone and not replaces(incoming, gone[0]) else gone


def _with_help_of(copy: C, others: Sequence[C]) -> C:
    """Return the copy, marked as played with help if it is a game and any of `others` was."""
    if isinstance(copy, schema.Game) and any(getattr(each, "helped", False) for each in others):
        return replace(copy, helped=True)
    return copy


def _as_new_copy(copy: C, behind: Sequence[C], free_id: UUID) -> C:
    """Return an incoming copy with the id, revision and lineage that it will be stored with.

    If it replaces any copies, it takes the first one's id, so that its URL still works, and a
    higher revision, so that forms open on it become stale.
    """
    revision = max([copy.revision, *(each.revision + 1 for each in behind)])
    known = [(first, name) for first, name in copy.lineage if first <= copy.revision]
    lineage = known + new_lineage((copy.revision if known else revision) + 1)
    return replace(copy, id=behind[0].id if behind else free_id, revision=revision, lineage=lineage)
