"""Every puzzle, by theme."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tutorial.puzzles.scripted import cementing, forced_capture, seep
from tutorial.tasks.task import Task, Text


@dataclass(frozen=True, slots=True)
class Theme:
    slug: str
    title: Text
    about: Text
    lesson: str  # the one that prepares for its first puzzles
    tasks: tuple[Task, ...]


@dataclass(frozen=True, slots=True)
class Puzzle:
    theme: Theme
    number: int
    task: Task

    @property
    def key(self) -> str:
        return f"puzzle/{self.task.slug}"

    @property
    def address(self) -> str:
        return reverse("puzzle", args=[self.task.slug])

    @property
    def difficulty(self) -> Text:
        return _("easy") if self.number <= 3 else _("medium") if self.number <= 7 else _("hard")


THEMES = (
    Theme(
        "forced-capture",
        _("Forced capture"),
        _("When a card can take, nothing may be thrown. Find the capture, or turn it to your use."),
        "throwing",
        forced_capture.TASKS,
    ),
    Theme(
        "seep",
        _("Seep"),
        _("Clear the floor with one card, or leave your opponent no way to stop you."),
        "seep",
        seep.TASKS,
    ),
    Theme(
        "cementing",
        _("Cementing"),
        _("Make a house pakka before it is broken, and fill it with points."),
        "cementing",
        cementing.TASKS,
    ),
)
PUZZLES = [
    Puzzle(theme, number, task) for theme in THEMES for number, task in enumerate(theme.tasks, 1)
]
