"""Every puzzle that ships, scripted and mined."""

from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.rules import PUNJABI
from tutorial.puzzles.difficulty import first_rating
from tutorial.puzzles.named_goals import task_for
from tutorial.puzzles.records import read_records
from tutorial.puzzles.scripted import cementing, forced_capture, prompts, seep
from tutorial.puzzles.themes import THEMES, Theme
from tutorial.tasks.content.task import Task

SCRIPTED = {
    "forced-capture": forced_capture.TASKS,
    "seep": seep.TASKS,
    "cementing": cementing.TASKS,
}
MEDIUM, HARD = 850, 1200


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    theme: Theme
    rating: int
    position: str = ""
    goal: str = ""  # the name of a mined puzzle's goal
    script: Task | None = None

    @property
    def task(self) -> Task:
        return self.script or task_for(self.position, self.goal)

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

    @property
    def level(self) -> int:
        return 1 + (self.rating >= MEDIUM) + (self.rating >= HARD)

    @property
    def difficulty(self) -> str:
        return (_("easy"), _("medium"), _("hard"))[self.level - 1]


@cache
def all_puzzles() -> dict[str, Puzzle]:
    scripted = (
        Puzzle(task.slug, THEMES[theme], first_rating(task), script=task)
        for theme, tasks in SCRIPTED.items()
        for task in tasks
    )
    mined = (
        Puzzle(each.id, THEMES[each.theme], each.rating, each.position, each.goal)
        for each in read_records()
    )
    return {puzzle.id: puzzle for puzzle in (*scripted, *mined)}


@cache
def puzzles_of(theme: str) -> tuple[Puzzle, ...]:
    """Easiest first. With no theme, those of the first course: any other is asked for."""
    puzzles = (
        each
        for each in all_puzzles().values()
        if (each.theme.slug == theme if theme else each.theme.rules == PUNJABI)
    )
    return tuple(sorted(puzzles, key=lambda each: each.rating))


@lru_cache(maxsize=3)
def puzzle_of_the_day(day: date) -> Puzzle:
    """The middling one whose hash with the date is least, so new puzzles rarely change it."""
    middling = (each for each in puzzles_of("") if MEDIUM <= each.rating < HARD)
    return min(middling, key=lambda each: sha256(f"{day}/{each.id}".encode()).digest())
