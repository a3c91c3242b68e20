"""Each idea's name, and where to learn and practise it."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from game.coach.ideas import Idea, idea_in
from game.coach.reasons import Reason


class Topic(NamedTuple):
    name: Promise
    lesson: str  # its slug
    theme: str  # of the puzzles


TOPICS = {
    Idea.SEEP: Topic(_("Making a seep"), "seep", "seep"),
    Idea.SAFE_FLOOR: Topic(_("Leaving a safe floor"), "safe-floors", "safe-floor"),
    Idea.SAFE_THROW: Topic(_("A safe throw"), "safe-floors", "safe-floor"),
    Idea.RICHEST: Topic(_("Taking the points that are there"), "points", "richest-capture"),
    Idea.GUARDING: Topic(_("Guarding the cards that score"), "guarding-spades", "endgame"),
    Idea.LAST_OF_A_VALUE: Topic(_("The last card of a value"), "last-of-a-value", "safe-house"),
    Idea.HOUSE_STANDING: Topic(_("Leaving a house standing"), "keeping-a-house", "safe-house"),
    Idea.HOUSE_IN_TIME: Topic(_("Taking a house in time"), "keeping-a-house", "building"),
    Idea.BUILDING: Topic(_("The right house for your points"), "building", "building"),
    Idea.CEMENTING: Topic(_("Making a house pakka"), "cementing", "cementing"),
    Idea.BREAKING: Topic(_("Breaking a house"), "breaking", "breaking"),
    Idea.FEEDING: Topic(_("Feeding your partner"), "partners-house", "feeding"),
    Idea.FORCING: Topic(_("Leaving a player no choice"), "forcing", "forced-capture"),
    Idea.GIFT: Topic(_("Giving a little to get more"), "guarding-spades", "endgame"),
    Idea.LAST_TAKE: Topic(_("Being the last to take"), "last-rounds", "endgame"),
    Idea.SUKKI: Topic(_("Enough points to escape sukki"), "scoring", "sukki"),
    Idea.BIDDING: Topic(_("Choosing a bid"), "choosing-a-bid", "bid"),
}


def topic_of(reason: Reason | None) -> Topic | None:
    idea = idea_in(reason) if reason else None
    return TOPICS[idea] if idea else None
