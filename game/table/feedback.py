"""What a page says on its table. Refusals, hints, warnings and verdicts are all `Feedback`."""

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
    in_place: bool = False  # the link swaps the table, so that cards can be seen to move


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence or two in the message area."""

    text: str
    tone: Literal["plain", "move", "move earlier", "hint", "good", "bad", "loss", "aside"] = "plain"
    rule: str = ""
    choices: tuple[Button, ...] = ()
    topic: Topic | None = None

    @property
    def icon(self) -> str:
        return {"hint": "lamp", "good": "tick", "bad": "cross"}.get(self.tone, "")


@dataclass(frozen=True, slots=True)
class Feedback:
    lines: tuple[Line, ...] = ()
    marked: Things = ()
    selection: Selection = field(default_factory=Selection)
    buttons: tuple[Button, ...] = ()  # in place of the moves; the cards then cannot be picked
    refused: Move | None = None  # the move that the engine would not allow
    moment: Moment | None = None
    wrong_answer: bool = False  # to a question

    def __add__(self, later: "Feedback") -> "Feedback":
        """The lines of both. Of the rest, `later` has its way wherever it says anything."""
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
    def refuses_an_answer(self) -> bool:
        """Pressing Take before picking anything is a slip of the finger, not a wrong answer."""
        move = self.refused
        slip = isinstance(move, Take) and not move.loose + move.houses
        return self.wrong_answer or (move is not None and not slip)

    @property
    def praises(self) -> bool:
        """Whether the whole message is good news, and so is shown in a green box."""
        tones = {line.tone for line in self.lines}
        return "good" in tones and not tones & {"bad", "loss"}

    def continued(self, sentence: str) -> Self:
        """A copy with one more sentence in its last line."""
        *earlier, last = self.lines
        return replace(self, lines=(*earlier, replace(last, text=f"{last.text} {sentence}")))


def say(*lines: Line) -> Feedback:
    return Feedback(lines)


def offer(*buttons: Button) -> Feedback:
    return Feedback(buttons=buttons)


def refuse(sentence: str, rule: str = "") -> Feedback:
    return say(Line(sentence, "bad", rule))
