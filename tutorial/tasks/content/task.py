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
    return Deal(read_position(position)).play(map(read_move, filter(None, story.split(";"))))


def story_of(deal: Deal) -> str:
    return ";".join(write_move(step.move) for step in deal.steps)


@dataclass(frozen=True)
class Trap:
    """The usual mistake, as a move or an answer, and what to say to someone who makes it."""

    mistake: str
    note: Text


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    slug: str  # permanent: progress is saved under it
    position: str
    prompt: Text  # says exactly what counts as done
    idea: Text  # the first hint; the engine supplies the other two
    why: Text = ""  # true of every answer that passes
    trap: Trap | None = None
    seat: int = 0  # the learner's, where a story needs another player to bid
    story: str = ""  # moves from `position`, separated by ";", which the learner watches first
    watch_for: Text = ""  # said before them
    lists_seen: bool = False  # the story and the cards that have been seen are a tap away

    @cached_property
    def told(self) -> Deal:
        return tell(self.position, self.story)

    @property
    def start(self) -> Position:
        return self.told.position

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge(self.told, self.seat)


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Exercise):
    goal: Goal
    explain: Callable[[Run], str] | None = None  # in place of `why`, from the moves made
    restate: Callable[[Position], str] | None = None  # the prompt, once the position has moved on
    turns: int = 1  # the learner's moves, at most
    open_hand: bool = False  # the other hands are face up
    house_rule: bool = False  # it is about a rule that the presets differ on


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(Exercise):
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
    """A whole deal against the beginner bot. It is met by playing it to the end."""
