"""A puzzle's rating, from what makes it hard. The weights are a judgement, not a measurement."""

from math import log2

from game.engine import legal_moves
from game.engine.turn import apply
from game.wording.advice import things_moved
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import reward, right_moves

BASE = 380
FOR_TWICE_THE_MOVES = 80
FOR_A_CARD_IN_HAND = 15
FOR_A_THING_MOVED = 55
FOR_A_FURTHER_MOVE = 150
FOR_GREED_FAILING = 200


def first_rating(task: Task) -> int:
    start = task.start
    moves, answers = legal_moves(start), right_moves(task, Run(start))
    greedy = max(moves, key=lambda move: reward(apply(start, move)))
    return round(
        BASE
        + FOR_TWICE_THE_MOVES * log2(len(moves) / len(answers))
        + FOR_A_CARD_IN_HAND * len(start.hand)
        + FOR_A_THING_MOVED * len(things_moved(start, answers[0]))
        + FOR_A_FURTHER_MOVE * (task.turns - 1)
        + FOR_GREED_FAILING * (greedy not in answers)
    )
