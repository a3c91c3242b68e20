"""The transaction that every change to a game goes through, and its helpers.

Every change increments the game's revision, stores whom it now waits for, and sends `game_changed`.
A change to its cards or seats is also a compare-and-swap, so two requests cannot both make it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Model
from django.utils.timezone import now

from game.engine import write_position
from game.engine.dealing import NewDeal
from game.engine.notation.typed import write_cards
from game.play.models import Baazi, Event, Seat, StoredDeal
from game.play.signals import game_changed, result_stored
from game.play.stored.turns import awaited_seats, bot_among
from game.table.events import Call, Notice

EVENT_REVISIONS_KEPT = 50  # events are kept for this many revisions


class ConflictError(Exception):
    """The game's cards or seats have changed since this request read them."""


@contextmanager
def next_revision(
    baazi: Baazi, *, moves_cards: bool = True, deal: StoredDeal | None = None, **fields: object
) -> Iterator[None]:
    """Open a transaction that increments a game's revision and sets the given fields.

    With `moves_cards`, raise ConflictError if another such change has come first. Forms from before
    such a change are no longer accepted. A caller that keeps the game's latest `deal` up to date
    can pass it, to save reading it again.
    """
    with transaction.atomic():
        row = Baazi.objects.filter(pk=baazi.pk).select_for_update(no_key=True)
        stored = next(iter(row.values_list("revision", "moved")), None)
        if stored is None or (moves_cards and stored[1] != baazi.moved):
            raise ConflictError
        revision = stored[0] + 1
        if moves_cards:
            fields |= {"moved": revision, "moved_at": now(), "taking_back": None}
        change(baazi, revision=revision, **fields)
        yield
        finish_change(baazi.pk, deal)


def finish_change(baazi_id: UUID, deal: StoredDeal | None = None) -> None:
    """Store whom a game is waiting for, and send `game_changed` once the transaction commits."""
    deal = deal or latest_deal(baazi_id)
    seats = awaited_seats(deal, deal.replayed)
    awaited, bot_due = [seat.place for seat in seats], bot_among(seats, deal.replayed)
    if (deal.baazi.awaited, deal.baazi.bot_due) != (awaited, bot_due):
        change(deal.baazi, awaited=awaited, bot_due=bot_due)
    if deal.baazi.invitation and (deal.baazi.outcome or deal.score_0 is not None):
        result_stored.send(Baazi, deal=deal)
    # The change is committed by then, so an error in a receiver is only logged.
    transaction.on_commit(lambda: game_changed.send(Baazi, deal=deal), robust=True)


def latest_deal(baazi_id: UUID) -> StoredDeal:
    """Return a game's latest deal. The game is read in the same query, so the two agree."""
    return StoredDeal.objects.select_related("baazi").filter(baazi=baazi_id).latest("number")


def add_event(seat: Seat, kind: Call | Notice) -> None:
    """Record an event, as part of the change that is being made to the seat's game."""
    baazi = seat.baazi
    baazi.events.filter(revision__lt=baazi.revision - EVENT_REVISIONS_KEPT).delete()
    Event.objects.create(baazi=baazi, place=seat.place, kind=kind, revision=baazi.revision)


def announce(seat: Seat, kind: Call | Notice, **fields: object) -> None:
    """Record an event in a new revision. No card moves, so every open form is still accepted."""
    with next_revision(seat.baazi, moves_cards=False, deal=None, **fields):
        add_event(seat, kind)


def refresh_pages(baazi: Baazi, **fields: object) -> None:
    """Increment a game's revision and set any fields, so that pages which poll it render again."""
    with next_revision(baazi, moves_cards=False, deal=None, **fields):
        pass


def locked(baazi: Baazi) -> Baazi:
    """Return a fresh copy of the game, with its row locked until the transaction ends."""
    return Baazi.objects.select_for_update(no_key=True).get(pk=baazi.pk)


def change(row: Model, **changes: object) -> None:
    """Set fields in the database and in `row`, leaving its other columns alone."""
    type(row)._default_manager.filter(pk=row.pk).update(**changes)
    vars(row).update(changes)


def add_deal(
    baazi: Baazi,
    number: int,
    rotation: int,
    dealt: NewDeal,
    moves: Sequence[str] = (),
    *,
    restarted: bool = False,
) -> None:
    """Store a new deal for the game, with any moves that are already played."""
    baazi.deals.create(
        number=number,
        rotation=rotation,
        start=write_position(dealt.position, every_switch=True),
        redealt=[write_cards(hand) for hand in dealt.redealt],
        moves=list(moves),
        restarted=restarted,
    )
