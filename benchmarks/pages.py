"""Timing each kind of request and an empty view, in turn, so that noise falls on all alike."""

from collections import defaultdict
from statistics import median

from benchmarks.crowd import Site, table_of_four
from benchmarks.learner import Answer, Learner
from game.engine.moves import Move
from game.play.stored.point_of_view import Phase
from game.table.selection import fields_for
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.models import Solver
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import right_moves

EMPTY = "empty view"
WARM_UP = 100  # rounds that are not counted


def time_requests(learner: Learner, rounds: int) -> dict[str, list[Answer]]:
    waiting = table_of_four(Site(learner.connection.port), rounds=0)[0]
    poll = f"{waiting.game}?since={waiting.pov.baazi.revision}&seen=0"
    stranger = Learner(learner.connection.port)  # with no player to look up
    answers: dict[str, list[Answer]] = defaultdict(list)
    tasks = _one_move_tasks(learner.language)
    for number in range(-WARM_UP, rounds):
        address, move = tasks[number % len(tasks)]
        timed = {
            EMPTY: stranger.get("/empty/"),
            "empty poll": waiting.get(poll, htmx=True),
            "lesson page": learner.get(address),
            "checked task": learner.post(address, **fields_for(move)),
            "game round": _round(learner),
            "next puzzle": _next_puzzle(learner),
        }
        for name, answer in timed.items() if number >= 0 else ():
            answers[name].append(answer)
    return answers


def report(answers: dict[str, list[Answer]]) -> list[str]:
    medians = {name: median(each.seconds for each in found) for name, found in answers.items()}
    return [
        f"{name:14}{1000 * seconds:6.2f} ms {seconds / medians[EMPTY]:5.1f} x"
        f"   at most {max(each.size for each in answers[name]) / 1000:4.1f} KB"
        for name, seconds in medians.items()
    ]


def _one_move_tasks(language: str) -> list[tuple[str, Move]]:
    return [
        (f"/{language}/lessons/{lesson.slug}/{task.slug}/", right_moves(task, Run(task.start))[0])
        for lesson in LESSONS
        for task in lesson.tasks
        if isinstance(task, Task) and task.turns == 1
    ]


def _round(learner: Learner) -> Answer:
    """Play until a round is timed: the learner's move, its check for a warning, and the reply."""
    while True:
        phase, answer = learner.step(bot="club")
        if phase is Phase.YOUR_TURN and 'name="warned" value=""' in answer.html:
            return answer


def _next_puzzle(learner: Learner) -> Answer:
    """Ask for the next puzzle, after forgetting the last so that a new one has to be chosen."""
    Solver.objects.filter(player=learner.pov.baazi.player_id).update(unfinished="")
    return learner.post(f"/{learner.language}/puzzles/", htmx=False)
