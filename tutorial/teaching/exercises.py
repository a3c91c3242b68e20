"""Finding a lesson's task or a puzzle from the key that its progress is saved under."""

from typing import NamedTuple

from game.table.table import Shows
from tutorial.lessons.course import find_task, taught_by
from tutorial.puzzles.catalogue import PUZZLE_SHOWS, all_puzzles
from tutorial.tasks.content.task import Exercise


class Found(NamedTuple):
    task: Exercise
    shows: Shows


def exercise_for(key: str) -> Found:
    """Return the exercise with that key, and the parts of the table that its page shows."""
    kind, *names = key.split("/")
    if kind == "puzzle":
        return Found(all_puzzles()[names[0]].task, PUZZLE_SHOWS)
    lesson, task = find_task(*names)
    return Found(task, taught_by(lesson))
