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
    ("forced", "card"): gettext_lazy("You may throw any card that cannot itself take."),
    ("take", "most"): gettext_lazy("Where sets overlap, you must take the most cards."),
    ("take", "any"): gettext_lazy("Where sets overlap, you choose which to take."),
    ("sums", "yes"): gettext_lazy("A kachcha house can be taken as part of a sum."),
    ("sums", "no"): gettext_lazy("A house is taken only by a card of its own value."),
    ("cement", "free"): gettext_lazy("You may cement a house without holding its value."),
    ("cement", "hold"): gettext_lazy(
        "To cement a house you must hold its value, unless it is your partner's."
    ),
    ("keep", "no"): gettext_lazy("A house's owner may spend their last card of its value."),
    ("keep", "yes"): gettext_lazy(
        "A house's owner must keep their last card of its value, and may only take with it."
    ),
    ("limit", 2): gettext_lazy("The floor holds two houses at most."),
    ("limit", "none"): gettext_lazy("The floor may hold more than two houses."),
    ("opening", "twelve"): gettext_lazy("Every hand is filled to twelve before the opening move."),
    ("opening", "four"): gettext_lazy(
        "The bidder opens with only four cards, and the rest are dealt after that."
    ),
    ("firstseep", 50): gettext_lazy("A seep on the opening move scores 50, like any other."),
    ("firstseep", 25): gettext_lazy("A seep on the opening move scores only 25."),
    ("ten", 6): gettext_lazy("The ten of diamonds is worth 6 points."),
    ("ten", 2): gettext_lazy(
        "The ten of diamonds is worth 2 points, and taking more cards is worth 4 (2 each if level)."
    ),
    ("sukki", 21): gettext_lazy(
        "Sukki is under 21 points in spades and aces. Seeps and the ten of diamonds do not count."
    ),
    ("sukki", 9): gettext_lazy("Sukki is a whole score under 9, seeps included."),
    ("sukki", "off"): gettext_lazy("There is no sukki: only a lead of 100 wins."),
    ("bidder", "alternate"): gettext_lazy("The next player bids in each new deal."),
    ("bidder", "leader"): gettext_lazy(
        "The same player bids again, until the dealer's side leads the baazi."
    ),
    ("points", 100): gettext_lazy("The cards are worth 100 points, and every spade scores."),
    ("points", 30): gettext_lazy(
        "The cards are worth 30 points, a seep scores the value of its card, and there is no sukki."
    ),
    ("openthrow", "last"): gettext_lazy("The bidder may open with a throw only as a last choice."),
    ("openthrow", "free"): gettext_lazy(
        "The bidder may throw a card of the bid value that takes nothing, instead of building."
    ),
}
