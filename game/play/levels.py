"""The bots, as a player meets them."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Level(NamedTuple):
    name: Promise
    about: Promise
    title: Promise  # at its seat, where it must plainly be a bot


OPPONENTS = {
    "beginner": Level(
        _("Beginner"), _("Knows the rules, and makes a new player's mistakes."), _("Beginner bot")
    ),
    "club": Level(
        _("Club player"),
        _("Counts points, builds good houses, and tries to stop your seeps."),
        _("Club bot"),
    ),
    "expert": Level(
        _("Expert"), _("Counts every card, and looks several moves ahead."), _("Expert bot")
    ),
}


def partner_for(level: str) -> str:
    """As good as the opponents, but no beginner: its mistakes would be the learner's loss."""
    return "club" if level == "beginner" else level
