"""What the rule book is made of."""

from dataclasses import dataclass

from game.engine import Refusal, play, read_move, read_position
from game.engine.view import view_of
from game.table.form import Selection
from game.table.table import Line, Table
from game.wording.events import describe, describe_leftovers
from game.wording.refusals import explain_refusal
from tutorial.tasks.task import Text


@dataclass(frozen=True, slots=True)
class Drawing:
    before: Table
    line: Line
    after: Table | None  # None if the move is refused, or ends the deal


@dataclass(frozen=True, slots=True)
class Example:
    position: str
    move: str
    refused: bool = False  # what the book means to show; a test holds the engine to it

    @property
    def drawing(self) -> Drawing:
        position, move = read_position(self.position), read_move(self.move)
        before = Table(view=view_of(position, 0), lines=[], selection=Selection.of(move))
        outcome = play(position, move)
        if isinstance(outcome, Refusal):
            return Drawing(before, Line(explain_refusal(outcome), "bad"), None)
        told = " ".join([describe(outcome, 0), *describe_leftovers(outcome, 0)])
        after = Table(view=view_of(outcome.position, 0), lines=[])
        return Drawing(before, Line(told, "good"), None if outcome.position.over else after)


@dataclass(frozen=True, slots=True)
class Rule:
    anchor: str  # its number in docs/rules.md, which refusals link to
    title: Text
    text: Text
    examples: tuple[Example, ...] = ()
    ruling: Text = ""  # what was decided where the source guide is silent
    elsewhere: Text = ""  # how most tables differ


@dataclass(frozen=True, slots=True)
class Chapter:
    anchor: str
    title: Text
    rules: tuple[Rule, ...]
