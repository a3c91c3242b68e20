"""The lessons, in the order of their file names."""

from importlib import import_module
from pkgutil import iter_modules

from game.table.table import Shows
from tutorial.lessons.lesson import NOTHING_NEW, Lesson
from tutorial.tasks.content.task import Exercise

LESSONS: list[Lesson] = [
    import_module(f"{__name__}.{name}").LESSON
    for name in sorted(module.name for module in iter_modules(__path__))
]
LESSONS_BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}


def number_of(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def taught_by(lesson: Lesson) -> Shows:
    """Return the buttons and meters that have been introduced up to and including this lesson."""
    taught = NOTHING_NEW
    for earlier in LESSONS[: number_of(lesson)]:
        taught |= earlier.teaches
    return taught


def find_task(lesson_slug: str, task_slug: str) -> tuple[Lesson, Exercise]:
    lesson = LESSONS_BY_SLUG[lesson_slug]
    (task,) = (each for each in lesson.tasks if each.slug == task_slug)
    return lesson, task
