"""Each setting of each switch as one sentence, for every page that says which rules apply."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.engine.rules import NAMED_RULES, Rules, Setting

NAMES = {
    "punjabi": gettext_lazy("Punjabi guide"),
    "classic": gettext_lazy("Classic"),
    "thirty": gettext_lazy("The 30-point game"),
}


def rules_name(rules: Rules, familys: bool = False) -> str:
    """Rules with no name of their own are called the family's only if they are known to be."""
    for name, named in NAMED_RULES.items():
        if named.in_force == rules.in_force:
            return str(NAMES[name])
    changed = _("%(preset)s, with changes") % {
        "preset": NAMES["thirty" if rules.pack_worth == 30 else rules.preset]
    }
    return _("Family rules") if familys else changed


def state_setting(setting: Setting) -> str:
    return str(_STATEMENTS[setting])


_STATEMENTS = {
    ("forced", "hand"): gettext_lazy("You may not throw while any card in your hand could take."),
    ("forced", "card"): gettext_lazy("You may throw any card that cannot take anything."),
    ("take", "most"): gettext_lazy("If two sets need the same card, you must take the most cards."),
    ("take", "any"): gettext_lazy("If two sets need the same card, you choose which set to take."),
    ("sums", "yes"): gettext_lazy(
        "A kachcha house and loose cards can make one set: a king can take a 9-house and a 4."
    ),
    ("sums", "no"): gettext_lazy("A house is taken only by a card of its own value."),
    ("cement", "free"): gettext_lazy(
        "You may cement a house with no card of its value left in your hand."
    ),
    ("cement", "hold"): gettext_lazy(
        "To cement a house you need a card of its value left in your hand, unless the "
        "house is your partner's."
    ),
    ("keep", "no"): gettext_lazy(
        "If you own a house, you do not have to keep a card of its value."
    ),
    ("keep", "yes"): gettext_lazy(
        "If you own a house, you may use your last card of its value only to take."
    ),
    ("limit", 2): gettext_lazy("There can be at most two houses on the floor."),
    ("limit", "none"): gettext_lazy("There can be more than two houses on the floor."),
    ("opening", "twelve"): gettext_lazy(
        "Every hand is filled to twelve cards before the opening move."
    ),
    ("opening", "four"): gettext_lazy(
        "The bidder makes the opening move with only four cards. The rest are dealt after it."
    ),
    ("firstseep", 50): gettext_lazy("A seep on the opening move scores 50 points, like any other."),
    ("firstseep", 25): gettext_lazy("A seep on the opening move scores only 25 points."),
    ("ten", 6): gettext_lazy("The ten of diamonds is worth 6 points."),
    ("ten", 2): gettext_lazy(
        "The ten of diamonds is worth 2 points. The side with more cards gets 4 "
        "points (2 each if equal)."
    ),
    ("sukki", 21): gettext_lazy(
        "You are sukki with less than 21 points in spades and aces. Seeps and the ten "
        "of diamonds do not count."
    ),
    ("sukki", 9): gettext_lazy("You are sukki with less than 9 points in all. Seeps count too."),
    ("sukki", "off"): gettext_lazy("There is no sukki: only a lead of 100 points wins."),
    ("bidder", "alternate"): gettext_lazy("The next player bids in each new deal."),
    ("bidder", "leader"): gettext_lazy(
        "The same player bids again, until the dealer's side leads the baazi."
    ),
    ("points", 100): gettext_lazy("The cards are worth 100 points, and every spade scores."),
    ("points", 30): gettext_lazy(
        "The cards are worth 30 points, a seep scores the value of its card, and there is no sukki."
    ),
    ("openthrow", "last"): gettext_lazy(
        "The bidder may throw on the opening move only if the bid value cannot be built or taken."
    ),
    ("openthrow", "free"): gettext_lazy(
        "The bidder may throw a card of the bid value that takes nothing, instead of building."
    ),
}
