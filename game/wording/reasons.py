"""Why one move is better than another, in at most two sentences.

Each is a condition and a whole clause, so that nothing in one has to agree with the other.
"""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.coach.links import Link
from game.coach.outcomes import How, Outcome
from game.coach.points import Point, Sureness
from game.coach.reasons import Reason
from game.engine.captures import things_taken
from game.engine.moves import Bid, Break, Build, Move, Take, Throw
from game.engine.position import House, Position, Things
from game.wording.marks import mark, marks, rank_mark
from game.wording.names import points_name


def explain(reason: Reason, *, named: bool = False) -> str:
    """Unless the better move is to be `named`, it has just been told."""
    start, told = reason.start, []
    if reason.gain:
        condition = _if_you(start, reason.better.moves[0]) if named else _("That way")
        told.append(_sentence(condition, reason.gain, start.seats))
    if reason.loss:
        told.append(_sentence(_if_you(start, reason.worse.moves[0]), reason.loss, start.seats))
    return " ".join(told) or _("The coach cannot show one clear reason for the difference.")


def _sentence(condition: str, point: Point, seats: int) -> str:
    frame = {
        Sureness.FACT: _("%(condition)s, %(outcome)s."),
        Sureness.BEST_PLAY: _("%(condition)s, with the best moves on both sides, %(outcome)s."),
        Sureness.LIKELY: _("%(condition)s, it is likely that %(outcome)s."),
        Sureness.POSSIBLE: _("%(condition)s, there is a chance that %(outcome)s."),
    }[point.sureness]
    outcome = point.outcome
    details = {
        "cards": marks(outcome.cards),
        "things": marks(outcome.things),
        "value": outcome.value,
        "rank": rank_mark(outcome.value) if outcome.value else "",
        "number": outcome.points,
        "points": points_name(outcome.points),
        "winner": pgettext("to", "your partner")
        if outcome.by_partner
        else _side(outcome.ours, seats),
        "loser": _side(not outcome.ours, seats),
        # Translators: each of these comes before a postposition.
        "next": _("your opponent") if seats == 2 else _("the opponent on your right"),
    }
    clause = _clause(outcome) % details
    if point.clue:
        clause = _with_clue(point) % (details | {"threat": clause, "count": point.clue.unseen})
    if point.link:
        clause = _("%(first)s, and then %(outcome)s") % {
            "first": _link(point.link, seats),
            "outcome": clause,
        }
    return frame % {"condition": condition, "outcome": clause}


def _if_you(position: Position, move: Move) -> str:
    if isinstance(move, Bid):
        return _("If you bid %(value)s") % {"value": move.value}
    facts: dict[str, object] = {"card": mark(move.card)}
    if isinstance(move, Throw):
        return _("If you throw %(card)s") % facts
    if isinstance(move, Take):
        facts["cards"] = marks(things_taken(position, move))
        return _("If you take %(cards)s with %(card)s") % facts
    facts |= {"value": move.value, "cards": marks((move.card, *move.loose))}
    if isinstance(move, Build):
        return _("If you build a house of %(value)s from %(cards)s") % facts
    if isinstance(move, Break):
        return _("If you break the %(value)s-house with %(card)s") % facts
    return _("If you put %(cards)s in the %(value)s-house") % facts


def _side(ours: bool, seats: int) -> str:
    if seats == 2:
        # Translators: each is the one who gets something, or has to do something: "ਤੁਹਾਨੂੰ".
        return pgettext("to", "you") if ours else pgettext("to", "your opponent")
    return pgettext("to", "your side") if ours else pgettext("to", "the other side")


def _link(link: Link, seats: int) -> str:
    house = isinstance(link.thing, House)
    return {
        "kept": _("you will keep %(card)s to take with"),
        "taken": _("%(side)s will take the %(value)s-house")
        if house
        else _("%(side)s will take %(card)s"),
        "built on": _("%(side)s will put %(card)s in a house"),
        "broken": _("%(side)s will break the %(value)s-house"),
    }[link.how] % {
        "side": _side(link.ours, seats),
        "card": mark(link.thing),
        "value": link.thing.value,
    }


def _with_clue(point: Point) -> str:
    assert point.clue
    if point.outcome.how is How.OPEN_TO_SCORING_CARD:
        known = point.clue.source == "counted"
        return "%(threat)s" if known else _("%(threat)s, a card that you have not seen yet")
    if point.outcome.ours:
        return _("%(threat)s: your partner made that house, so has a %(rank)s")
    if point.clue.source == "counted":
        return _("%(threat)s, and counting shows that %(next)s has one")
    if point.clue.source == "house":
        return _("%(threat)s, and %(next)s made the %(value)s-house, so has one")
    return ngettext(
        "%(threat)s, and %(count)s has not been seen yet",
        "%(threat)s, and %(count)s have not been seen yet",
        point.clue.unseen,
    )


def _open_to_seep(left: Things) -> str:
    if len(left) != 1:
        return _("you leave only %(things)s: any %(rank)s takes them all for a seep")
    if isinstance(left[0], House):
        return _("the %(value)s-house stands alone: any %(rank)s takes it for a seep")
    return _("%(things)s lies alone: any %(rank)s takes it for a seep")


def _clause(outcome: Outcome) -> str:
    return {
        How.SEEP_NOW: ngettext(
            "you make a seep, for %(number)s point",
            "you make a seep, for %(number)s points",
            outcome.points,
        ),
        How.ESCAPES_NOW: _("you reach %(points)s, and are safe from sukki"),
        How.HOUSE_NOW: _("you take the %(value)s-house in time, and get %(cards)s (%(points)s)"),
        How.TAKEN_NOW: _("you get %(cards)s now (%(points)s)"),
        How.CAN_WAIT: _(
            "you get %(cards)s now, and the %(value)s-house can wait, since only you have any "
            "%(rank)s left"
        ),
        How.SWEEPERS_GONE: _("no other player can have the %(rank)s that a seep needs"),
        How.FEWER_SWEEPERS: ngettext(
            "only %(number)s card that you have not seen can make a seep",
            "only %(number)s cards that you have not seen can make a seep",
            outcome.points,
        ),
        How.FEEDS: _("you feed your partner's %(value)s-house"),
        How.LEFT_FOR_PARTNER: _("you leave the %(value)s-house standing for your partner"),
        How.OPEN_TO_SEEP: _open_to_seep(outcome.things),
        How.HOUSE_OPEN: _("any %(rank)s can take the %(value)s-house with %(cards)s in it"),
        How.OPEN_TO_TAKE: _("any %(rank)s can take %(things)s"),
        How.OPEN_TO_SCORING_CARD: _("%(next)s can score by taking %(things)s with %(cards)s"),
        How.SUKKI: _("%(loser)s will be sukki"),
        How.FORCED_SEEP: _(
            "%(loser)s will be forced to take %(things)s, and %(winner)s will then make a seep"
        ),
        How.NO_SAFE_MOVE: _(
            "%(loser)s will have no safe move left, and %(winner)s will make a seep with "
            "the %(rank)s"
        ),
        How.KEPT_FOR_SEEP: _("you will keep %(things)s, and make a seep with it later"),
        How.SEEP_WITH: _("%(winner)s will make a seep later, with the %(rank)s"),
        How.SEEP_LATER: _("%(winner)s will make a seep later"),
        How.LAST_TAKE: _("%(winner)s will take last, and so get %(cards)s at the end"),
        How.FED: _("your partner's %(value)s-house will bring %(cards)s to your side"),
        How.LAST_OF_VALUE: _(
            "%(winner)s will get %(cards)s in the %(value)s-house, since only you have any "
            "%(rank)s left"
        ),
        How.LAST_CARD_SPENT: _(
            "%(winner)s will get %(cards)s in the %(value)s-house, since you have played your last "
            "%(rank)s"
        ),
        How.BROKEN: _("the %(value)s-house will be broken, and %(winner)s will get %(cards)s"),
        How.STOLEN: _("%(winner)s will get %(cards)s, since the house is now %(value)s"),
        How.PAKKA: _("%(winner)s will get %(cards)s, since nobody can break the %(value)s-house"),
        How.FILLED: _(
            "the %(value)s-house will stay until %(cards)s can go in, and %(winner)s will get it"
        ),
        How.FORCED: _(
            "%(loser)s will be forced to take %(things)s, and %(winner)s will then get %(cards)s"
        ),
        How.GIFT: _("%(loser)s will get only %(things)s, and %(winner)s will then get %(cards)s"),
        How.KEPT: _("you will keep %(things)s, and use it later to score %(cards)s"),
        How.HOUSE_LATER: _("%(winner)s will get the %(value)s-house, with %(cards)s in it"),
        How.THROWN_LATER: _("%(loser)s will throw %(cards)s later, for %(winner)s to take"),
        How.LEFT_LYING: _("%(winner)s will take %(cards)s from the floor later"),
        How.TAKES_WITH: _("%(winner)s will score later by taking %(things)s with %(cards)s"),
        How.GETS: _("%(winner)s will get %(cards)s later"),
    }[outcome.how]
