"""The names and descriptions that players see for each level of bot."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Level(NamedTuple):
    """The translated texts for one level of bot."""

    name: Promise
    about: Promise
    title: Promise  # shown at its seat, so it must make clear that this is a bot


OPPONENTS = {
    "beginner": Level(
        _("Beginner"), _("Knows the rules, and makes a new player's mistakes."), _("Beginner bot")
    ),
    "club": Level(
        _("Good player"),
        _("Counts points, builds good houses, and tries to stop your seeps."),
        _("Good bot"),
    ),
    "expert": Level(
        _("Expert"), _("Counts every card, and looks several moves ahead."), _("Expert bot")
    ),
}


def partner_for(level: str) -> str:
    """Return the level of bot that partners a player against opponents of that level.

    It is the same level, except that a beginner's mistakes would cost the learner, so "club" is
    used in its place.
    """
    return "club" if level == "beginner" else level
