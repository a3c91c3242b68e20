"""The rule book's list of common disputes. Each answer links to its rule."""

from django.utils.translation import gettext_lazy as _

from tutorial.rulebook.parts import Argument

_NO_SUKKI = _("These rules have no sukki.")

ARGUMENTS = (
    Argument(
        "T1",
        _("I can take some cards. Do I have to?"),
        {
            ("forced", "hand"): _(
                "No. You may build, cement or break instead. But you may not throw."
            ),
            ("forced", "card"): _(
                "No. You may build, cement or break instead, or throw a card that cannot take anything."
            ),
        },
    ),
    Argument(
        "T1",
        _("Can I throw a card that takes nothing, when another of my cards could take something?"),
        {
            ("forced", "hand"): _("No. You may throw only when none of your cards can take."),
            ("forced", "card"): _("Yes. Only a card that can take may not be thrown."),
        },
    ),
    Argument(
        "C3",
        _("Can I leave a set behind, to avoid giving a seep?"),
        _("No. You must take every set of your card's value. Play a different card, if you can."),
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
            ("sums", "yes"): _("Yes, if the house is kachcha."),
            ("sums", "no"): _("No. Only a 9 can take a 9-house."),
        },
    ),
    Argument(
        "H2",
        _("Can I build a house with two floor cards alone?"),
        _("No. In every move you play one card from your hand, and that card goes into the house."),
    ),
    Argument(
        "H4",
        _("Can I cement a house if I have no card of its value?"),
        {
            ("cement", "free"): _("Yes, whoever owns the house."),
            ("cement", "hold"): _("Only if the house is your partner's."),
        },
    ),
    Argument(
        "H5",
        _("Can I raise my own house?"),
        _("No. You can break only a kachcha house you do not own."),
    ),
    Argument(
        "H5",
        _("Can a 13-house be broken?"),
        _("Never, because a house cannot go past 13. Any king can still take it."),
    ),
    Argument(
        "S1",
        _("I took the only house on the floor. Is that a seep?"),
        _("Yes, if nothing else was there. A house alone on the floor does not stop a seep."),
    ),
    Argument(
        "S1",
        _("Does a seep count on the last card of the first hand?"),
        _("Yes. It counts on every card except the last of the whole deal."),
    ),
    Argument(
        "D4",
        _("I bid 11, and cannot build or take 11. What now?"),
        _("Throw your jack, even if another of your cards could take something."),
    ),
    Argument(
        "E3",
        _("I have exactly 21 points. Am I sukki?"),
        {
            ("sukki", 21): _("No. You are sukki only with less than 21 points."),
            ("sukki", 9): _("No. Here you are sukki only with less than 9 points."),
            ("sukki", "off"): _NO_SUKKI,
            ("points", 30): _NO_SUKKI,
        },
    ),
    Argument(
        "E3",
        _("Can a seep save me from sukki?"),
        {
            ("sukki", 21): _("No. Only spades and aces count."),
            ("sukki", 9): _("Yes. The whole score counts."),
            ("sukki", "off"): _NO_SUKKI,
            ("points", 30): _NO_SUKKI,
        },
    ),
)
