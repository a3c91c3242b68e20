"""Prove that a mined puzzle is sound and fair. A fault is a sentence of text."""

from collections.abc import Iterator
from hashlib import sha256

from game.bots.packed.floor import partner_of
from game.engine import legal_moves, write_move, write_position
from game.engine.cards import DECK, Cards
from game.engine.moves import Break, Build, Cement, HouseMove, Move
from game.engine.position import Position
from game.engine.sums import values_of
from tutorial.puzzles.hidden_tasks import BIDS, HIDDEN_GOALS
from tutorial.puzzles.mining.hidden_proof import hidden_faults
from tutorial.puzzles.named_goals import GOALS, PLAYED_OUT, capture_points, task_for
from tutorial.puzzles.records import Record
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content.endgames import outlook, worth
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task, tell
from tutorial.tasks.judging.checker import all_attempts, best_play_after, right_moves
from tutorial.tasks.judging.fairness import faults

CLEARLY_WORSE = 5  # points by which a wrong move must trail the best
GUESSABLE = "half of the legal moves are right, so a guess would do"
MOVE_NEEDED = {"building": Build, "cementing": Cement, "breaking": Break}


def identity(position: Position, goal: str) -> str:
    """Return a puzzle's id, which is a hash of what the learner sees.

    Puzzles that differ only in suits that score nothing get the same id.
    """

    def plain(cards: Cards) -> list[tuple[int, int]]:
        return sorted((card.value, position.rules.card_points(card)) for card in cards)

    if goal in BIDS:
        return sha256(repr((goal, values_of(position.hand))).encode()).hexdigest()[:8]
    hands = position.hands if goal in PLAYED_OUT else position.hands[:1]
    houses = [(house.value, house.owners, plain(house.cards)) for house in position.houses]
    seen = [list(map(plain, hands)), plain(position.floor), houses]
    return sha256(repr(seen).encode()).hexdigest()[:8]


def prove(record: Record) -> Iterator[str]:
    """Yield every fault in a mined puzzle. The puzzle is proved if there are none."""
    if record.theme not in THEMES or record.goal not in GOALS | HIDDEN_GOALS:
        yield "the theme or the goal is unknown"
        return
    told = tell(record.position, record.story)
    start = told.position
    if write_position(told.start) != record.position or start.turn != 0:
        yield "the position is not canonical, with seat 0 to move"
        return
    if record.id != identity(start, record.goal):
        yield "the id is not that of the position"
    task = task_for(record.position, record.goal, record.story)
    answers = right_moves(task, Run(start))
    if sorted(map(write_move, answers)) != sorted(record.answers):
        yield "the answers are not exactly the right first moves"
    if record.goal != "legal" and 2 * len(answers) >= len(legal_moves(start)):
        yield GUESSABLE
    if start.seats != THEMES[record.theme].seats:
        yield "the theme is for another number of players"
    if record.goal in HIDDEN_GOALS:
        yield from hidden_faults(record.goal, task, answers)
    else:
        yield from _theme_and_goal_faults(record, task, answers)
    if record.goal in ("best", "deduced"):
        yield from _near_misses(task)
    yield from faults(task)


def _theme_and_goal_faults(record: Record, task: Task, answers: list[Move]) -> Iterator[str]:
    """Yield each way in which the puzzle does not fit its theme or its goal."""
    start = task.start
    needed = MOVE_NEEDED.get(record.theme)
    if needed and not (record.goal == "best" and all(type(move) is needed for move in answers)):
        yield f"the best result does not need a {needed.__name__.lower()}"
    if any(start.later):
        yield "the answer could rest on cards that are still to come"
    if start.rules.scoring.has_satthi and 2 * max(map(len, start.taken)) <= len(DECK):
        yield "the larger pile is still to be settled, and the page does not count the piles"
    if record.theme == "feeding" and not all(feeds_partner(start, move) for move in answers):
        yield "the best result does not need the partner's house to be fed"
    if record.theme == "partners" and not all(_partner_scores(task, move) for move in answers):
        yield "the partner wins nothing in the best play"
    if record.goal not in PLAYED_OUT:
        if any(start.taken):
            yield "the answer could rest on piles that the page does not show"
    elif not start.whole_deck:
        yield "sukki is in play, but not all 52 cards are named"
    elif task.turns < 2:
        yield "an endgame needs two moves or more"
    if record.goal == "richest":
        best, *others = capture_points(start)
        if others and best - others[0] < CLEARLY_WORSE:
            yield "a wrong capture is nearly as rich"


def _near_misses(task: Task) -> Iterator[str]:
    """Yield a fault for each wrong move that loses fewer than `CLEARLY_WORSE` points."""
    for tried in all_attempts(task):
        if 0 < worth(task.start, 0) - outlook(tried.run) < CLEARLY_WORSE:
            yield f"{write_move(tried.latest[0].move)} loses under {CLEARLY_WORSE} points"


def feeds_partner(position: Position, move: Move) -> bool:
    """Return whether the move adds to a house that the player's partner owns."""
    house = position.house(move.new_value) if isinstance(move, HouseMove) else None
    return house is not None and position.partner_owns(house)


def _partner_scores(task: Task, move: Move) -> bool:
    """Return whether the partner scores in the best play that follows the move."""
    rest = best_play_after(task, Run(task.start).then(move))
    return any(step.points + step.bonus for step in rest if step.seat == partner_of(0))
