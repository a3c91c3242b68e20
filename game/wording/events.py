"""What happened in a move, told to the player in `seat`."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import without
from game.engine.events import BidMade, Captured, Event, Housed, Share, Swept, Thrown
from game.engine.moves import Break, Build
from game.engine.position import cards_in, side_of
from game.engine.rules import Rules
from game.engine.turn import Played
from game.wording.marks import mark, marks
from game.wording.names import points_name


def describe(step: Played, seat: int, *, with_points: bool = True) -> str:
    own = step.seat == seat
    sentences = (_describe(event, own, with_points) for event in step.events)
    return " ".join(filter(None, sentences))


def describe_leftovers(step: Played, seat: int) -> list[str]:
    return [describe_share(share, seat, step.position.rules) for share in step.leftovers]


def describe_share(share: Share, seat: int, rules: Rules) -> str:
    """E1: who gets some of the leftover cards, and why."""
    own = share.side == side_of(seat)
    if share.house is None:
        sentence = (
            _("You took last, so the loose cards are yours: %(cards)s (%(points)s).")
            if own
            else _("Opponent took last, so the loose cards are theirs: %(cards)s (%(points)s).")
        )
    elif len(share.house.owners) == 1:
        sentence = (
            _("You own the %(value)s-house, so it is yours: %(cards)s (%(points)s).")
            if own
            else _("Opponent owns the %(value)s-house, so it is theirs: %(cards)s (%(points)s).")
        )
    else:
        sentence = (
            _("The %(value)s-house is shared. Your part: %(cards)s (%(points)s).")
            if own
            else _("The %(value)s-house is shared. Their part: %(cards)s (%(points)s).")
        )
    return sentence % {
        "value": share.house and share.house.value,
        "cards": marks(share.cards),
        "points": points_name(rules.points(share.cards)),
    }


def _describe(event: Event, own: bool, with_points: bool) -> str:
    match event:
        case BidMade():
            sentence = _("You bid %(value)s.") if own else _("Opponent bid %(value)s.")
            return sentence % {"value": event.value}
        case Thrown():
            sentence = _("You threw %(card)s.") if own else _("Opponent threw %(card)s.")
            return sentence % {"card": mark(event.card)}
        case Captured():
            points = f" *+{event.points}*" if with_points and event.points else ""
            return _captured(event, own) + points
        case Swept() if event.bonus:
            return _("*Seep! +%(bonus)s*") % {"bonus": event.bonus}
        case Swept():
            return _("The last move of a deal earns no seep.")
        case Housed():
            return _housed(event, own)
    return ""


def _captured(event: Captured, own: bool) -> str:
    count = len(cards_in(event.things))
    if own:
        sentence = ngettext(
            "You took %(cards)s with %(card)s.", "You took %(cards)s with %(card)s.", count
        )
    else:
        sentence = ngettext(
            "Opponent took %(cards)s with %(card)s.",
            "Opponent took %(cards)s with %(card)s.",
            count,
        )
    return sentence % {"card": mark(event.card), "cards": marks(event.things)}


def _housed(event: Housed, own: bool) -> str:
    move = event.move
    if isinstance(move, Build):
        sentence = (
            _("You built a house of %(new)s: %(cards)s.")
            if own
            else _("Opponent built a house of %(new)s: %(cards)s.")
        )
    elif isinstance(move, Break):
        sentence = (
            _("You broke the %(old)s-house with %(cards)s: now it is %(new)s.")
            if own
            else _("Opponent broke the %(old)s-house with %(cards)s: now it is %(new)s.")
        )
    elif event.used[0].cemented:
        sentence = (
            _("You added to the %(new)s-house: %(cards)s.")
            if own
            else _("Opponent added to the %(new)s-house: %(cards)s.")
        )
    else:
        sentence = (
            _("You cemented the %(new)s-house: %(cards)s.")
            if own
            else _("Opponent cemented the %(new)s-house: %(cards)s.")
        )
    cards = marks((move.card, *without(move.loose, event.joined)), " + ")
    told = [sentence % {"old": move.value, "new": move.new_value, "cards": cards}]
    if len(event.used) > 1:
        told.append(_("The two houses became one."))
    if event.joined:
        joined = ngettext("Joined: %(cards)s.", "Joined: %(cards)s.", len(event.joined))
        told.append(joined % {"cards": marks(event.joined)})
    return " ".join(told)
