"""What makes a task fair. docs/lessons.md has the reasons."""

from dataclasses import replace

from game.engine import Refusal, legal_moves, read_move, write_move
from game.engine.events import Swept
from game.engine.legal import judge
from game.engine.moves import Bid, Cement
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import apply
from game.table.table import EVERYTHING, Shows
from tutorial.tasks.checker import attempt, punishes, right_moves
from tutorial.tasks.goals import sweepers


def every_try(task, moves=()):
    """Each legal move at each point that the learner can reach, with what comes of it."""
    for move in legal_moves(attempt(task, moves).run.position):
        tried = attempt(task, (*moves, move))
        yield tried
        if tried.outcome == "open":
            yield from every_try(task, (*moves, move))


def follow_hints(task):
    moves = ()
    while (tried := attempt(task, moves)).outcome == "open":
        right = right_moves(task, tried.run)
        if not right:
            return "stuck"
        moves += (right[0],)
    return tried.outcome


def trap_fails(task):
    mistake = read_move(task.trap.mistake)
    refused = isinstance(judge(task.start, mistake), Refusal)
    return refused or attempt(task, (mistake,)).outcome == "missed"


def is_seep(step):
    return any(isinstance(event, Swept) for event in step.events)


def untaught(tried, taught):
    for step in tried.latest:
        if not isinstance(step.move, Bid) and Shows[type(step.move).__name__.upper()] not in taught:
            yield f"{write_move(step.move)} is of a kind not yet taught"
    own = tried.latest[0]
    steps = [own, *(apply(own.position, reply) for reply in legal_moves(own.position))]
    if Shows.SEEPS not in taught and any(map(is_seep, steps)):
        yield f"a seep is possible with or after {write_move(own.move)}"


def not_at_every_table(task, step):
    move = step.move
    if isinstance(move, Cement) and not step.before.holds(move.value, move.card):
        yield f"{write_move(move)} passes, and cements without holding the value"
    for rules in () if task.house_rule else (PUNJABI, CLASSIC):
        if judge(replace(step.before, rules=rules), move) != move:
            yield f"{write_move(move)} passes, and is not legal under {rules.preset}"


def unpunished(task, tried):
    own, *replies = tried.latest
    if tried.run.position.over and not task.goal.patient and task.turns == 1:
        yield f"{write_move(own.move)} fails, and the deal ends, which clears the floor unexplained"
    if own.position.turn == own.seat or own.position.over:
        return
    if "can clear" in ((tried.judged and task.goal.shortfall(tried.judged)) or ""):
        if not (sweepers(own.position, own.seat) and any(map(is_seep, replies))):
            yield f"{write_move(own.move)} leaves a seep that the opponent cannot make"
    elif task.turns == 1 and not any(map(punishes, replies)):
        yield f"{write_move(own.move)} fails, and no reply punishes it"


def faults(task, taught=EVERYTHING):
    if follow_hints(task) != "met":
        yield "following the hints does not meet the goal"
    if task.trap and not trap_fails(task):
        yield "the trap meets the goal"
    for tried in every_try(task):
        yield from untaught(tried, taught)
        if tried.outcome == "missed":
            yield from unpunished(task, tried)
        else:
            yield from not_at_every_table(task, tried.latest[0])
