"""Every lesson task and puzzle, by its key."""

from game.table.table import EVERYTHING
from tutorial.lessons.course import LESSONS, taught_by
from tutorial.puzzles.catalogue import SCRIPTED
from tutorial.puzzles.records import read_records
from tutorial.tasks.content.quiz import Choose, TapCards
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import solution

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


def answer(visitor, quiz):
    if isinstance(quiz, Choose):
        return visitor.press(quiz.answer)
    if isinstance(quiz, TapCards):
        return visitor.press("check", floor=list(map(str, quiz.right)))
    return visitor.press("check", number=quiz.answer)


def solve(visitor, exercise):
    """Solve the exercise that is on the visitor's screen."""
    if not isinstance(exercise, Task):
        return answer(visitor, exercise.quiz())
    for step in solution(exercise).own_steps:
        visitor.play(step.move)
    return visitor
