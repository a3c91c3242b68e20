"""Estimate a puzzle's initial rating. The features are measured, but their weights are guesses."""

from math import log2
from random import Random
from statistics import fmean

from game.bots import Bot, baselines, beginner, club
from game.engine import legal_moves
from game.engine.moves import Move
from game.wording.advice import things_moved
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import right_moves

BASE = 380
FOR_TWICE_THE_MOVES = 80
FOR_A_CARD_IN_HAND = 15
FOR_A_THING_MOVED = 55
FOR_A_FURTHER_MOVE = 150
FOR_HAVING_TO_COUNT = 200
FOR_A_MOVE_WATCHED = 30
FOR_THE_WHOLE_PANEL_FAILING = 300
PANEL: tuple[Bot, ...] = (baselines.greedy, beginner.choose, club.choose)


def first_rating(task: Task) -> int:
    """Return the rating that a puzzle has before anyone has tried it."""
    start = task.start
    moves, answers = legal_moves(start), right_moves(task, Run(start))
    return round(
        BASE
        + FOR_TWICE_THE_MOVES * log2(len(moves) / len(answers))
        + FOR_A_CARD_IN_HAND * len(start.hand)
        + FOR_A_THING_MOVED * len(things_moved(start, answers[0]))
        + FOR_A_FURTHER_MOVE * (task.turns - 1)
        + FOR_HAVING_TO_COUNT * task.lists_seen
        + FOR_A_MOVE_WATCHED * len(task.told.steps)
        + FOR_THE_WHOLE_PANEL_FAILING * _share_failing(task, answers)
    )


def _share_failing(task: Task, answers: list[Move]) -> float:
    """Return the fraction of the bots in `PANEL` that choose a wrong first move."""
    view = task.told.view(0)
    return fmean(bot(view, (), Random(0)) not in answers for bot in PANEL)
