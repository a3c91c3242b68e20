"""Which puzzle comes next, and what a try changes."""

from datetime import date, timedelta
from random import Random

from django.db import transaction

from game.players.models import Player
from tutorial.puzzles.catalogue import Puzzle, all_puzzles, puzzles_of
from tutorial.puzzles.models import FirstTry, Solver
from tutorial.puzzles.own import find_puzzle, own_puzzles
from tutorial.puzzles.rating import fitting, rated

GAPS = (1, 3, 7, 21)  # days; after the last, a puzzle that was missed is left alone

chooser = Random()


def solver_of(player: Player | None) -> Solver:
    """Unsaved, for someone who has tried no puzzle."""
    return Solver.objects.filter(player=player).first() or Solver(player=player)


def streak_on(solver: Solver, today: date) -> int:
    alive = solver.last_solved_on and (today - solver.last_solved_on).days <= 1
    return solver.streak if alive else 0


@transaction.atomic
def serve(player: Player, today: date, theme: str = "") -> Solver:
    """Keep the unfinished puzzle, or else pick one that is due, the player's own, or a new one."""
    player.lock()
    solver = solver_of(player)
    tried = dict(player.first_tries.values_list("puzzle", "due"))
    due = sorted((day, each) for each, day in tried.items() if day and day <= today)
    own = {each.id: each for each in own_puzzles(player)}
    ids = [
        solver.unfinished,
        *(each for _day, each in due),
        *(each for each in own if each not in tried),
    ]
    waiting = filter(None, (all_puzzles().get(each) or own.get(each) for each in ids))
    puzzle = next((each for each in waiting if theme in ("", each.theme.slug)), None)
    if puzzle is None:
        puzzle = fitting(
            solver.rating,
            puzzles_of(theme),
            lambda each: each.id not in tried and not each.script,
            chooser,
        )
    if puzzle.id != solver.unfinished:
        solver.unfinished, solver.unfinished_place = puzzle.id, ""
    solver.save()
    return solver


def due_puzzles(player: Player | None, today: date) -> list[Puzzle]:
    """Those that were missed and have come back, the longest waiting first."""
    due = FirstTry.objects.filter(player=player, due__lte=today).order_by("due", "puzzle")
    found = (find_puzzle(player, each) for each in due.values_list("puzzle", flat=True))
    return [puzzle for puzzle in found if puzzle]


def keep_place(player: Player, puzzle: Puzzle, query: str) -> None:
    Solver.objects.filter(player=player, unfinished=puzzle.id).update(unfinished_place=query)


@transaction.atomic
def record_miss(player: Player, puzzle: Puzzle, today: date, *, finished: bool) -> bool:
    """A wrong move, or a hint. It answers whether the rating moved."""
    player.lock()
    solver = solver_of(player)
    first, rated = _first_try(solver, puzzle, right=False)
    _come_back(first, today, GAPS[0])
    _save(solver, puzzle, finished)
    return rated


@transaction.atomic
def record_solved(player: Player, puzzle: Puzzle, today: date) -> bool:
    """It answers whether the rating moved."""
    player.lock()
    solver = solver_of(player)
    first, rated = _first_try(solver, puzzle, right=True)
    if first.due and first.due <= today:  # a miss today has already put it off until tomorrow
        _come_back(first, today, next((gap for gap in GAPS if gap > first.gap), 0))
    if solver.last_solved_on != today:
        solver.streak, solver.last_solved_on = streak_on(solver, today) + 1, today
    _save(solver, puzzle, finished=True)
    return rated


def _first_try(solver: Solver, puzzle: Puzzle, right: bool) -> tuple[FirstTry, bool]:
    """The first try, and whether it is this one. Only that moves the rating."""
    if earlier := solver.player.first_tries.filter(puzzle=puzzle.id).first():
        return earlier, False
    before = round(solver.rating)
    solver.rating, solver.doubt = rated(solver.rating, solver.doubt, puzzle, right)
    first = solver.player.first_tries.create(
        puzzle=puzzle.id,
        theme=puzzle.theme.slug,
        right=right,
        rating_change=round(solver.rating) - before,
        rating_after=round(solver.rating),
    )
    return first, True


def _come_back(first: FirstTry, today: date, gap: int) -> None:
    first.gap, first.due = gap, today + timedelta(gap) if gap else None
    first.save()


def _save(solver: Solver, puzzle: Puzzle, finished: bool) -> None:
    if finished and solver.unfinished == puzzle.id:
        solver.unfinished = solver.unfinished_place = ""
    solver.save()
