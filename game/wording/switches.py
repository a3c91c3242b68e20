"""The text that describes each rule switch, and the names of sets of rules."""

from dataclasses import dataclass
from typing import Literal

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.engine.rules import NAMED_RULES, SETTINGS, Rules, Setting
from game.engine.set_up import fresh_deal, whole_deck


@dataclass(frozen=True, slots=True)
class Switch:
    """The text and example for one rule that families play differently.

    The engine's `Rules` has a field for each switch.
    """

    name: str  # the switch's name in notation
    rule: str  # the number of the rule that explains it in the rule book
    question: Promise  # asks how the visitor's family plays it
    statements: dict[str | int, Promise]  # a sentence for each of its values
    # These describe an example for the question. The engine plays its move under each answer.
    scene: Promise
    position: str
    move: str
    shows: Literal["ruling", "hand", "sukki", "bidder"] = "ruling"  # what the answers change

    @property
    def settings(self) -> list[Setting]:
        return SETTINGS[self.name]


NAMES = {
    "punjabi": gettext_lazy("Two-player rules"),
    "classic": gettext_lazy("Classic"),
    "thirty": gettext_lazy("The 30-point game"),
}


def rules_name(rules: Rules, is_family_rules: bool = False) -> str:
    """Return the display name of a set of rules.

    Rules that match no named set are "Family rules" if `is_family_rules` says that they are the player's
    own, and otherwise a name such as "Classic, with changes".
    """
    for name, named in NAMED_RULES.items():
        if named.in_force == rules.in_force:
            return str(NAMES[name])
    # "The 30-point game" is more informative than the preset's name, so prefer it.
    preset = NAMES.get(rules.scoring.name, NAMES[rules.preset])
    changed = _("%(preset)s, with changes") % {"preset": preset}
    return _("Family rules") if is_family_rules else changed


def state_setting(setting: Setting) -> str:
    """Return the sentence that says how a switch is set."""
    switch, way = setting
    return str(SWITCHES[switch].statements[way])


# A family is asked about the switches in this order, with the most important first.
_SWITCHES = (
    Switch(
        "points",
        rule="P1",
        question=gettext_lazy("100 points or 30?"),
        statements={
            100: gettext_lazy("The cards are worth 100 points, and every spade scores."),
            30: gettext_lazy(
                "The cards are worth 30 points, a seep scores the value of its card, and there is no sukki."
            ),
        },
        scene=gettext_lazy("You clear the floor with your [KH]."),
        position="hands=2H,KH/3C,9C floor=3S,TD",
        move="take KH 3S,TD",
    ),
    Switch(
        "forced",
        rule="T1",
        question=gettext_lazy("Can you throw one card when another could take something?"),
        statements={
            "hand": gettext_lazy(
                "You cannot throw while any card in your hand could take something."
            ),
            "card": gettext_lazy("You may throw any card that cannot take anything."),
        },
        scene=gettext_lazy("Your [8H] could take something, but you want to throw the [QH]."),
        position="hands=8H,QH/2C,9C floor=AS,7D,KD",
        move="throw QH",
    ),
    Switch(
        "sums",
        rule="C2",
        question=gettext_lazy("Can a house be taken as part of a set?"),
        statements={
            "yes": gettext_lazy(
                "A kachcha house and loose cards can make one set: a king can take a 9-house and a 4."
            ),
            "no": gettext_lazy("You can take a house only with a card of its value."),
        },
        scene=gettext_lazy("You want to take the kachcha 9-house and the [4S] with your [KH]."),
        position="hands=2H,KH/3C,9C floor=4S,QD houses=9@1:4C,5C",
        move="take KH 4S,#9",
    ),
    Switch(
        "cement",
        rule="H4",
        question=gettext_lazy("Do you need a card of a house's value to cement it?"),
        statements={
            "free": gettext_lazy("You may cement a house without keeping a card of its value."),
            "hold": gettext_lazy(
                "To cement a house you need a card of its value left in your hand, unless the house is your partner's."
            ),
        },
        scene=gettext_lazy("You have no jack, and want to add 4 + 7 to your opponent's 11-house."),
        position="hands=2H,4H/3C,JC floor=7D,KD houses=11@1:5C,6S",
        move="cement 11 4H 7D",
    ),
    Switch(
        "sukki",
        rule="E3",
        question=gettext_lazy("When is a side sukki?"),
        statements={
            21: gettext_lazy(
                "You are sukki with less than 21 points in spades and aces. Seeps and the ten of diamonds do not count."
            ),
            9: gettext_lazy(
                "You are sukki if you score less than 9 points in a deal. Seeps count too."
            ),
            "off": gettext_lazy("There is no sukki: only a lead of 100 points wins."),
        },
        scene=gettext_lazy(
            "This is the last move of a deal. With the [7S], you will have 15 points, all in spades."
        ),
        position=whole_deck("hands=7H/ floor=7S,KD taken=8S/"),
        move="take 7H 7S",
        shows="sukki",
    ),
    Switch(
        "keep",
        rule="H7",
        question=gettext_lazy("Does a house's owner have to keep a card of its value?"),
        statements={
            "no": gettext_lazy("If you own a house, you do not have to keep a card of its value."),
            "yes": gettext_lazy(
                "If you own a house, keep a card of its value. You may play the last one only to take."
            ),
        },
        scene=gettext_lazy(
            "The 9-house is yours, and you want to build a 12-house with your only 9."
        ),
        position="hands=9H,QH/2C,3C floor=3D,KD houses=9@0:4S,5C",
        move="build 12 9H 3D",
    ),
    Switch(
        "take",
        rule="C3",
        question=gettext_lazy("When sets share a card, can you choose to take fewer cards?"),
        statements={
            "most": gettext_lazy("If two sets need the same card, you must take the most cards."),
            "any": gettext_lazy("If two sets need the same card, you choose which set to take."),
        },
        scene=gettext_lazy("Your [JH] could take three cards, but you want the two spades."),
        position="hands=JH,QC/2D,4C floor=2H,3C,5S,6S,KD",
        move="take JH 5S,6S",
    ),
    Switch(
        "limit",
        rule="H2",
        question=gettext_lazy("Can there be more than two houses?"),
        statements={
            2: gettext_lazy("There can be at most two houses on the floor."),
            "none": gettext_lazy("There can be more than two houses on the floor."),
        },
        scene=gettext_lazy("There are two houses already, and you want to build a third."),
        position="hands=3H,TH/9C,QC floor=7D houses=9@1:4S,5C;12@1:4D,8C",
        move="build 10 3H 7D",
    ),
    Switch(
        "opening",
        rule="D3",
        question=gettext_lazy("How many cards does the bidder have for the first move?"),
        statements={
            "twelve": gettext_lazy("Each player has twelve cards before the opening move."),
            "four": gettext_lazy(
                "The bidder makes the opening move with only four cards. The rest are dealt after it."
            ),
        },
        scene=gettext_lazy("You bid 11, and the floor is about to be turned up."),
        position=fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"),
        move="bid 11",
        shows="hand",
    ),
    Switch(
        "openthrow",
        rule="D4",
        question=gettext_lazy("Can the bidder throw instead of building?"),
        statements={
            "last": gettext_lazy(
                "The bidder may throw on the opening move only if there is no way to build or take the bid value."
            ),
            "free": gettext_lazy(
                "The bidder may throw a card of the bid value instead of building, if that card cannot take anything."
            ),
        },
        scene=gettext_lazy(
            "You bid 9, and could build a 9-house. You want to throw your [9H] instead."
        ),
        position="hands=3D,9H/4C,9C floor=6S,KD bid=9",
        move="throw 9H",
    ),
    Switch(
        "firstseep",
        rule="S1",
        question=gettext_lazy("What does a seep on the very first move score?"),
        statements={
            50: gettext_lazy("A seep on the opening move scores 50 points, like any other."),
            25: gettext_lazy("A seep on the opening move scores only 25 points."),
        },
        scene=gettext_lazy("You bid 10, and your first move clears the floor."),
        position="hands=5H,TH/5C,9C floor=AH,2C,3D,4D bid=10",
        move="take TH AH,2C,3D,4D",
    ),
    Switch(
        "ten",
        rule="V2",
        question=gettext_lazy("What is the ten of diamonds worth?"),
        statements={
            6: gettext_lazy("The ten of diamonds is worth 6 points."),
            2: gettext_lazy(
                "The ten of diamonds is worth 2 points. The side with more cards gets 4 points (2 each if equal)."
            ),
        },
        scene=gettext_lazy("You take the [TD] with your [TH]."),
        position="hands=2H,TH/3C,9C floor=7C,TD,KD",
        move="take TH TD",
    ),
    Switch(
        "bidder",
        rule="B2",
        question=gettext_lazy("Who bids in the next deal?"),
        statements={
            "alternate": gettext_lazy("The next player bids in each new deal."),
            "leader": gettext_lazy(
                "The same player bids again, until the dealer's side leads the baazi."
            ),
        },
        scene=gettext_lazy(
            "You were the bidder. This is the last move, and after it you are ahead in the baazi."
        ),
        position=whole_deck("hands=7H/ floor=7S,KD taken=9S,TS,JS,QS,KS/"),
        move="take 7H 7S",
        shows="bidder",
    ),
)
SWITCHES = {switch.name: switch for switch in _SWITCHES}
