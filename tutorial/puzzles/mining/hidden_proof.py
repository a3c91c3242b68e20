"""Prove that a puzzle's answer follows from what has been seen, and needs no guess."""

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

CLEARLY_LIKELIER = 8  # percentage points by which the best bid must beat the next


def certain_moves(goal: str, known: Knowledge) -> list[Move]:
    """Return the moves that meet a "counted" or "safe-house" goal wherever the unseen cards are."""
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
    """Return whether someone who counted no cards could go wrong, or would find no safe move."""
    start = known.story.position
    if goal == "counted":
        return all(clearing_values(apply(start, move).position) for move in answers)
    others = (move for move in legal_moves(start) if move not in answers)
    return any(pakka_house_made(Run(start).then(move)) for move in others)


def hidden_faults(goal: str, task: Task, answers: list[Move]) -> Iterator[str]:
    """Yield the faults that are particular to a puzzle with a goal from `HIDDEN_GOALS`."""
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
