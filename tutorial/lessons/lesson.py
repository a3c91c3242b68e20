"""The classes that a lesson is built from, and the courses and stages that group lessons."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from game.engine import read_position
from game.engine.rules import CLASSIC, PUNJABI, Rules, Setting
from game.table.faces import face
from game.table.table import Shows
from tutorial.tasks.content.task import Exercise, Text

NOTHING_NEW = Shows(0)


class Course(Enum):
    FIRST = auto()
    FAMILY = auto()
    PLAYING_WELL = auto()


class Stage(Enum):
    """A heading on the map of lessons. Each stage belongs to one course."""

    TAKING = _("Taking cards")
    SEEPS = _("Seeps")
    HOUSES = _("Houses")
    WHOLE_GAME = _("The whole game")
    READY_TO_PLAY = _("Ready to play")
    FAMILY_GAME = _("The family game")
    PLAYING_WELL = _("Playing well")

    @property
    def course(self) -> Course:
        later = {Stage.FAMILY_GAME: Course.FAMILY, Stage.PLAYING_WELL: Course.PLAYING_WELL}
        return later.get(self, Course.FIRST)


@dataclass(frozen=True)
class Step:
    """One screen of a worked example. It continues from the last, unless it has a position."""

    say: Text
    position: str = ""
    move: str = ""  # played by the engine, for whichever seat is to move
    open_hand: bool = False
    mark: str = ""  # cards and houses to point at, such as "7H,#9"


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    """A worked example, followed by tasks and a recap."""

    slug: str  # permanent: progress is saved under it
    stage: Stage
    title: Text
    aim: Text
    example: tuple[Step, ...]
    tasks: tuple[Exercise, ...]
    recap: tuple[Text, Text, Text]
    teaches: Shows = NOTHING_NEW  # the buttons and meters that appear from here on
    switches: tuple[str, ...] = ()  # the rule switches that it teaches, as its course sets them
    puzzles: str = ""  # the slug of the puzzle theme that practises it
    only_for: str = ""  # the name of a `Scoring`, if it is only for those who play that game

    @cached_property
    def emblem(self) -> list[SafeString]:
        """The faces of two cards from the lesson's example, which serve as its icon."""
        start = read_position(self.example[0].position)
        cards = dict.fromkeys((*start.floor[:1], *start.hands[0][::-1], *start.cards))
        return [face(card, 0, plain=True) for card in list(cards)[:2]]

    @property
    def course(self) -> Course:
        return self.stage.course

    def suits(self, own: Rules | None) -> bool:
        """Return whether the lesson applies to a learner who plays by these rules."""
        return self.only_for in ("", (own or PUNJABI).scoring.name)

    def differing_settings(self, own: Rules | None) -> list[Setting]:
        """Return the learner's settings that differ from those that this lesson teaches."""
        settings = own.in_force if own else []
        taught = (CLASSIC if self.course is Course.FAMILY else PUNJABI).settings
        return [each for each in settings if each[0] in self.switches and each not in taught]

    def key(self, task: Exercise) -> str:
        """Return the key under which progress on one of the lesson's tasks is saved."""
        return f"lesson/{self.slug}/{task.slug}"
