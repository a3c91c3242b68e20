"""The classes that the rule book is built from. Each adapts its text to the reader's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.engine import Refusal, play, read_move, read_position
from game.engine.position import Position
from game.engine.rules import Rules, Setting
from game.engine.view import view_of
from game.table.feedback import Feedback, Line
from game.table.selection import Selection
from game.table.table import Table
from game.wording.events import describe, describe_leftovers
from game.wording.refusals import explain_refusal
from game.wording.switches import SWITCHES
from tutorial.tasks.content.task import Text


@dataclass(frozen=True, slots=True)
class Drawing:
    """An example ready to show: the table before the move, what happened, and the table after."""

    before: Table
    line: Line
    after: Table | None  # None if the move is refused, or ends the deal


@dataclass(frozen=True, slots=True)
class Example:
    """A position and a move, both in notation, that illustrate a rule."""

    position: str
    move: str
    refused: bool = False  # whether the move should be illegal under `punjabi`; a test checks it

    def start(self, rules: Rules) -> Position:
        return replace(read_position(self.position), rules=rules)

    def drawing(self, rules: Rules) -> Drawing:
        """Play the move under these rules, and return the result or the refusal, ready to show."""
        position, move = self.start(rules), read_move(self.move)
        before = Table(view_of(position, 0), Feedback(selection=Selection.of(move)))
        outcome = play(position, move)
        if isinstance(outcome, Refusal):
            return Drawing(before, Line(explain_refusal(outcome), "bad"), None)
        told = " ".join([describe(outcome, 0), *describe_leftovers(outcome, 0)])
        after = Table(view_of(outcome.position, 0), Feedback())
        return Drawing(before, Line(told, "good"), None if outcome.position.over else after)


@dataclass(frozen=True, slots=True)
class Rule:
    """One numbered rule in the book, with its examples."""

    anchor: str  # its number in docs/rules.md, which refusals link to
    title: Text
    text: Text  # true under every setting that has no entry in `variants`
    examples: tuple[Example, ...] = ()
    ruling: Text = ""  # what was decided where the source guide is silent
    only_with: Setting | None = None  # the rule is shown only under this setting
    ruling_only_with: Setting | None = None  # the ruling is shown only under this setting
    variants: Mapping[Setting, Text] = field(default_factory=dict)  # in place of `text`

    @property
    def switch(self) -> str:
        """The name of the switch that this rule explains, or "" if it has none."""
        return next((each.name for each in SWITCHES.values() if each.rule == self.anchor), "")

    def text_under(self, rules: Rules) -> Text:
        variants = (self.variants[each] for each in rules.in_force if each in self.variants)
        return next(variants, self.text)

    def ruling_under(self, rules: Rules) -> Text:
        return self.ruling if self.ruling_only_with in (None, *rules.in_force) else ""

    def setting_under(self, rules: Rules) -> Setting | None:
        """Return how this rule's switch is set, or None if it has none that is in force."""
        return next((each for each in rules.in_force if each[0] == self.switch), None)


@dataclass(frozen=True, slots=True)
class Chapter:
    anchor: str
    title: Text
    rules: tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Argument:
    """A commonly disputed question, and its answer, which may depend on a setting."""

    anchor: str
    question: Text
    answer: Text | Mapping[Setting, Text]

    def answer_under(self, rules: Rules) -> Text:
        if not isinstance(self.answer, Mapping):
            return self.answer
        return next(answer for setting, answer in self.answer.items() if setting in rules.in_force)
