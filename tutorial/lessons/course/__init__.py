"""The lessons, in the order of their file names."""

from importlib import import_module
from pkgutil import iter_modules

from game.table.table import Shows
from tutorial.lessons.lesson import NOTHING_NEW, Lesson

LESSONS: list[Lesson] = [
    import_module(f"{__name__}.{name}").LESSON
    for name in sorted(module.name for module in iter_modules(__path__))
]


def number_of(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def taught_by(lesson: Lesson) -> Shows:
    taught = NOTHING_NEW
    for earlier in LESSONS[: number_of(lesson)]:
        taught |= earlier.teaches
    return taught
