"""Importing a file's records, merging two players, and deleting a player.

Each runs as a series of short transactions, so that other requests are not blocked. If one fails,
nothing is lost, and repeating the operation finishes it.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import cast

from django.db import IntegrityError, transaction
from django.db.models import Count
from django.utils.timezone import now

from game.circles.erasing import erase, forget_deleted_rows
from game.circles.membership import check_may_leave_all, move_memberships
from game.play.models import Baazi
from game.play.seating.handover import leave_duplicate_seats
from game.players.models import Device, Player
from seep_site.account import schema
from seep_site.account.copy_merge import GAMES, PADS, C, Kind, add_copies
from seep_site.account.family_games import games_to_store, redundant_imports
from seep_site.account.pacing import in_batches
from seep_site.account.progress_merge import merged
from seep_site.account.progress_rows import progress_of, store_progress


def merge(player: Player, records: Iterable[schema.Record]) -> None:
    """Add a file's progress, games and pads to a player's own.

    Raises Player.DoesNotExist if the player is deleted meanwhile.
    """
    for kind, same in groupby(records, type):
        if kind is schema.Game:
            add_copies(player, GAMES, games_to_store(player, cast(Iterator[schema.Game], same)))
        elif kind is schema.Pad:
            add_copies(player, PADS, cast(Iterator[schema.Pad], same))
        else:
            for progress in cast(Iterator[schema.Progress], same):
                _add_progress(player, progress)


def join(guest: Player, owner: Player) -> bool:
    """Move the guest's data and devices to the owner, and delete the guest.

    Return False, having done nothing, if the owner's link has ended meanwhile. The guest's own link
    is ended first, so if two devices confirm each other's links at once, only one merge happens.
    Raises Player.DoesNotExist if either player has been deleted.
    """
    with transaction.atomic():
        _lock_both(guest, owner)
        if not Player.objects.filter(pk=owner.pk, link_digest=owner.link_digest).exists():
            return False
        guest.change(link_digest=None)
    _add_progress(owner, progress_of(guest))
    _merge_duplicates(guest, owner, GAMES)
    _merge_duplicates(guest, owner, PADS)
    with transaction.atomic():
        _lock_both(guest, owner)
        held = progress_of(owner)
        # Merge again, to include any progress that the guest has made since the merge above.
        store_progress(owner, held, merged(held, progress_of(guest)))
        records = [*redundant_imports(guest, owner), *redundant_imports(owner, guest)]
        Baazi.objects.filter(pk__in=records).delete()
        leave_duplicate_seats(guest, owner)
        move_memberships(guest, owner)
        for rows in (guest.baazis, guest.seats_held, guest.pads):
            rows.update(player=owner)
        guest.devices.update(player=owner, since=now())
        guest.delete()
    return True


def delete(player: Player, asked_by: Device) -> None:
    """Delete a player and all of their data. Raises Player.DoesNotExist if they are already gone.

    Raises CircleError, having deleted nothing, if they are the only one in charge of a class.
    """
    check_may_leave_all(player)
    alone = player.baazis.filter(invitation=None)
    games = list(alone.annotate(size=Count("deals")).values_list("pk", "size"))
    for batch in in_batches(games, lambda game: game[1] // 5):
        _with_retries(player, player.baazis.filter(pk__in=[pk for pk, _size in batch]).delete)
    _with_retries(player, lambda: erase(player, Device.Ended.DELETED, asked_by))
    forget_deleted_rows()


def _with_retries(player: Player, delete_rows: Callable[[], object], tries: int = 3) -> None:
    """Delete rows with the player locked, retrying after an IntegrityError."""
    try:
        with transaction.atomic():
            player.lock()
            delete_rows()
    except IntegrityError:  # on PostgreSQL, another request has just added a dependent row
        if tries == 1:
            raise
        _with_retries(player, delete_rows, tries - 1)


def _add_progress(player: Player, incoming: schema.Progress) -> None:
    """Merge progress into the player's own.

    The merge is computed before the lock is taken, and again if their progress changed meanwhile.
    """
    while True:
        held = progress_of(player)
        together = merged(held, incoming)
        with transaction.atomic():
            player.lock()
            if progress_of(player) == held:
                return store_progress(player, held, together)


def _merge_duplicates(guest: Player, owner: Player, kind: Kind[C]) -> None:
    """Merge the guest's games or pads that the owner also has, and delete the guest's copies."""
    for step in kind.duplicates(guest, owner):
        incoming = [each for each, _redundant in step]
        add_copies(owner, kind, incoming)
        with transaction.atomic():
            _lock_both(guest, owner)
            for each in incoming:  # a copy that has changed meanwhile is kept as a separate one
                kind.model.objects.filter(pk=each.id, revision=each.revision).delete()


def _lock_both(one: Player, other: Player) -> None:
    for each in sorted([one, other], key=lambda each: each.pk):  # a fixed order prevents deadlock
        each.lock()
