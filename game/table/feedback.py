"""The messages and buttons on a table. Refusals, hints, warnings and verdicts are `Feedback`."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from game.engine.moves import Move, Take
from game.engine.position import Things
from game.table.moments import Moment
from game.table.selection import Selection
from game.wording.ideas import Topic


@dataclass(frozen=True, slots=True)
class Button:
    """A button that posts the form with `action`, or else a link to `href`."""

    label: str
    action: str = ""
    href: str = ""
    quiet: bool = False
    in_place: bool = False  # the link swaps only the table, so that moves can be animated


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence or two in the message area, with its style and any buttons or rule number."""

    text: str
    tone: Literal["plain", "move", "move spoken", "hint", "good", "bad", "loss", "aside"] = "plain"
    rule: str = ""
    choices: tuple[Button, ...] = ()
    topic: Topic | None = None
    headline: bool = False  # whether its stressed words are set large, as for a result

    @property
    def icon(self) -> str:
        icons = {"hint": "lamp", "good": "tick", "bad": "cross"}
        return "" if self.headline else icons.get(self.tone, "")


@dataclass(frozen=True, slots=True)
class Feedback:
    """What a table tells its player: lines of text, highlighted and picked cards, and buttons."""

    lines: tuple[Line, ...] = ()
    marked: Things = ()
    selection: Selection = field(default_factory=Selection)
    buttons: tuple[Button, ...] = ()  # these replace the move buttons, and disable picking cards
    refused: Move | None = None  # the move that the engine would not allow
    moment: Moment | None = None
    wrong_answer: bool = False  # whether a question was answered wrongly

    def __add__(self, later: "Feedback") -> "Feedback":
        """Join the lines of both. For every other field, a non-empty value in `later` wins."""
        return Feedback(
            self.lines + later.lines,
            later.marked or self.marked,
            later.selection or self.selection,
            later.buttons or self.buttons,
            later.refused or self.refused,
            later.moment or self.moment,
            later.wrong_answer or self.wrong_answer,
        )

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def is_wrong_answer(self) -> bool:
        """Whether the player gave a wrong answer or tried an illegal move.

        Pressing Take with nothing picked on the floor is treated as a slip, and does not count.
        """
        move = self.refused
        slip = isinstance(move, Take) and not move.loose + move.houses
        return self.wrong_answer or (move is not None and not slip)

    @property
    def written_length(self) -> int:
        """How many characters of its lines are on the screen."""
        return sum(len(line.text) for line in self.lines if line.tone != "move spoken")

    @property
    def praises(self) -> bool:
        """Whether the message has a "good" line and no bad ones, and so is shown in a green box."""
        tones = {line.tone for line in self.lines}
        return "good" in tones and not tones & {"bad", "loss"}

    def continued(self, sentence: str) -> Self:
        """Return a copy with the sentence appended to its last line."""
        *earlier, last = self.lines
        return replace(self, lines=(*earlier, replace(last, text=f"{last.text} {sentence}")))


def say(*lines: Line) -> Feedback:
    """Return feedback that has only these lines."""
    return Feedback(lines)


def offer(*buttons: Button) -> Feedback:
    """Return feedback that has only these buttons."""
    return Feedback(buttons=buttons)


def refuse(sentence: str, rule: str = "") -> Feedback:
    """Return feedback that shows one error sentence, citing a rule's number if one is given."""
    return say(Line(sentence, "bad", rule))
