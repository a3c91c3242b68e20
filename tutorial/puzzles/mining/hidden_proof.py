"""Proving that a puzzle's answer follows from what has been seen, and is no guess."""

from collections.abc import Iterator

from game.engine import legal_moves
from game.engine.captures import clearing_values
from game.engine.moves import Move
from game.engine.turn import apply
from tutorial.puzzles.hidden_tasks import BIDS
from tutorial.tasks.content.bids import house_chances
from tutorial.tasks.content.hidden_goals import pakka_house_made
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.other_deals import FEW_UNSEEN

CLEARLY_LIKELIER = 8  # floors in 100


def certain_moves(goal: str, known: Knowledge) -> list[Move]:
    """Under `counted` and `safe-house`: the moves that meet it wherever the unseen cards are."""
    start = known.story.position
    if goal == "counted":
        return [
            move
            for move in legal_moves(start)
            if not any(known.may_hold(1, v) for v in clearing_values(apply(start, move).position))
        ]
    opponents = range(1, start.seats, 2)
    return [
        move
        for move in legal_moves(start)
        if (house := pakka_house_made(Run(start).then(move)))
        and not any(known.may_hold(seat, house.value) for seat in opponents)
    ]


def needs_a_count(goal: str, known: Knowledge, answers: list[Move]) -> bool:
    """Whether someone who counted nothing could go wrong, or find no safe move."""
    start = known.story.position
    if goal == "counted":
        return all(clearing_values(apply(start, move).position) for move in answers)
    others = (move for move in legal_moves(start) if move not in answers)
    return any(pakka_house_made(Run(start).then(move)) for move in others)


def hidden_faults(goal: str, task: Task, answers: list[Move]) -> Iterator[str]:
    known = task.known
    if goal in BIDS:
        best, *others = sorted(house_chances(task.start.hand, goal == "pakka-bid").values())[::-1]
        if task.start.rules.opening != "four":
            yield "the opening would be made with cards that are still to be dealt"
        if others and best - others[0] < CLEARLY_LIKELIER:
            yield "another bid is nearly as good"
        return
    if not task.start.whole_deck:
        yield "not all 52 cards are named, so they cannot be counted"
    if goal == "deduced":
        if len(known.unseen) > FEW_UNSEEN:
            yield "too many cards are unseen to try every way that they could lie"
    elif set(answers) != set(certain_moves(goal, known)):
        yield "the moves that pass are not those that are certain to"
    elif not needs_a_count(goal, known, answers):
        yield "it can be solved without counting"
