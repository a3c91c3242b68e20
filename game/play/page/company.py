"""The parts of a game's page that involve other people: events, calls and take-back requests."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.events import NextHandTakenUp
from game.engine.moves import Bid
from game.play.models import IN_A_CLASS, Seat
from game.play.page.narration import rest_was_dealt
from game.play.seating.seat_requests import open_requests
from game.play.stored import actions
from game.play.stored.point_of_view import Phase, PointOfView
from game.play.stored.revisions import announce, refresh_pages
from game.table.commands import Do
from game.table.events import EVENT_KINDS, Call, Notice
from game.table.feedback import Button, Line
from game.table.seats import Sitter
from game.wording.marks import mark

RecentEvent = tuple[int, Call | Notice]  # with the number of the seat that it is about


def take_back_needs_consent(pov: PointOfView) -> bool:
    """Return whether a take-back needs consent, which it does if the other side has a person."""
    return any(not seat.stand_in and seat.side != pov.own.side for seat in pov.baazi.people)


def ask_to_take_back(pov: PointOfView) -> None:
    """Record the player's request for a take-back, so that the other pages show it."""
    refresh_pages(pov.baazi, taking_back=pov.own.place)


def take_back_requester(pov: PointOfView) -> Seat | None:
    """Return the seat that is waiting for consent to a take-back, if there is one."""
    seat = next((each for each in pov.seats if each.place == pov.baazi.taking_back), None)
    return seat if seat and replace(pov, own=seat).take_back_index is not None else None


def answer(pov: PointOfView, *, yes: bool) -> bool:
    """Grant or refuse the other side's take-back request. Return False if there is none."""
    seat = take_back_requester(pov)
    if seat is None or seat.side == pov.own.side:
        return False
    if yes:
        actions.take_back(replace(pov, own=seat), Notice.TAKE_BACK_AGREED)
    else:
        announce(pov.own, Notice.REFUSED, taking_back=None)
    return True


def recent_events(pov: PointOfView, since: int) -> list[RecentEvent]:
    """Return the events after that revision, or since the cards last moved if that is earlier.

    Only each seat's latest call and latest notice are returned, because a phone has little room.
    """
    latest: dict[tuple[int, type], Call | Notice] = {}
    for event in pov.baazi.events.filter(revision__gte=min(since + 1, pov.baazi.moved)):
        number, kind = pov.number_of(pov.baazi.places[event.place]), EVENT_KINDS[event.kind]
        # "Your turn" is shown only to its caller, and to whoever the game is waiting for.
        if kind is not Call.YOUR_TURN or number == pov.seat or pov.own.is_awaited:
            latest[number, type(kind)] = kind
    return [(number, kind) for (number, _type), kind in latest.items()]


def sitters(pov: PointOfView, events: list[RecentEvent]) -> dict[int, Sitter]:
    """Return how to show each seat's holder, with any recent call, by the engine's seat number."""
    said = {number: kind.words for number, kind in events if isinstance(kind, Call)}
    return {n: replace(sitter, call=said.get(n, "")) for n, sitter in pov.sitters.items()}


def event_lines(pov: PointOfView, events: list[RecentEvent]) -> list[Line]:
    """Return the lines about what the other people have done, and any take-back request."""
    told = [kind.sentence(pov.role_of(number)) for number, kind in events]
    if pov.deal.restarted and not pov.baazi.outcome and not has_moved(pov):
        told.append(
            _("This deal has started again with new cards, because a seat has a new player.")
        )
    if pov.ahead and not pov.baazi.outcome:
        told.append(_("The next deal has begun."))
    if pov.steps and NextHandTakenUp() in pov.steps[-1].events:
        told.append(_("*Second hand:* twelve new cards each. The floor stays, and play goes on."))
    if pov.phase is Phase.THEIR_TURN and pov.seats[pov.position.turn].free:
        told.append(_("The game is waiting for someone to take the free seat."))
    extras = [*_absence(pov), *_question(pov), *_circle(pov)]
    return [*(Line(text, "aside") for text in told if text), *extras]


def _circle(pov: PointOfView) -> list[Line]:
    """Return the link from a finished game to its circle, or to making one of its players."""
    baazi = pov.baazi
    if pov.phase not in (Phase.SCORE_SHEET, Phase.GIVEN_UP) or not baazi.outcome:
        return []
    if not baazi.occasion and len(baazi.people) == 1:
        return []
    label = _("Your circle") if baazi.occasion else _("Keep these players as a circle")
    label = _("Your class") if baazi.occasion == IN_A_CLASS else label
    return [Line("", choices=(Button(label, href=reverse("circle-of-game", args=[baazi.pk])),))]


def _absence(pov: PointOfView) -> list[Line]:
    """Return a line that offers the player their seat back, or a bot for someone who is overdue."""
    baazi = pov.baazi
    if pov.own.stand_in and not baazi.outcome:
        back = Button(_("Take my seat back"), Do.COME_BACK)
        return [Line(_("A bot is playing for you."), "hint", choices=(back,))]
    overdue = [seat for seat in baazi.people if seat != pov.own and seat.is_overdue]
    if overdue and not open_requests(baazi).exists():
        ask = Button(_("Let a bot play"), href=reverse("seats", args=[baazi.pk]))
        return [Line(_("This game has waited more than a day."), "hint", choices=(ask,))]
    return []


def awaited_person(pov: PointOfView) -> Seat | None:
    """Return the other person whose turn it is, if it is a person's."""
    seat = pov.seats[pov.position.turn] if pov.phase is Phase.THEIR_TURN else None
    return seat if seat and seat.player_id and not seat.stand_in else None


def has_moved(pov: PointOfView) -> bool:
    """Return whether the player has made a move in this deal."""
    return any(step.seat == pov.seat for step in pov.steps)


def _question(pov: PointOfView) -> list[Line]:
    """Return the line about a pending take-back, with Yes and No buttons for the other side."""
    if (seat := take_back_requester(pov)) is None:
        return []
    if seat == pov.own:
        return [Line(_("You have asked to take your move back. Wait for the answer."), "hint")]
    who = {"who": pov.role_of(pov.number_of(seat)).who}
    if seat.side == pov.own.side:
        return [Line(_("%(who)s has asked to take a move back.") % who, "hint")]
    choices = (Button(_("Yes"), Do.AGREE), Button(_("No"), Do.REFUSE))
    last, *later = pov.steps[replace(pov, own=seat).take_back_index :]
    assert not isinstance(last.move, Bid)
    question = (
        _("%(who)s asks to take back %(card)s, and every move after it. Do you agree?")
        if later
        else _("%(who)s asks to take back %(card)s. Do you agree?")
    )
    question %= who | {"card": mark(last.move.card)}
    if rest_was_dealt([last, *later]):
        question = " ".join([_("More cards have been dealt, and seen, since that move."), question])
    return [Line(question, "hint", choices=choices)]
