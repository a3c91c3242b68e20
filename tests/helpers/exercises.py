"""Every lesson task and puzzle, by its key."""

from game.table.table import EVERYTHING
from tutorial.lessons.course import LESSONS, taught_by
from tutorial.puzzles.catalogue import SCRIPTED
from tutorial.puzzles.records import read_records

EXERCISES = {
    lesson.key(task): (task, taught_by(lesson)) for lesson in LESSONS for task in lesson.tasks
} | {f"puzzle/{task.slug}": (task, EVERYTHING) for tasks in SCRIPTED.values() for task in tasks}


def keys_of(kind):
    return [key for key, (exercise, _) in EXERCISES.items() if isinstance(exercise, kind)]


def address_of(key, language):
    kind, rest = key.split("/", 1)
    return f"/{language}/{kind}s/{rest}/" + "?watched=1" * bool(EXERCISES[key][0].story)


def of_theme(theme):
    return [record for record in read_records() if record.theme == theme]
