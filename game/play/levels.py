"""The bots, as a player meets them."""

from django.utils.translation import gettext_lazy as _

OPPONENTS = {
    "beginner": (_("Beginner"), _("Knows the rules, and makes a new player's mistakes.")),
    "club": (_("Club player"), _("Counts points, builds with sense, and guards against seeps.")),
    "expert": (_("Expert"), _("Counts every card, and looks several moves ahead.")),
}


def partner_for(level: str) -> str:
    """As good as the opponents, but no beginner: its mistakes would be the learner's loss."""
    return "club" if level == "beginner" else level
