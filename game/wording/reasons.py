"""The coach's sentences: each kind of reason, what to look for, and the lesson that teaches it.

Each is one whole text, so that a translator never joins parts. "You" is the player to move.
"""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.coach.habits import Why
from game.coach.ideas import Idea
from game.coach.reasons import Reason
from game.wording.ideas import TOPICS, Topic
from game.wording.marks import mark, rank_mark


class Wording(NamedTuple):
    idea: Idea | None
    look_for: Promise  # the first step of a hint, which names no card
    because: Promise


A_SAFE_FLOOR = _("Look for a move that leaves no seep.")
POINTS = _("Look for points to take.")
IN_TIME = _("Look for something to take before the other side does.")
WAITING = _("One house can wait. Look for another move.")
A_HOUSE = _("Look for a house to build, or to add to.")
A_THROW = _("Look for the safest card to throw.")
ONE_MOVE = _("You have only one move.")
A_BID = _("Look at your cards from 9 to 13.")
AHEAD = _("No simple rule helps here. Try to look ahead.")

WORDINGS = {
    Why.ONLY_MOVE: Wording(None, ONE_MOVE, _("It is the only move that you can make.")),
    Why.ONLY_BID: Wording(
        Idea.BIDDING, ONE_MOVE, _("You must bid a value from 9 to 13 that you have.")
    ),
    Why.ONLY_THROW: Wording(
        Idea.MUST_TAKE, ONE_MOVE, _("When you cannot take or add to a house, you throw.")
    ),
    Why.CARD_MUST_TAKE: Wording(
        Idea.MUST_TAKE, ONE_MOVE, _("A card that can take may not be thrown.")
    ),
    Why.MUST_TAKE: Wording(
        Idea.MUST_TAKE,
        _("Look for a card that can take."),
        _("Under these rules, you may not throw while you can take."),
    ),
    Why.MUST_USE_BID: Wording(
        Idea.BIDDING,
        _("Look for a move that uses your bid."),
        _("The first move must use your bid. Only this one does."),
    ),
    Why.LOOKS_AHEAD: Wording(
        None, AHEAD, _("No simple rule here. The coach tried every move, and this did best.")
    ),
    Why.BID_PAIR: Wording(
        Idea.BIDDING, A_BID, _("Bid a pair: one %(rank)s can build, and the other can take.")
    ),
    Why.BID_HIGH: Wording(Idea.BIDDING, A_BID, _("Bid high: a high house is harder to break.")),
    Why.BID_ANY: Wording(Idea.BIDDING, A_BID, _("The bid matters little, so do not worry.")),
    Why.SEEP: Wording(
        Idea.SEEP,
        _("There is a seep here."),
        _("That is a seep. Always look for one first."),
    ),
    Why.FORCES_SEEP: Wording(
        Idea.FORCING,
        _("Look for a move that sets up a seep for you."),
        _("Whatever your opponent plays next, you can then make a seep."),
    ),
    Why.ESCAPES_SUKKI: Wording(
        Idea.SUKKI,
        _("Look for enough points to escape sukki."),
        _("Escape sukki first. This brings you to %(points)s, which is enough."),
    ),
    Why.SAFE_TOTAL: Wording(
        Idea.SAFE_FLOOR,
        A_SAFE_FLOOR,
        _("That leaves no seep: the floor totals %(count)s, and no card takes it all."),
    ),
    Why.SAFER_THAN_TAKING: Wording(
        Idea.SAFE_FLOOR,
        A_SAFE_FLOOR,
        _("Do not take yet: that would let any %(rank)s make a seep."),
    ),
    Why.SAFE_PAKKA: Wording(
        Idea.SAFE_FLOOR,
        A_SAFE_FLOOR,
        _("Leave no seep: the pakka house cannot be added to the other cards."),
    ),
    Why.SAFE_COUNTED: Wording(
        Idea.COUNTING,
        A_SAFE_FLOOR,
        _("It is safe: a seep would need %(rank)s, and none is still out."),
    ),
    Why.FEWEST_OUT: Wording(
        Idea.COUNTING,
        _("Every move risks a seep. Count which cards are still out."),
        _("Every move risks a seep. Here it needs %(rank)s, with only %(count)s still out."),
    ),
    Why.MOST_POINTS: Wording(
        Idea.RICHEST, POINTS, _("Take the most points that you can: here, %(points)s.")
    ),
    Why.SCORING_CARD: Wording(
        Idea.GUARDING,
        _("Look for a card that scores, and can take."),
        _("Take with cards that score. Your %(card)s is worth %(points)s."),
    ),
    Why.POINTS_IN_DANGER: Wording(
        Idea.RICHEST,
        IN_TIME,
        _("Take %(card)s now: another %(rank)s is still out, and could take it."),
    ),
    Why.POINTS_CAN_WAIT: Wording(
        Idea.COUNTING,
        _("Some points can wait. Look for others to take first."),
        _("%(card)s can wait, because no card that is still out can take it."),
    ),
    Why.THEIR_HOUSE: Wording(
        Idea.HOUSE_IN_TIME, IN_TIME, _("An opponent owns the %(value)s-house, so take it first.")
    ),
    Why.HOUSE_IN_DANGER: Wording(
        Idea.HOUSE_IN_TIME, IN_TIME, _("Take the house in time: a %(rank)s is still out.")
    ),
    Why.LAST_TAKE: Wording(
        Idea.LAST_TAKE,
        _("This is your last card. Look for something to take."),
        _("Take with your last card: whoever takes last gets the loose cards."),
    ),
    Why.KEEPS_LAST_TAKE: Wording(
        Idea.LAST_TAKE,
        WAITING,
        _("Keep the %(value)s-house for your last card: whoever takes last gets the loose cards."),
    ),
    Why.LAST_INTO_HOUSE: Wording(
        Idea.LAST_TAKE, A_HOUSE, _("Put your last card in your house: a house goes to its owner.")
    ),
    Why.MORE_CARDS: Wording(
        Idea.THIRTY,
        _("Look for a move that takes many cards."),
        _("That is %(count)s more cards, and the larger pile scores %(points)s."),
    ),
    Why.STOPS_SATTHI: Wording(
        Idea.THIRTY,
        POINTS,
        _("Take a point now. A side that gets every point scores double: a satthi."),
    ),
    Why.KEEPS_SATTHI: Wording(
        Idea.THIRTY,
        POINTS,
        _("The other side has no points. Get them all and score double: a satthi."),
    ),
    Why.HOUSE_CAN_WAIT: Wording(
        Idea.HOUSE_STANDING,
        WAITING,
        _("The %(value)s-house can wait: it is pakka, and no %(rank)s is still out."),
    ),
    Why.HOUSE_CAN_GROW: Wording(
        Idea.HOUSE_STANDING,
        WAITING,
        _("Your %(value)s-house has few points. Wait, and add more before you take it."),
    ),
    Why.HOUSE_FOR_PARTNER: Wording(
        Idea.FEEDING, WAITING, _("Leave the %(value)s-house for your partner, who owns it.")
    ),
    Why.SAFE_HOUSE: Wording(
        Idea.LAST_OF_A_VALUE,
        A_HOUSE,
        _("No %(rank)s is still out, so only you can take the %(value)s-house."),
    ),
    Why.FEEDS: Wording(
        Idea.FEEDING,
        _("Look for a way to add to your partner's house."),
        _("Feed your partner's house: you score together."),
    ),
    Why.PAKKA: Wording(Idea.CEMENTING, A_HOUSE, _("It becomes pakka, so nobody can break it.")),
    Why.SHARES: Wording(
        Idea.CEMENTING,
        _("Look for a way to add to an opponent's house."),
        _("You have a %(rank)s too, so add to this house and share it."),
    ),
    Why.BREAKS: Wording(
        Idea.BREAKING,
        _("There is a kachcha house. Can you raise it?"),
        _("Breaking makes the house yours, and you have a %(rank)s for it."),
    ),
    Why.BREAKS_FOR_POINTS: Wording(
        Idea.BREAKING,
        _("There is a kachcha house. Can you raise it?"),
        _("Breaking makes the house yours, with its %(points)s points."),
    ),
    Why.BUILDS_LONGEST: Wording(
        Idea.BUILDING,
        A_HOUSE,
        _("You have a spare %(rank)s: one can cement, another can take."),
    ),
    Why.BUILDS_POINTS: Wording(
        Idea.BUILDING,
        A_HOUSE,
        _("Gather points in a house for your %(rank)s."),
    ),
    Why.BUILDS_INSTEAD: Wording(
        Idea.BUILDING,
        A_HOUSE,
        _("Build rather than throw: your %(rank)s can take these cards later."),
    ),
    Why.ADDS_SPARE: Wording(
        Idea.BUILDING, A_HOUSE, _("Your house has few points, so add a worthless card and wait.")
    ),
    Why.KEEPS_SPADES: Wording(Idea.GUARDING, A_THROW, _("It is worth nothing. Keep your spades.")),
    Why.WORTHLESS: Wording(Idea.GUARDING, A_THROW, _("Throw a card that is worth nothing.")),
    Why.KEEPS_POINTS: Wording(
        Idea.GUARDING, A_THROW, _("It is worth nothing. Keep the cards that score.")
    ),
    Why.CANNOT_BE_TAKEN: Wording(
        Idea.SAFE_THROW, A_THROW, _("It is safe for now: no card still out can take it.")
    ),
    Why.THROWS_PAIR: Wording(
        Idea.SAFE_THROW, A_THROW, _("Throw from a pair: your other %(rank)s can take it.")
    ),
    Why.BANKS_PAIR: Wording(
        Idea.GUARDING, A_THROW, _("Throw from a pair: your %(card)s can then take it, and score.")
    ),
    Why.THROWS_LEAST: Wording(
        Idea.GUARDING, A_THROW, _("Every card that you can throw scores. Throw the cheapest.")
    ),
    Why.THROWS_LOW: Wording(
        Idea.BUILDING, A_THROW, _("Throw low, and keep your high cards for houses.")
    ),
    Why.THROWS_ACE: Wording(
        Idea.BUILDING, A_THROW, _("An ace risks only 1 point. Keep high cards for houses.")
    ),
    Why.SHIELDS: Wording(
        Idea.SAFE_THROW,
        A_THROW,
        _("Then no card that is still out can take %(card)s. Keep points out of reach."),
    ),
    Why.GIVES_SEEP: Wording(
        Idea.SAFE_FLOOR,
        A_SAFE_FLOOR,
        _("Your move lets any %(rank)s make a seep. Check the floor that you leave."),
    ),
    Why.MORE_OUT: Wording(
        Idea.COUNTING,
        _("Look for the move with the least risk of a seep."),
        _("Your move leaves a seep to any %(rank)s, with %(count)s still out. This is safer."),
    ),
    Why.POORER_HOUSE: Wording(
        Idea.BUILDING,
        A_HOUSE,
        _("This gathers more points for you to take: %(points)s more than your move."),
    ),
    Why.SCORES_LESS: Wording(
        Idea.RICHEST,
        POINTS,
        _("This scores %(points)s more than your move. Count before you take."),
    ),
    Why.THROWS_POINTS: Wording(
        Idea.GUARDING,
        _("Look for a move that gives away fewer points."),
        _("Your %(card)s is worth %(points)s, and can be taken there. Do not throw points."),
    ),
    Why.EXPOSES: Wording(
        Idea.SAFE_THROW,
        _("Look for a move that gives away fewer points."),
        _("Your move lets any %(rank)s take %(card)s. Keep points out of reach."),
    ),
    Why.RISKY_HOUSE: Wording(
        Idea.GUARDING,
        _("Look for a move that gives away fewer points."),
        _("Your move puts points in a house that an opponent's %(rank)s could take."),
    ),
}


def look_for(reason: Reason) -> str:
    """Return the first step of a hint, which says what kind of move to look for."""
    return str(WORDINGS[reason.habit.why].look_for)


def explain(reason: Reason) -> str:
    """Return a reason in words. It has one caution at most, so that it stays short."""
    habit = reason.habit
    facts = {
        "value": habit.value,
        "rank": habit.value and rank_mark(habit.value),
        "card": habit.card and mark(habit.card),
        "points": habit.points,
        "count": habit.count,
    }
    told = WORDINGS[habit.why].because % facts
    if reason.risked_value:
        caution = (
            gettext("Every move risks a seep; here, by %(rank)s.")
            if reason.risk_is_forced
            else gettext("The coach risks a seep by %(rank)s.")
        )
        return f"{told} {caution % {'rank': rank_mark(reason.risked_value)}}"
    if reason.is_unusual:
        caution = gettext("Most families would not allow the coach's move.")
        return f"{told} {caution}"
    close = gettext("Another move is nearly as good.")
    return f"{told} {close}" if reason.is_close else told


def idea_in(reason: Reason) -> Idea | None:
    """Return the habit that a reason names, if a lesson teaches it."""
    return WORDINGS[reason.habit.why].idea


def topic_of(reason: Reason) -> Topic | None:
    """Return the lesson and the puzzles for a reason's habit."""
    idea = idea_in(reason)
    return TOPICS[idea] if idea else None
