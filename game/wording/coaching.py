"""The coach's facts as sentences."""

from collections.abc import Sequence
from typing import assert_never

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach import facts
from game.coach.advice import COSTLY, Advice, leaves_seep
from game.coach.facts import Fact
from game.coach.warnings import Danger, EndsInSukki
from game.engine.moves import Bid, Break, Build, Cement, Move, Take, Throw
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name


def idea(move: Move, about: Sequence[Fact]) -> str:
    """The first hint: what to look for, without naming a card."""
    known = {type(fact): fact for fact in about}
    wins = known.get(facts.Wins)
    if facts.Sweeps in known:
        return _("There is a seep here.")
    if isinstance(move, Bid):
        return _("Bid a value that you could build with another of your cards, or hold twice.")
    if isinstance(wins, facts.Wins):
        return _("Look for a capture that wins %(points)s.") % {"points": points_name(wins.points)}
    if isinstance(move, Take):
        return _("Look for a capture, and at the floor that it leaves.")
    if facts.FeedsPartner in known:
        return _("Look for a way to add to your partner's house.")
    if isinstance(move, Build):
        return _("Look for a house to build.")
    if isinstance(move, Cement):
        return _("Look for a set to add to a house.")
    if isinstance(move, Break):
        return _("There is a kachcha house. Can you raise it?")
    if isinstance(move, Throw):
        return _("Look for a card to throw, and add up what it would leave.")
    raise LookupError(f"no idea for {move}")


def reason(advice: Advice) -> str:
    """The facts, and where they count against the move, why it is advised all the same."""
    told = [state(fact) for fact in advice.facts]
    if facts.OnlyMove() in advice.facts:
        return " ".join(told)
    if advice.as_taught and advice.could_be_safe and leaves_seep(advice.facts):
        told.append(_("But here every move that the lessons teach risks a seep."))
    elif advice.margin <= -COSTLY:  # the guide has passed over a move that is rated higher
        told.append(_("This move keeps to what the lessons teach."))
    elif leaves_seep(advice.facts):
        told.append(
            _("But looking ahead, the safe moves are no better.")
            if advice.could_be_safe
            else _("But every move here risks a seep.")
        )
    elif not told or any(map(_is_a_risk, advice.facts)):
        told.append(_("Looking ahead, no other move is clearly better."))
    elif advice.margin >= COSTLY and len(told) < 2:
        told.append(_("Looking ahead, every other move does worse."))
    return " ".join(told)


def _is_a_risk(fact: Fact) -> bool:
    if isinstance(fact, facts.Throws):
        return fact.points_at_risk > 0
    if isinstance(fact, facts.ThrowsLast):
        return not fact.kept
    return isinstance(fact, facts.Houses) and fact.held


def warn(danger: Danger) -> str:
    if isinstance(danger, EndsInSukki):
        sentence = ngettext(
            "After that move you can be made sukki. You need %(count)s more point, and another "
            "move gives you a chance.",
            "After that move you can be made sukki. You need %(count)s more points, and another "
            "move gives you a chance.",
            danger.needed,
        )
        return sentence % {"count": danger.needed}
    return state(danger)


def state(fact: Fact) -> str:
    match fact:
        case facts.OnlyMove():
            return _("It is your only legal move.")
        case facts.HoldsForBid(value, count) if count > 1:
            sentence = _("You hold %(count)s cards of that value, so fewer can take your house.")
            return sentence % {"count": count}
        case facts.HoldsForBid(value, _count):
            sentence = _("Your %(rank)s can take a house or a sum of %(value)s.")
            return sentence % {"rank": rank_mark(value), "value": value}
        case facts.Sweeps(bonus):
            return _("It is a seep, for %(bonus)s more.") % {"bonus": bonus}
        case facts.Wins(points):
            return _("It wins %(points)s.") % {"points": points_name(points)}
        case facts.EscapesSukki(count):
            return _("With %(count)s you are safe from sukki.") % {"count": count}
        case facts.Steals(points):
            return _("It takes over their %(points)s.") % {"points": points_name(points)}
        case facts.FeedsPartner(value):
            sentence = _("It feeds your partner's house, so you need no %(rank)s of your own.")
            return sentence % {"rank": rank_mark(value)}
        case facts.Houses():
            return _housed(fact)
        case facts.CementsWithoutValue():
            return _("Most tables would refuse it, as you keep no card for the house.")
        case facts.Throws(card, points, exposed=False) if points:
            return _("They have nothing that can take %(card)s now.") % {"card": mark(card)}
        case facts.Throws(card, points) if points:
            sentence = _("It leaves %(card)s, worth %(points)s, open to capture.")
            return sentence % {"card": mark(card), "points": points_name(points)}
        case facts.Throws():
            return _("That card has no points.")
        case facts.ThrowsLast():
            return _thrown_last(fact)
        case facts.LeavesSeep():
            return _seep_left(fact)
        case facts.LeavesNoSeep():
            return _("It gives them no seep.")
        case _:
            assert_never(fact)


def _thrown_last(fact: facts.ThrowsLast) -> str:
    sentence = (
        _("This move ends the deal. Your side gets the loose cards, and so %(card)s too.")
        if fact.kept
        else _("This move ends the deal. The other side gets the loose cards, and so %(card)s too.")
    )
    return sentence % {"card": mark(fact.card)}


def _housed(fact: facts.Houses) -> str:
    details = {
        "points": points_name(fact.points),
        "rank": rank_mark(fact.house.value),
        "count": fact.unseen,
    }
    if not fact.unseen:
        return _("The house holds %(points)s, and they have no %(rank)s.") % details
    if fact.held:
        return _("The house holds %(points)s, and they have a %(rank)s for it.") % details
    sentence = _("The house holds %(points)s. Cards of its value still unseen: %(count)s.")
    return sentence % details


def _seep_left(fact: facts.LeavesSeep) -> str:
    details = {"cards": marks(fact.things), "rank": rank_mark(fact.value), "count": fact.unseen}
    if fact.held:
        return _("It leaves %(cards)s: any %(rank)s makes a seep, and they have one.") % details
    sentence = ngettext(
        "It leaves %(cards)s: any %(rank)s makes a seep, and %(count)s is unseen.",
        "It leaves %(cards)s: any %(rank)s makes a seep, and %(count)s are unseen.",
        fact.unseen,
    )
    return sentence % details
