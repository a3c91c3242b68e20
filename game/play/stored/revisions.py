"""How a baazi is written to. A change to its cards is a compare-and-swap on its revision."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, Model

from game.engine import write_position
from game.engine.dealing import NewDeal
from game.engine.notation.typed import write_cards
from game.play.models import Baazi, Seat


class StaleError(Exception):
    """The baazi has changed since this request read it."""


@contextmanager
def next_revision(baazi: Baazi, **changes: object) -> Iterator[None]:
    """A transaction that changes the cards, or who holds them. Raises StaleError."""
    with transaction.atomic():
        if baazi.shared:
            _swap_shared(baazi, **changes, moved=F("revision") + 1, taking_back=None)
        else:
            unchanged = Baazi.objects.filter(pk=baazi.pk, revision=baazi.revision)
            changes["revision"] = baazi.revision + 1
            if not unchanged.update(**changes):
                raise StaleError
            vars(baazi).update(changes)
        yield


@transaction.atomic
def announce(seat: Seat, call: str, **changes: object) -> None:
    """Tell a shared table something. Its cards stay, so nobody's move goes stale."""
    tell_pages(seat.baazi, **changes)
    change(seat, call=call, called=seat.baazi.revision)


def tell_pages(baazi: Baazi, **changes: object) -> None:
    """Raise a shared table's revision, so that each page which polls is drawn again."""
    Baazi.objects.filter(pk=baazi.pk).update(revision=F("revision") + 1, **changes)
    baazi.refresh_from_db(fields=["revision"])


def locked(baazi: Baazi) -> Baazi:
    """The baazi as it now is. Other writers wait until the transaction ends."""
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
    baazi.deals.create(
        number=number,
        rotation=rotation,
        start=write_position(dealt.position, every_switch=True),
        redealt=[write_cards(hand) for hand in dealt.redealt],
        moves=list(moves),
        restarted=restarted,
    )


def _swap_shared(baazi: Baazi, **changes: object) -> None:
    unchanged = Baazi.objects.filter(pk=baazi.pk, moved=baazi.moved)
    if not unchanged.update(revision=F("revision") + 1, **changes):
        raise StaleError
    baazi.refresh_from_db(fields=["revision", *changes])
