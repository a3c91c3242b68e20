"""The rule book's list of common disputes. Each answer links to its rule."""

from django.utils.translation import gettext_lazy as _

from tutorial.rulebook.parts import Argument

_NO_SUKKI = _("These rules have no sukki.")

ARGUMENTS = (
    Argument(
        "T1",
        _("I can take. Do I have to?"),
        {
            ("forced", "hand"): _(
                "No. You may build, cement or break instead. But you may not throw."
            ),
            ("forced", "card"): _(
                "No. You may build, cement or break instead, or throw a card that cannot take."
            ),
        },
    ),
    Argument(
        "T1",
        _("Can I throw a card that takes nothing, when another of my cards could take?"),
        {
            ("forced", "hand"): _("Not here. Most families allow it, so agree on it first."),
            ("forced", "card"): _(
                "Yes, as in most families. Some do not allow it, so agree on it first."
            ),
        },
    ),
    Argument(
        "C3",
        _("Can I leave a set behind, to avoid giving a seep?"),
        _("No. Your card takes every set of its value. Play a different card, if you can."),
    ),
    Argument(
        "V3",
        _("An 8 and a 10 make 18. Can a 9 take them?"),
        _("No. Each set must make exactly 9."),
    ),
    Argument(
        "C2",
        _("Can I take my opponent's house?"),
        _("Yes, kachcha or pakka, with a card of its value. Owning a house does not protect it."),
    ),
    Argument(
        "C2",
        _("Can a king take a 9-house and a loose 4?"),
        {
            ("sums", "yes"): _(
                "Here, yes, if the house is kachcha. Most families do not allow this."
            ),
            ("sums", "no"): _("No, as in most families. Some allow it while the house is kachcha."),
        },
    ),
    Argument(
        "H2",
        _("Can I build a house with two floor cards alone?"),
        _("No. Every move plays one card from your hand, and that card goes into the house."),
    ),
    Argument(
        "H4",
        _("Can I cement a house if I have no card of its value?"),
        {
            ("cement", "free"): _(
                "Here, yes. In most families you must have that card, unless the house is your partner's."
            ),
            ("cement", "hold"): _(
                "Only if the house is your partner's. A few families allow it for any house."
            ),
        },
    ),
    Argument(
        "H5",
        _("Can I raise my own house?"),
        _("No. You can break only a kachcha house that you do not own."),
    ),
    Argument(
        "H5",
        _("Can a 13-house be broken?"),
        _("Never, because no house goes past 13. Any king can still take it."),
    ),
    Argument(
        "S1",
        _("I took the only house on the floor. Is that a seep?"),
        _("Yes, if nothing else was there. A house alone on the floor does not stop a seep."),
    ),
    Argument(
        "S1",
        _("Does the last card of the first hand earn a seep?"),
        _("Yes. Only the last card of the whole deal does not."),
    ),
    Argument(
        "D4",
        _("I bid 11, and can neither build nor take 11. What now?"),
        _("Throw your jack, even if another of your cards could take something."),
    ),
    Argument(
        "E3",
        _("I have exactly 21 points. Am I sukki?"),
        {
            ("sukki", 21): _("No. Only under 21 is sukki."),
            ("sukki", 9): _("No. Here only a score under 9 is sukki."),
            ("sukki", "off"): _NO_SUKKI,
            ("points", 30): _NO_SUKKI,
        },
    ),
    Argument(
        "E3",
        _("Can a seep save me from sukki?"),
        {
            ("sukki", 21): _(
                "Not here: only spades and aces count. In some families you are sukki only with less than 9 points. There, seeps count too."
            ),
            ("sukki", 9): _(
                "Yes: here the whole score counts. In some families you need 21 points in spades and aces. There, a seep cannot save you."
            ),
            ("sukki", "off"): _NO_SUKKI,
            ("points", 30): _NO_SUKKI,
        },
    ),
)
