"""The kinds of exercise: a move to find, a question to answer, and a deal to play."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine import read_move, read_position, write_move
from game.engine.deal import Deal
from game.engine.position import Position
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.quiz import Quiz
from tutorial.tasks.content.run import Run

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text
else:
    Text = str

__all__ = [
    "Exercise",
    "GuidedDeal",
    "Inference",
    "Question",
    "Task",
    "Text",
    "Trap",
    "story_of",
    "tell",
]


def tell(position: str, story: str) -> Deal:
    """Return the deal that results from playing `story`, moves in notation separated by ";"."""
    return Deal(read_position(position)).play(map(read_move, filter(None, story.split(";"))))


def story_of(deal: Deal) -> str:
    """Write a deal's moves in notation, separated by ";", as `Exercise.story` holds them."""
    return ";".join(write_move(step.move) for step in deal.steps)


@dataclass(frozen=True)
class Trap:
    """A common wrong move or answer, and what to say to a learner who gives it."""

    mistake: str
    note: Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    """The base class of everything that a learner is asked to solve: a position and its texts."""

    slug: str  # permanent: progress is saved under it
    position: str
    prompt: Text  # says exactly what counts as done
    on_paper: Text = ""  # replaces `prompt` on a worksheet, if that speaks of the screen
    idea: Text  # the first hint; the engine supplies the other two
    why: Text = ""  # shown once it is solved, so it must be true of every right answer
    trap: Trap | None = None
    seat: int = 0  # the learner's seat; not 0 if the story needs another player to bid
    story: str = ""  # moves from `position`, separated by ";", which the learner watches first
    watch_for: Text = ""  # shown before the story starts
    lists_seen: bool = False  # the page offers a list of the story's moves and the cards seen

    @cached_property
    def told(self) -> Deal:
        """The deal with all the story's moves played."""
        return tell(self.position, self.story)

    @property
    def start(self) -> Position:
        """The position at which the learner takes over, after any story."""
        return self.told.position

    @cached_property
    def known(self) -> Knowledge:
        """What the learner can deduce about the hidden cards when they take over."""
        return Knowledge(self.told, self.seat)


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Exercise):
    """An exercise that is solved by playing moves that meet a goal."""

    goal: Goal
    explain: Callable[[Run], str] | None = None  # replaces `why`, using the moves made
    restate: Callable[[Position], str] | None = None  # replaces `prompt`, using the position now
    turns: int = 1  # the most moves that the learner may make
    open_hand: bool = False  # the other hands are face up
    house_rule: bool = False  # it is about a rule that the presets differ on


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(Exercise):
    """An exercise that is solved by answering a question about the position."""

    ask: Callable[[Position], Quiz]

    def quiz(self) -> Quiz:
        return self.ask(self.start)


@dataclass(frozen=True, kw_only=True, eq=False)
class Inference(Exercise):
    """A question about the hidden cards, whose answer comes only from what has been seen."""

    ask: Callable[[Knowledge], Quiz]

    def quiz(self) -> Quiz:
        return self.ask(self.known)


@dataclass(frozen=True, kw_only=True, eq=False)
class GuidedDeal(Exercise):
    """A whole deal against the beginner bot. Playing it to the end counts as solving it."""
