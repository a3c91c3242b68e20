"""The name of each habit of good play, with its lesson and its puzzles."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from game.coach.ideas import Idea


class Topic(NamedTuple):
    name: Promise
    lesson: str  # its slug
    theme: str  # of the puzzles


TOPICS = {
    Idea.SEEP: Topic(_("Making a seep"), "seep", "seep"),
    Idea.SAFE_FLOOR: Topic(_("Leaving a safe floor"), "safe-floors", "safe-floor"),
    Idea.SAFE_THROW: Topic(_("A safe throw"), "safe-floors", "safe-floor"),
    Idea.COUNTING: Topic(_("Counting cards"), "counting", "counted-floor"),
    Idea.MUST_TAKE: Topic(_("When you may throw"), "throwing", "forced-capture"),
    Idea.THIRTY: Topic(_("The 30-point game"), "thirty", "thirty"),
    Idea.RICHEST: Topic(_("Taking points"), "points", "richest-capture"),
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
    Idea.LAST_TAKE: Topic(_("Being the last to take cards"), "last-rounds", "endgame"),
    Idea.SUKKI: Topic(_("Enough points to escape sukki"), "scoring", "sukki"),
    Idea.BIDDING: Topic(_("Choosing a bid"), "choosing-a-bid", "bid"),
}
