"""Letting a bot play for a person until they return. The seat and its cards stay theirs."""

from django.db import transaction

from game.play.models import Seat
from game.play.stored.revisions import add_event, change, locked, next_revision
from game.table.events import Notice


@transaction.atomic
def set_stand_in(seat: Seat, *, on: bool) -> None:
    """Let a bot play for the seat's person, or give the seat back to them, and tell the others."""
    baazi = locked(seat.baazi)
    own = next((each for each in baazi.people if each == seat), None)
    if own is None or own.stand_in == on or baazi.outcome or baazi.gathering:
        return
    with next_revision(baazi):
        change(own, stand_in=on, at_deal=baazi.deals.latest("number").number)
        own.requests.filter(player=None).delete()
        add_event(own, Notice.STAND_IN if on else Notice.CAME_BACK)
