"""Sentences that describe what happened in a move, addressed to the player in `seat`."""

from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import without
from game.engine.events import (
    BidMade,
    Captured,
    DealEnded,
    Event,
    Housed,
    NextHandTakenUp,
    Share,
    Swept,
    Thrown,
)
from game.engine.moves import Break, Build
from game.engine.position import Position, cards_in, side_of
from game.engine.turn import Played
from game.wording.marks import mark, marks
from game.wording.names import points_name
from game.wording.seats import Role, role_of


def describe(step: Played, seat: int, *, with_points: bool = True) -> str:
    """Describe a move to the player in `seat`. `with_points` adds the points of a capture."""
    return describe_events(step.events, role_of(step.seat, seat, step.before.seats), with_points)


def describe_events(events: tuple[Event, ...], mover: Role, with_points: bool = True) -> str:
    """Describe one move's events. `mover` is the role of the player who made it."""
    sentences = (_describe(event, mover, with_points) for event in events)
    return " ".join(filter(None, sentences))


def describe_leftovers(step: Played, seat: int) -> list[str]:
    """Return a sentence for each share of the leftover cards, if the move ended the deal (E1)."""
    return [describe_share(share, seat, step.position) for share in step.leftovers]


def describe_share(share: Share, seat: int, position: Position) -> str:
    """Say who gets some of the cards left on the floor at the end of a deal, and why (E1)."""
    own, house = share.side == side_of(seat), share.house
    owner = role_of(house.owners[0] if house else seat, seat, position.seats)
    if house is None and position.last is None:
        sentence = (
            _("Nobody took any cards. Your side dealt, so it gets: %(cards)s (%(points)s).")
            if own
            else _(
                "Nobody took any cards. The other side dealt, so it gets: %(cards)s (%(points)s)."
            )
        )
    elif house is None:
        sentence = _loose_share(own, position.seats)
    elif len(house.owners) > 1:
        sentence = (
            _("The %(value)s-house is shared. Your part: %(cards)s (%(points)s).")
            if own
            else _("The %(value)s-house is shared. The other side's part: %(cards)s (%(points)s).")
        )
    elif owner is Role.YOU:
        sentence = _("You own the %(value)s-house, so it is yours: %(cards)s (%(points)s).")
    elif own:
        sentence = _(
            "Your partner owns the %(value)s-house, so your side gets it: %(cards)s (%(points)s)."
        )
    else:
        sentence = _("%(who)s owns the %(value)s-house, and gets it: %(cards)s (%(points)s).")
    return sentence % {
        "who": owner.who,
        "value": house and house.value,
        "cards": marks(share.cards),
        "points": points_name(position.rules.points(share.cards)),
    }


def _loose_share(own: bool, seats: int) -> str:
    if seats == 2:
        return (
            _("You took cards last, so the loose cards are yours: %(cards)s (%(points)s).")
            if own
            else _(
                "Your opponent took cards last, and gets the loose cards: %(cards)s (%(points)s)."
            )
        )
    return (
        _("Your side took cards last, and gets the loose cards: %(cards)s (%(points)s).")
        if own
        else _("The other side took cards last, and gets the loose cards: %(cards)s (%(points)s).")
    )


def _describe(event: Event, mover: Role, with_points: bool) -> str:
    own = mover is Role.YOU
    match event:
        case BidMade():
            sentence = _("You bid %(value)s.") if own else _("%(who)s bid %(value)s.")
            return sentence % {"who": mover.who, "value": event.value}
        case Thrown():
            sentence = _("You threw %(card)s.") if own else _("%(who)s threw %(card)s.")
            return sentence % {"who": mover.who, "card": mark(event.card)}
        case Captured():
            points = f" *+{event.points}*" if with_points and event.points else ""
            return _captured(event, mover) + points
        case Swept() if event.bonus:
            return _("*Seep! +%(bonus)s*") % {"bonus": event.bonus}
        case Swept():
            return _("A seep does not count on a deal's last move.")
        case Housed():
            return _housed(event, mover)
        case NextHandTakenUp() | DealEnded():  # each gets a page of its own
            return ""
        case _:
            assert_never(event)


def _captured(event: Captured, mover: Role) -> str:
    count = len(cards_in(event.things))
    if mover is Role.YOU:
        sentence = ngettext(
            "You took %(cards)s with %(card)s.", "You took %(cards)s with %(card)s.", count
        )
    else:
        sentence = ngettext(
            "%(who)s took %(cards)s with %(card)s.",
            "%(who)s took %(cards)s with %(card)s.",
            count,
        )
    return sentence % {"who": mover.who, "card": mark(event.card), "cards": marks(event.things)}


def _housed(event: Housed, mover: Role) -> str:
    move, own = event.move, mover is Role.YOU
    if isinstance(move, Build):
        sentence = (
            _("You built a house of %(new)s: %(cards)s.")
            if own
            else _("%(who)s built a house of %(new)s: %(cards)s.")
        )
    elif isinstance(move, Break):
        sentence = (
            _("You broke the %(old)s-house with %(cards)s: now it is %(new)s.")
            if own
            else _("%(who)s broke the %(old)s-house with %(cards)s: now it is %(new)s.")
        )
    elif event.used[0].cemented:
        sentence = (
            _("You added to the %(new)s-house: %(cards)s.")
            if own
            else _("%(who)s added to the %(new)s-house: %(cards)s.")
        )
    else:
        sentence = (
            _("You cemented the %(new)s-house: %(cards)s.")
            if own
            else _("%(who)s cemented the %(new)s-house: %(cards)s.")
        )
    cards = marks((move.card, *without(move.loose, event.joined)), " + ")
    told = [sentence % {"who": mover.who, "old": move.value, "new": move.new_value, "cards": cards}]
    if len(event.used) > 1:
        told.append(_("The two houses became one."))
    if event.joined:
        joined = ngettext("Joined: %(cards)s.", "Joined: %(cards)s.", len(event.joined))
        told.append(joined % {"cards": marks(event.joined)})
    return " ".join(told)
