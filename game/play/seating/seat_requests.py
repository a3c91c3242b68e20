"""Requests to move a person's seat, to their other browser, or to let a bot stand in.

The seat moves if its holder agrees. If they are away, a person on each side can agree instead. They
can agree to a bot once the game has waited a day for the holder's move.
"""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.play.models import AWAY_AFTER, Baazi, Seat, SeatRequest
from game.play.seating.handover import Change, hand_over
from game.play.seating.stand_in import set_stand_in
from game.play.seating.tables import SeatingError
from game.play.stored.revisions import change, locked, refresh_pages
from game.players.limits import NEW_GAMES, spend
from game.players.models import Player

REQUEST_LASTS = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Question:
    """A seat request, as it is shown to one person at the table."""

    request: SeatRequest
    own_seat: bool  # it is their seat that is asked for
    answered: bool  # their side has agreed, and the other has yet to

    @property
    def can_agree(self) -> bool:
        is_due = self.request.player_id is None or self.request.seat.away
        return self.own_seat or (is_due and not self.answered)


def open_requests(baazi: Baazi) -> QuerySet[SeatRequest]:
    """Return the requests that await an answer. One for a bot lapses if a card is played."""
    recent = SeatRequest.objects.filter(seat__baazi=baazi, made__gt=now() - REQUEST_LASTS)
    standing = Q(player__isnull=False) | Q(seat__baazi__moved_at__lt=F("made"))
    return recent.filter(standing, refused=False).select_related("seat").order_by("pk")


def question_for(own: Seat) -> Question | None:
    """Return the request that a person should be shown, one for their own seat first."""
    if own.baazi.outcome:
        return None
    # Every page of a game asks this, and building the full query is an eighth of its cost.
    with connection.cursor() as cursor:
        marks = ", ".join(["%s"] * len(ids := [seat.pk for seat in own.baazi.places]))
        cursor.execute(f"SELECT 1 FROM play_seatrequest WHERE seat_id IN ({marks})", ids)
        if not cursor.fetchall():
            return None
    requests = open_requests(own.baazi)
    questions = (
        Question(each, each.seat == own, own.side in each.agreed and _others_needed(each, own))
        for each in requests
        if each.player_id or each.seat != own  # someone who is holding the game up can just move
    )
    return min(questions, key=lambda each: (not each.own_seat, each.answered), default=None)


@transaction.atomic
def ask_for(baazi: Baazi, place: int, player: Player) -> None:
    """Request the seat at `place` for a player who says that they are its holder in a new browser.

    If the holder is away and nobody else is at the table, the seat moves at once. Raises
    SeatingError if the game is over or no person has that place.
    """
    baazi = locked(baazi)
    if baazi.seat_of(player):
        return
    seat = _persons_seat(baazi, place)
    request = open_requests(baazi).filter(player=player, seat=seat).first()
    if request is None:
        spend(player, NEW_GAMES)
        player.seat_requests.filter(seat__baazi=baazi).delete()
        request = seat.requests.create(player=player)
        refresh_pages(baazi)
    if seat.away:
        _move_if_agreed(request, seat)


@transaction.atomic
def move_vouched_for(seat: Seat, player: Player, voucher: Player) -> None:
    """Request a seat for a player whom `voucher` knows to be its holder, and record that consent.

    The seat moves at once if `voucher` is the holder, or if no other side has to agree.
    """
    baazi = locked(seat.baazi)
    if baazi.outcome or baazi.seat_of(player) or seat not in baazi.people:
        return
    seat = _persons_seat(baazi, seat.place)
    request = seat.requests.create(player=player)
    own = baazi.seat_of(voucher)
    if own == seat:
        _move(request, seat, Change.HOLDER_AGREED)
        return
    _require_away(seat)
    change(request, agreed=[own.side] if own else [])
    refresh_pages(baazi)
    _move_if_agreed(request, seat)


@transaction.atomic
def withdraw(baazi: Baazi, player: Player) -> None:
    """Delete the player's seat requests in this game."""
    player.seat_requests.filter(seat__baazi=locked(baazi)).delete()
    refresh_pages(baazi)


@transaction.atomic
def ask_for_a_bot(own: Seat, place: int) -> None:
    """Request that a bot stand in for the person at `place`, and record that `own`'s side agrees.

    Raises SeatingError unless the game has waited a day for that person's move.
    """
    baazi = locked(own.baazi)
    seat = _persons_seat(baazi, place)
    if seat == own or own not in baazi.people:
        return
    if not seat.is_overdue:
        sentence = _("A bot can play for %(name)s once the game has waited a day for that move.")
        raise SeatingError(sentence % {"name": seat.label})
    request = open_requests(baazi).filter(player=None, seat=seat).first()
    if request is None:
        seat.requests.filter(player=None).delete()
        request = seat.requests.create()
    _agree(request, seat, own)


@transaction.atomic
def answer(own: Seat, request_id: int, *, yes: bool) -> None:
    """Record one person's answer to a request, and move the seat if that completes the consent.

    Raises SeatingError if the request is closed, or if they agree for a holder who is not away.
    """
    baazi = locked(own.baazi)
    request = open_requests(baazi).filter(pk=request_id).first()
    if request is None or own not in baazi.people:
        raise SeatingError(_("Nobody is waiting for your answer now."))
    seat = _persons_seat(baazi, request.seat.place)
    if not yes:
        change(request, refused=True)
        refresh_pages(baazi)
    elif seat == own:
        _move(request, seat, Change.HOLDER_AGREED)
    else:
        if request.player_id:
            _require_away(seat)
        _agree(request, seat, own)


def _agree(request: SeatRequest, seat: Seat, own: Seat) -> None:
    change(request, agreed=sorted({*request.agreed, own.side}))
    refresh_pages(seat.baazi)
    _move_if_agreed(request, seat)


def _move_if_agreed(request: SeatRequest, seat: Seat) -> None:
    if _sides_to_agree(seat.baazi, seat) <= set(request.agreed):
        _move(request, seat, Change.OTHERS_AGREED)


def _move(request: SeatRequest, seat: Seat, why: Change) -> None:
    if request.player:
        hand_over(seat, request.player, seat.name, why)
    else:
        set_stand_in(seat, on=True)


def _sides_to_agree(baazi: Baazi, seat: Seat) -> set[int]:
    """Return the sides whose consent is needed to move a seat: those that have another person.

    People for whom a bot stands in do not count. Nor do those who are away and whose seats are also
    requested, unless there is nobody else.
    """
    others = [each for each in baazi.people if each != seat and not each.stand_in]
    asked_for = set(open_requests(baazi).values_list("seat", flat=True))
    staying = [each for each in others if not (each.away and each.pk in asked_for)]
    return {each.side for each in staying or others}


def _others_needed(request: SeatRequest, own: Seat) -> bool:
    """Return whether the request still lacks the consent of a side that must agree."""
    return not _sides_to_agree(own.baazi, request.seat) <= set(request.agreed)


def _persons_seat(baazi: Baazi, place: int) -> Seat:
    """Return the person's seat at `place`. Raises SeatingError if it is gone or play is over."""
    if baazi.outcome:
        raise SeatingError(_("This game is over."))
    for seat in baazi.people:
        if seat.place == place:
            return seat
    raise SeatingError(_("That seat has just gone to another player."))


def _require_away(seat: Seat) -> None:
    if not seat.away:
        sentence = _(
            "%(name)s was here a moment ago, so the seat cannot be passed on yet. "
            "Minutes to wait: %(minutes)s."
        )
        minutes = ceil((seat.seen + AWAY_AFTER - now()) / timedelta(minutes=1))
        raise SeatingError(sentence % {"name": seat.label, "minutes": minutes})
