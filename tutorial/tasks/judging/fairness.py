"""Check that a task is fair, by the rules in docs/lessons.md. A fault is a sentence of text."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine import Refusal, legal_moves, read_move, write_move
from game.engine.events import Swept
from game.engine.houses import cements_without_value
from game.engine.legal import judge
from game.engine.moves import Bid, Move
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import Played, apply
from game.table.table import EVERYTHING, Shows
from tutorial.tasks.content.goals import leaves_no_seep
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import Attempt, all_attempts, attempt, punishes, right_moves
from tutorial.tasks.judging.hidden_cards import hidden_card_faults


def faults(task: Task, taught: Shows = EVERYTHING) -> Iterator[str]:
    """Yield the faults of any task, scripted or mined. `taught` is what the learner has met."""
    if not _hints_meet_the_goal(task):
        yield "following the hints does not meet the goal"
    if task.trap and not _fails(task, read_move(task.trap.mistake)):
        yield "the trap meets the goal"
    for tried in all_attempts(task):
        if taught != EVERYTHING:
            yield from _untaught(tried, taught)
        if tried.outcome == "missed":
            yield from _seep_not_made(task, tried)
        else:
            yield from _illegal_under_other_rules(task, tried.latest[0])
        if tried.outcome == "open" and not right_moves(task, tried.run):
            yield f"{write_move(tried.latest[0].move)} passes, and then no move does"
    yield from hidden_card_faults(task)


def scripted_faults(task: Task, taught: Shows = EVERYTHING) -> Iterator[str]:
    """Yield the faults of a hand-written task, which is held to a stricter standard.

    Its author chooses the opponent's cards, so in a one-move task each wrong move must also get a
    reply that punishes it.
    """
    yield from faults(task, taught)
    for tried in all_attempts(task):
        own, *replies = tried.latest
        if tried.outcome != "missed" or task.turns > 1 or own.position.turn == own.seat:
            continue
        if tried.run.position.over:
            yield f"{write_move(own.move)} fails, and the floor is then handed out unexplained"
        if not any(map(punishes, replies)):
            yield f"{write_move(own.move)} fails, and no reply punishes it"


def _hints_meet_the_goal(task: Task) -> bool:
    moves: tuple[Move, ...] = ()
    while (tried := attempt(task, moves)).outcome == "open":
        if not (right := right_moves(task, tried.run)):
            return False
        moves += (right[0],)
    return tried.outcome == "met"


def _fails(task: Task, move: Move) -> bool:
    """Return whether this first move is illegal or misses the goal."""
    refused = isinstance(judge(task.start, move), Refusal)
    return refused or attempt(task, (move,)).outcome == "missed"


def _is_seep(step: Played) -> bool:
    return any(isinstance(event, Swept) for event in step.events)


def _untaught(tried: Attempt, taught: Shows) -> Iterator[str]:
    """Yield a fault for each kind of move, or possible seep, that has not been taught yet."""
    for step in tried.latest:
        if not isinstance(step.move, Bid) and Shows[type(step.move).__name__.upper()] not in taught:
            yield f"{write_move(step.move)} is of a kind not yet taught"
    own = tried.latest[0]
    steps = [own, *(apply(own.position, reply) for reply in legal_moves(own.position))]
    if Shows.SEEPS not in taught and any(map(_is_seep, steps)):
        yield f"a seep is possible with or after {write_move(own.move)}"


def _illegal_under_other_rules(task: Task, step: Played) -> Iterator[str]:
    """Yield a fault if a right move would be illegal under other common rules."""
    if cements_without_value(step.before, step.move):
        yield f"{write_move(step.move)} passes, and cements without holding the value"
    for rules in () if task.house_rule else (PUNJABI, CLASSIC):
        if judge(replace(step.before, rules=rules), step.move) != step.move:
            yield f"{write_move(step.move)} passes, and is not legal under {rules.preset}"


def _seep_not_made(task: Task, tried: Attempt) -> Iterator[str]:
    """Yield a fault if a move fails for leaving a seep, but the opponent then makes none."""
    if tried.judged is None:
        return
    own, *replies = tried.latest
    called_unsafe = task.goal.shortfall(tried.judged) == leaves_no_seep().shortfall(tried.judged)
    if called_unsafe and not any(map(_is_seep, replies)):
        yield f"{write_move(own.move)} leaves a seep that the opponent cannot make"
