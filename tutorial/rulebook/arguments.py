"""What people argue about at the table. Each answer points to its rule."""

from django.utils.translation import gettext_lazy as _

ARGUMENTS = (
    (
        "T1",
        _("I can take. Do I have to?"),
        _("No. You may build, cement or break instead. You only may not throw."),
    ),
    (
        "T1",
        _("Can I throw a card that takes nothing, when another of my cards could take?"),
        _("Not here. At most tables you can, so agree on it first."),
    ),
    (
        "C3",
        _("Can I leave a set behind, to avoid giving a seep?"),
        _("No. Your card takes every set of its value. Play a different card, if you can."),
    ),
    (
        "V3",
        _("Can a 9 take an 8 and a 10, since they make 18?"),
        _("No. Each set must make exactly 9."),
    ),
    (
        "C2",
        _("Can I take my opponent's house?"),
        _("Yes, kachcha or pakka, with a card of its value. Owning a house does not protect it."),
    ),
    (
        "C2",
        _("Can a king take a 9-house and a loose 4?"),
        _("Here, yes, if the house is kachcha. At most tables, no."),
    ),
    (
        "H2",
        _("Can I build a house with two floor cards alone?"),
        _("No. Every move plays one card from your hand, and that card goes into the house."),
    ),
    (
        "H4",
        _("Can I cement a house without holding its card?"),
        _("Here, yes. At most tables you must hold it, unless the house is your partner's."),
    ),
    (
        "H5",
        _("Can I raise my own house?"),
        _("No. You can break only a kachcha house that you do not own."),
    ),
    (
        "H5",
        _("Can a 13-house be broken?"),
        _("Never, because no house goes past 13. Any king can still take it."),
    ),
    (
        "S1",
        _("I took the only house on the floor. Is that a seep?"),
        _("Yes, if nothing else was there. A house alone is no guard against a seep."),
    ),
    (
        "S1",
        _("Does the last card of the first hand earn a seep?"),
        _("Yes. Only the last card of the whole deal does not."),
    ),
    (
        "D4",
        _("I bid 11, and can neither build nor take 11. What now?"),
        _("Throw your jack, even if another of your cards could take something."),
    ),
    ("E3", _("I have exactly 21. Am I sukki?"), _("No. Only under 21 is sukki.")),
    (
        "E3",
        _("Can a seep save me from sukki?"),
        _(
            "Not here: only spades and aces count. At tables where the line is 9, the whole score counts."
        ),
    ),
)
