"""Play a task: apply the learner's moves, find the best replies, and decide the outcome."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.engine import legal_moves
from game.engine.events import Captured
from game.engine.moves import Bid, Break, Cement, Move
from game.engine.turn import Played
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Task


@dataclass(frozen=True, slots=True)
class Attempt:
    """The state of a task after some of the learner's moves and the replies to them."""

    run: Run
    outcome: Literal["open", "met", "missed"] = "open"
    latest: tuple[Played, ...] = ()  # the learner's last move and the replies to it
    # The run that met or failed the goal. None if the goal is open, or is only out of reach.
    judged: Run | None = None


@lru_cache(maxsize=1000)
def attempt(task: Task, moves: tuple[Move, ...] = ()) -> Attempt:
    """Play the learner's moves, with the other players' best replies, and return the outcome.

    Raises ValueError if the moves cannot be played in this task.
    """
    if not moves:
        return Attempt(Run(task.start))
    before = attempt(task, moves[:-1])
    if before.outcome != "open":
        raise ValueError("the task is over")
    run = moved = before.run.play(moves[-1:])
    verdict = _verdict(task, moved)
    if verdict is None or (not verdict and task.goal.outlook):
        while run.awaits_reply:
            run = _best_reply(task, run)
    elif not verdict and moved.awaits_reply:
        replied = _best_reply(task, moved)
        run = replied if punishes(replied.steps[-1]) else moved
    latest = run.steps[len(before.run.steps) :]
    for judged in (moved, run):
        if (verdict := _verdict(task, judged)) is not None:
            return Attempt(run, "met" if verdict else "missed", latest, judged)
    return Attempt(run, "open" if can_meet(task, run) else "missed", latest)


def right_moves(task: Task, run: Run) -> list[Move]:
    """Return the moves that can meet the goal whatever the opponents do, highest `reward` first."""
    runs = (run.then(move) for move in legal_moves(run.position))
    steps = [after.steps[-1] for after in runs if can_meet(task, after)]
    return [step.move for step in sorted(steps, key=reward, reverse=True)]


def best_play_after(task: Task, run: Run) -> tuple[Played, ...]:
    """Return the rest of the deal under perfect play, or no moves if the goal has no `outlook`."""
    rest = run
    while task.goal.outlook and not rest.position.over:
        rest = _best_reply(task, rest)
    return rest.steps[len(run.steps) :]


def solution(task: Task) -> Run:
    """Return one run that meets the goal against the best replies."""
    moves: tuple[Move, ...] = ()
    while (tried := attempt(task, moves)).outcome == "open":
        moves += (right_moves(task, tried.run)[0],)
    return tried.run


def all_attempts(task: Task, moves: tuple[Move, ...] = ()) -> Iterator[Attempt]:
    """Yield the attempt for each legal move at each point that the learner can reach."""
    for move in legal_moves(attempt(task, moves).run.position):
        tried = attempt(task, (*moves, move))
        yield tried
        if tried.outcome == "open":
            yield from all_attempts(task, (*moves, move))


def punishes(reply: Played) -> bool:
    """Return whether a reply captures, cements or breaks, and so shows what a mistake lost."""
    return isinstance(reply.move, Break | Cement) or isinstance(reply.events[0], Captured)


def _verdict(task: Task, run: Run) -> bool | None:
    """Return whether the goal is met, or None if that is not yet decided."""
    finished = run.position.over or len(run.own_steps) >= task.turns
    if task.goal.lost(run):
        return False
    if task.goal.after_replies:
        return task.goal.shortfall(run) is None if finished and not run.awaits_reply else None
    if run.steps and run.steps[-1].seat == run.seat and task.goal.shortfall(run) is None:
        return True
    return False if finished else None


def can_meet(task: Task, run: Run) -> bool:
    """Return whether the learner can meet the goal from here, whatever the opponents play."""
    if (verdict := _verdict(task, run)) is not None:
        return verdict
    if task.goal.needs_no_search:
        return True
    outcomes = (can_meet(task, run.then(move)) for move in legal_moves(run.position))
    return any(outcomes) if run.side_to_move else all(outcomes)


def _best_reply(task: Task, run: Run) -> Run:
    """Return the run with the next player's best move added.

    An opponent defeats the goal if they can, and a partner helps to meet it. `reward` breaks ties.
    """
    replies = (run.then(move) for move in legal_moves(run.position))
    goal, sign = task.goal, 1 if run.side_to_move else -1

    def merit(after: Run) -> tuple[object, ...]:
        in_reach = goal.needs_no_search or can_meet(task, after)
        worth = goal.outlook(after) if goal.outlook else 0
        return sign * in_reach, sign * worth, reward(after.steps[-1])

    return max(replies, key=merit)


def reward(step: Played) -> tuple[int, bool, bool, int]:
    """Return a sort key that is higher for a move that looks more natural.

    Points won come first, then a break, then a capture or a cement, then playing a cheap card.
    """
    move = step.move
    risked = 0 if isinstance(move, Bid) else step.before.rules.card_points(move.card)
    return step.points + step.bonus, isinstance(move, Break), punishes(step), -risked
