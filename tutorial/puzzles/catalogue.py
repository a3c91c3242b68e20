"""The catalogue of the puzzles that ship: scripted (hand-written) and mined from bots' deals."""

from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256
from heapq import nsmallest

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.rules import CLASSIC
from game.players.models import Path
from game.table.table import EVERYTHING, Shows
from tutorial.puzzles.difficulty import first_rating
from tutorial.puzzles.models import FIRST_RATING
from tutorial.puzzles.named_goals import task_for
from tutorial.puzzles.records import read_records
from tutorial.puzzles.scripted import cementing, forced_capture, prompts, seep
from tutorial.puzzles.themes import THEMES, Theme
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.other_rules import settings_that_matter

SCRIPTED = {
    "forced-capture": forced_capture.TASKS,
    "seep": seep.TASKS,
    "cementing": cementing.TASKS,
}
PUZZLE_SHOWS = EVERYTHING & ~Shows.LEAD
MEDIUM, HARD = 850, 1200  # the lowest rating of each difficulty
DAILY_CHOICE = 200  # how many puzzles the puzzle of the day is picked from


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle with its initial rating. A scripted one has a `script`, and a mined one a `goal`."""

    id: str
    theme: Theme
    rating: int
    position: str = ""
    goal: str = ""  # the name of a mined puzzle's goal
    story: str = ""
    script: Task | None = None

    @property
    def task(self) -> Task:
        return self.script or task_for(self.position, self.goal, self.story)

    @property
    def key(self) -> str:
        return f"puzzle/{self.id}"

    @property
    def address(self) -> str:
        return reverse("puzzle", args=[self.id])

    @property
    def about_legality(self) -> bool:
        """Whether every legal move is right, so that a refused one is a wrong answer."""
        return self.goal == "legal" or self.task.prompt is prompts.ANY_MOVE

    def suits(self, path: str) -> bool:
        """Return False if the puzzle would show someone on the family path a rule for two."""
        is_foreign = path == Path.FAMILY and self.theme.rules != CLASSIC
        return not (is_foreign and settings_that_matter(self.task, CLASSIC))

    @property
    def level(self) -> int:
        """The difficulty as a number, from 1 (easy) to 3 (hard)."""
        return 1 + (self.rating >= MEDIUM) + (self.rating >= HARD)

    @property
    def difficulty(self) -> str:
        return (_("easy"), _("medium"), _("hard"))[self.level - 1]


@cache
def all_puzzles() -> dict[str, Puzzle]:
    """Return every puzzle that ships, by its id."""
    scripted = (
        Puzzle(task.slug, THEMES[theme], first_rating(task), script=task)
        for theme, tasks in SCRIPTED.items()
        for task in tasks
    )
    mined = (
        Puzzle(each.id, THEMES[each.theme], each.rating, each.position, each.goal, each.story)
        for each in read_records()
    )
    return {puzzle.id: puzzle for puzzle in (*scripted, *mined)}


@cache
def puzzles_of(theme: str) -> tuple[Puzzle, ...]:
    """Return the theme's puzzles, easiest first."""
    puzzles = (each for each in all_puzzles().values() if each.theme.slug == theme)
    return tuple(sorted(puzzles, key=lambda each: each.rating))


@cache
def puzzles_on(path: str) -> tuple[Puzzle, ...]:
    """Return the puzzles that the trainer picks from for a learner on this learning path.

    These are of the themes that the path's lessons prepare for.
    """
    return tuple(each for each in all_puzzles().values() if each.theme.is_on(path))


@lru_cache(maxsize=100)
def puzzle_of_the_day(day: date, rating: int = FIRST_RATING, path: str = "") -> Puzzle:
    """Return the day's puzzle for a learner with this rating and learning path.

    Of the puzzles near the rating, it is the one whose hash with the date is lowest, so that adding
    puzzles rarely changes it. Puzzles that any legal move solves are left out as too easy, and
    scripted ones as too familiar.
    """
    worthy = (each for each in puzzles_on(path) if each.goal not in ("", "legal"))
    near = nsmallest(DAILY_CHOICE, worthy, key=lambda each: abs(each.rating - rating))
    near.sort(key=lambda each: sha256(f"{day}/{each.id}".encode()).digest())
    return next(each for each in near if each.suits(path))
