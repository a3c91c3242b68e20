"""Every right answer to an exercise, as the engine finds and describes it."""

from collections.abc import Iterator

from game.engine.notation.typed import read_cards
from game.wording.advice import instruct
from game.wording.events import describe
from game.wording.marks import marks
from tutorial.tasks.content.quiz import Choose, Quiz, TapCards
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import all_attempts


def right_runs(task: Task) -> list[Run]:
    """Return each way to solve the task, with the other players' best replies."""
    return [tried.run for tried in all_attempts(task) if tried.outcome == "met"]


def tell_run(run: Run) -> str:
    """Return the learner's moves as instructions, with the replies between them."""
    return " ".join(
        instruct(step.before, step.move) if step.seat == run.seat else describe(step, run.seat)
        for step in run.steps
    )


def reasons_for(task: Task, runs: list[Run]) -> Iterator[str]:
    """Yield why these runs are right. A reason that several of them share is given once."""
    yield from dict.fromkeys(task.explain(run) if task.explain else str(task.why) for run in runs)


def in_words(quiz: Quiz, answer: str) -> str:
    """Return an answer to a question, given in canonical form, in words or as cards."""
    if isinstance(quiz, TapCards):
        return marks(read_cards(answer))
    return quiz.choices[answer] if isinstance(quiz, Choose) else answer
