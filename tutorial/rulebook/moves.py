"""The rule book's chapters on the five moves: take, build, cement, break and throw."""

from django.utils.translation import gettext_lazy as _

from tutorial.rulebook.parts import Chapter, Example, Rule

TAKING = Chapter(
    "taking",
    _("Taking"),
    (
        Rule(
            "C1",
            _("A set or a match"),
            _(
                "On your turn you play one card, in one of five ways: take, build, cement, break or throw. To *take*, pick up floor cards that add up to your card's value. Those cards go to your pile, with your card."
            ),
            (
                Example("hands=9H,KC/2D,3C floor=4D,5S,QD", "take 9H 4D,5S"),
                Example("hands=7H,KC/2D,3C floor=7S,QD", "take 7H 7S"),
            ),
        ),
        Rule(
            "C3",
            _("Take everything"),
            _("You must take every set of your card's value. You cannot leave one behind."),
            (
                Example("hands=9H,KC/2D,3C floor=4D,5S,9C,QD", "take 9H 9C", refused=True),
                Example("hands=JH,QC/2D,4C floor=2S,3C,5S,6D,KD", "take JH 2S,3C,6D"),
            ),
            ruling=_(
                "You may play whichever card you like. Compare only the sets that this card can take. When you count cards, count each card inside a house too."
            ),
            ruling_only_with=("take", "most"),
        ),
        Rule(
            "C2",
            _("Taking a house"),
            _(
                "You can take anyone's house with a card of its value. A pakka house is never part of a set."
            ),
            (Example("hands=2H,KH/3C,9C floor=4S,QD houses=9@1:4C,5C", "take KH 4S,#9"),),
        ),
    ),
)
BUILDING = Chapter(
    "building",
    _("Building"),
    (
        Rule(
            "H1",
            _("Houses"),
            _(
                "A *house* is a pile on the floor with a value from 9 to 13. With one set it is *kachcha*; with two or more it is *pakka*. Cards that are not in a house are *loose*."
            ),
            (Example("hands=3H,8C/2C,3C floor=5S,QD", "build 8 3H 5S", refused=True),),
            ruling=_("Two houses cannot have the same value."),
        ),
        Rule(
            "H2",
            _("Building a house"),
            _(
                "Put one card from your hand with loose cards, to make the house's value. You must have another card of that value. The house is then yours."
            ),
            (Example("hands=5H,JC/2C,3C floor=6S,QD", "build 11 5H 6S"),),
            ruling=_(
                "If you have two 9s, put one on a loose 9, or on a 4 and a 5. That makes a pakka house at once. The same is true of 10 to 13."
            ),
        ),
        Rule(
            "D6",
            _("Having the card"),
            _(
                "When a rule says you must *have* a card of some value, it must be in your hand now. The card you are playing does not count."
            ),
            (Example("hands=2H,9H/2C,3C floor=9S,QD", "build 9 9H 9S", refused=True),),
        ),
        Rule(
            "H3",
            _("Cards that join"),
            _(
                "Every other set of the house's value among the loose cards joins the house. Where sets share a card, you choose by tapping the cards."
            ),
            (Example("hands=3H,9C/2C,3C floor=4D,5S,6D,KD", "build 9 3H 6D"),),
            ruling=_(
                "Cards join when a house is cemented or broken, too. Nothing joins when you throw a card."
            ),
        ),
        Rule(
            "H7",
            _("Keeping the card"),
            _("You build a house to take it later, so you need a card of its value."),
            (Example("hands=9H,QH/2C,3C floor=3D,KD houses=9@0:4S,5C", "build 12 9H 3D"),),
        ),
    ),
)
CEMENTING_AND_BREAKING = Chapter(
    "cementing",
    _("Cementing and breaking"),
    (
        Rule(
            "H4",
            _("Cementing a house"),
            _(
                "Add another set to any house: a card of its value, or a smaller card with loose cards. The house is then pakka, and can never be broken."
            ),
            (Example("hands=4H,JH/2C,3C floor=7D,KD houses=11@0:5C,6S", "cement 11 4H 7D"),),
        ),
        Rule(
            "H6",
            _("Sharing a house"),
            _(
                "If you cement your opponent's house, you both own it. If it is still there when the deal ends, it is split between you."
            ),
            (Example("hands=QH,QD/3C,QC floor=9D houses=12@1:4C,8S", "cement 12 QH"),),
        ),
        Rule(
            "H5",
            _("Breaking a house"),
            _(
                "Add one card from your hand to your opponent's kachcha house, without any loose cards. Its value goes up, to 13 at most, and it becomes yours. You must have a card of the new value in your hand."
            ),
            (Example("hands=2H,JH/3C,9C floor=KD houses=9@1:4C,5S", "break 9 2H"),),
            ruling=_("If another house already has the new value, the two become one pakka house."),
        ),
    ),
)
THROWING = Chapter(
    "throwing",
    _("Throwing"),
    (
        Rule(
            "T1",
            _("The must-take rule"),
            _(
                "To *throw*, lay a card loose on the floor. You can never throw a card that could take something. If you can build, cement or break, you may do that instead of taking cards. The opening move has its own rule."
            ),
            (
                Example("hands=2H,3S/4C,9C floor=8D,QD", "throw 2H"),
                Example("hands=8H,QH/2C,9C floor=AS,7D,KD", "throw QH", refused=True),
            ),
        ),
    ),
)
