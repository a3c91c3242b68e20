"""A hint's idea, what justifies its move, and warnings."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.coach import facts
from game.coach.advice import Advice
from game.coach.facts import Fact
from game.coach.reasons import Reason
from game.coach.seeps import LIKELY
from game.coach.warnings import Danger, EndsInSukki
from game.engine.moves import Bid, Break, Build, Cement, Move, Take, Throw
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name
from game.wording.reasons import explain


def idea(move: Move, about: Sequence[Fact]) -> str:
    """The first hint: what to look for, without naming a card."""
    known = {type(fact): fact for fact in about}
    wins = known.get(facts.Wins)
    if facts.Sweeps in known:
        return _("There is a seep here.")
    if isinstance(move, Bid):
        if facts.OnlyMove in known:
            return _("You can bid only one value. Look for a card from 9 to 13.")
        if facts.BidsAPair in known:
            return _("Bid a value that you have twice.")
        return _("You can bid any card from 9 to 13. Think which house you could build.")
    if isinstance(wins, facts.Wins):
        return _("Look for a way to take cards and score %(points)s.") % {
            "points": points_name(wins.points)
        }
    if isinstance(move, Take):
        return _("Look for cards to take. Then see what would be left on the floor.")
    if facts.FeedsPartner in known:
        return _("Look for a way to add to your partner's house.")
    if isinstance(move, Build):
        return _("Look for a house to build.")
    if isinstance(move, Cement):
        return _("Look for a set to add to a house.")
    if isinstance(move, Break):
        return _("There is a kachcha house. Can you raise it?")
    if facts.OnlyMove in known:
        return _("You have only one move.")
    if facts.LeavesOwnHouse in known:
        return _("Leave your house for now. Look for a card to throw.")
    if isinstance(move, Throw):
        return _("Look for a card to throw. Then add up the cards that would be on the floor.")
    raise LookupError(f"no idea for {move}")


def justify(advice: Advice, reason: Reason | None) -> str:
    """`reason` is against the advice's rival."""
    if facts.OnlyMove() in advice.facts:
        return _("It is the only move that you can make.")
    # What is said of the move itself comes before any word of its rival.
    told = [
        _("But there is a risk: any %(rank)s can then make a seep.")
        % {"rank": rank_mark(fact.value)}
        for fact in advice.facts
        if isinstance(fact, facts.LeavesSeep) and fact.chance >= LIKELY
    ]
    if facts.CementsWithoutValue() in advice.facts:
        told.append(
            _("Most families do not allow this move, as you keep no card of the house's value.")
        )
    elif advice.for_the_lessons:
        told.append(_("This move follows what the lessons teach."))
    elif advice.against_the_lessons:
        told.append(_("This is an exception to what the lessons teach."))
    if reason and reason.points:
        told.append(explain(reason))
    elif not advice.for_the_lessons:
        told.append(_("Looking ahead, no other move is clearly better."))
    return " ".join(told)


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
    if isinstance(danger, facts.LeavesSeep):
        return _seep_left(danger)
    sentence = _("After that move, the other side could take %(card)s, worth %(points)s.")
    return sentence % {"card": mark(danger.card), "points": points_name(danger.points)}


def _seep_left(fact: facts.LeavesSeep) -> str:
    details = {"cards": marks(fact.things), "rank": rank_mark(fact.value), "count": fact.unseen}
    if fact.held:
        return (
            _("That move leaves %(cards)s: any %(rank)s makes a seep, and the other side has one.")
            % details
        )
    sentence = ngettext(
        "That move leaves %(cards)s: any %(rank)s makes a seep, and %(count)s has not "
        "been seen yet.",
        "That move leaves %(cards)s: any %(rank)s makes a seep, and %(count)s have "
        "not been seen yet.",
        fact.unseen,
    )
    return sentence % details
