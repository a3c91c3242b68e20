"""How does your family play? One question for each switch, with an example that the engine answers."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.engine import read_move
from game.engine.position import Position
from game.engine.rules import SETTINGS, Rules, Setting
from game.engine.turn import apply
from game.table.feedback import Line
from game.table.sheet import Sheet
from game.wording.marks import marks
from tutorial.rulebook.chapters import CHAPTERS
from tutorial.rulebook.parts import Example
from tutorial.tasks.content.positions import fresh_deal, whole_deck
from tutorial.tasks.content.task import Text

ANCHORS = {
    rule.switch: rule.anchor for chapter in CHAPTERS for rule in chapter.rules if rule.switch
}


@dataclass(frozen=True, slots=True)
class FamilyQuestion:
    switch: str
    ask: Text
    scene: Text  # what the player in the example is doing
    example: Example
    outcome: Callable[[Position], Line] | None = None  # from the position after the move

    def answers(self, rules: Rules) -> list[tuple[Setting, Line]]:
        """Each setting, and what it makes of the example."""
        return [(setting, self._result(rules.changed(setting))) for setting in self.settings]

    @property
    def settings(self) -> list[Setting]:
        return SETTINGS[self.switch]

    def _result(self, rules: Rules) -> Line:
        if self.outcome:
            return self.outcome(
                apply(self.example.start(rules), read_move(self.example.move)).position
            )
        return self.example.drawing(rules).line


def _opening_hand(after: Position) -> Line:
    return Line(gettext("You open from: %(cards)s.") % {"cards": marks(after.hand)})


def _sukki(after: Position) -> Line:
    sukki = Sheet.of(after, 0).yours.sukki
    return (
        Line(gettext("You are sukki."), "bad") if sukki else Line(gettext("You are safe."), "good")
    )


def _next_bidder(after: Position) -> Line:
    return Line(gettext("Next to bid: %(name)s.") % {"name": Sheet.of(after, 0).next_bidder})


# Those that matter most come first.
QUESTIONS = {
    question.switch: question
    for question in (
        FamilyQuestion(
            "points",
            _("100 points or 30?"),
            _("You clear the floor with your [KH]."),
            Example("hands=2H,KH/3C,9C floor=3S,TD", "take KH 3S,TD"),
        ),
        FamilyQuestion(
            "forced",
            _("May you throw one card when another could take?"),
            _("Your [8H] could take, but you want to throw the [QH]."),
            Example("hands=8H,QH/2C,9C floor=AS,7D,KD", "throw QH"),
        ),
        FamilyQuestion(
            "sums",
            _("Can a house be taken as part of a set?"),
            _("You want to take the kachcha 9-house and the [4S] with your [KH]."),
            Example("hands=2H,KH/3C,9C floor=4S,QD houses=9@1:4C,5C", "take KH 4S,#9"),
        ),
        FamilyQuestion(
            "cement",
            _("To cement a house, must you have a card of its value?"),
            _("You have no jack, and want to add 4 + 7 to your opponent's 11-house."),
            Example("hands=2H,4H/3C,JC floor=7D,KD houses=11@1:5C,6S", "cement 11 4H 7D"),
        ),
        FamilyQuestion(
            "sukki",
            _("When is a side sukki?"),
            _(
                "This is the last move of a deal. With the [7S], you will have 15 points, all in spades."
            ),
            Example(whole_deck("hands=7H/ floor=7S,KD taken=8S/"), "take 7H 7S"),
            _sukki,
        ),
        FamilyQuestion(
            "keep",
            _("Must a house's owner keep a card of its value?"),
            _("The 9-house is yours, and you want to build a 12-house with your only 9."),
            Example("hands=9H,QH/2C,3C floor=3D,KD houses=9@0:4S,5C", "build 12 9H 3D"),
        ),
        FamilyQuestion(
            "take",
            _("When sets share a card, may you choose to take fewer cards?"),
            _("Your [JH] could take three cards, but you want the two spades."),
            Example("hands=JH,QC/2D,4C floor=2H,3C,5S,6S,KD", "take JH 5S,6S"),
        ),
        FamilyQuestion(
            "limit",
            _("May there be more than two houses?"),
            _("There are two houses already, and you want to build a third."),
            Example("hands=3H,TH/9C,QC floor=7D houses=9@1:4S,5C;12@1:4D,8C", "build 10 3H 7D"),
        ),
        FamilyQuestion(
            "opening",
            _("How many cards does the bidder have for the first move?"),
            _("You bid 11, and the floor is about to be turned up."),
            Example(fresh_deal("3C,7H,9D,JH", "2D,4S,QD,KD"), "bid 11"),
            _opening_hand,
        ),
        FamilyQuestion(
            "openthrow",
            _("May the bidder throw instead of building?"),
            _("You bid 9, and could build a 9-house. You want to throw your [9H] instead."),
            Example("hands=3D,9H/4C,9C floor=6S,KD bid=9", "throw 9H"),
        ),
        FamilyQuestion(
            "firstseep",
            _("What does a seep on the very first move score?"),
            _("You bid 10, and your first move clears the floor."),
            Example("hands=5H,TH/5C,9C floor=AH,2C,3D,4D bid=10", "take TH AH,2C,3D,4D"),
        ),
        FamilyQuestion(
            "ten",
            _("What is the ten of diamonds worth?"),
            _("You take the [TD] with your [TH]."),
            Example("hands=2H,TH/3C,9C floor=7C,TD,KD", "take TH TD"),
        ),
        FamilyQuestion(
            "bidder",
            _("Who bids in the next deal?"),
            _("You were the bidder. This is the last move, and it leaves you leading the baazi."),
            Example(whole_deck("hands=7H/ floor=7S,KD taken=9S,TS,JS,QS,KS/"), "take 7H 7S"),
            _next_bidder,
        ),
    )
}


def questions_under(rules: Rules) -> list[str]:
    """The switches that still matter, once the family has said which game it plays."""
    return [switch for switch in QUESTIONS if switch in dict(rules.in_force)]
