"""The `showtask` command, which prints an exercise's answer, or the outcome of each first move."""

from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.engine import legal_moves, write_move
from game.wording.marks import plain
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.tasks.content.task import Exercise, Inference, Question, Task
from tutorial.tasks.judging.checker import attempt


class Command(BaseCommand):
    help = "For authors: each first move in a task, with its outcome and the reply to it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("key", help="the start of a key: lesson/sums/ or puzzle/seep-1")

    def handle(self, *args: Any, key: str, **options: Any) -> None:
        exercises = {lesson.key(task): task for lesson in LESSONS for task in lesson.tasks}
        exercises |= {puzzle.key: puzzle.task for puzzle in all_puzzles().values()}
        chosen = {name: each for name, each in exercises.items() if name.startswith(key)}
        if not chosen:
            raise CommandError(f"no task's key starts with {key!r}")
        for name, exercise in chosen.items():
            self.stdout.write(f"{name}: {exercise.position}")
            self._show(exercise)

    def _show(self, exercise: Exercise) -> None:
        if isinstance(exercise, Question | Inference):
            quiz = exercise.quiz()
            self.stdout.write(f"  {quiz.answer}: {plain(quiz.working)}")
        elif isinstance(exercise, Task):
            for move in legal_moves(exercise.start):
                tried = attempt(exercise, (move,))
                moves = " -> ".join(write_move(step.move) for step in tried.latest)
                self.stdout.write(f"  {tried.outcome:6} {moves}")
