"""Choose a player's next puzzle, and record their tries. Days are in the active time zone."""

from itertools import takewhile
from random import Random

from django.db import transaction
from django.utils.timezone import localdate

from game.players.models import Path, Player
from game.players.timestamps import timestamp_after
from game.table.moments import Moment, right_in_a_row
from tutorial.puzzles.catalogue import (
    Puzzle,
    all_puzzles,
    puzzle_of_the_day,
    puzzles_of,
    puzzles_on,
)
from tutorial.puzzles.models import (
    FIRST_RATING,
    LONGEST_PLACE,
    FirstTry,
    PuzzleRating,
    Solver,
)
from tutorial.puzzles.own import find_puzzles, own_puzzles
from tutorial.puzzles.rating import Rating, after_a_contest, pick_puzzle, rated

GAPS = (1, 3, 7, 21)  # days between repeats of a missed puzzle; after the last it is not repeated
RUNS = (3, 5, 10, 15, 20, 30, 50)  # the numbers of right answers in a row that are celebrated
FIRST_PUZZLES = ("seep-1", "seep-2")  # these need only adding up, and suit any rules
RATING_STEP = 100  # learners on one path whose ratings round alike share a puzzle of the day

chooser = Random()


def solver_of(player: Player | None) -> Solver:
    """Return the player's `Solver`, or a new, unsaved one if they have none."""
    return Solver.objects.filter(player=player).first() or Solver(player=player)


@transaction.atomic
def serve(player: Player, theme: str = "") -> Solver:
    """Choose the player's next puzzle, store it as `unfinished`, and return their `Solver`.

    `theme`, if given, limits the choice.
    """
    solver = _locked_solver(player)
    puzzle = _waiting(player, solver, theme) or _pick(player, solver, theme, chooser)
    if puzzle.id != solver.unfinished:
        solver.unfinished, solver.unfinished_place = puzzle.id, ""
    solver.save()
    return solver


def upcoming(player: Player | None) -> Puzzle:
    """Return the puzzle that is waiting for the player, or else a new one. Nothing is stored."""
    return (player and _waiting(player, solver_of(player), "")) or new_puzzle(player)


def new_puzzle(player: Player | None) -> Puzzle:
    """Return an untried puzzle near the player's rating. It is the same until they try another."""
    solver, tried = solver_of(player), _tried(player)
    if len(tried) < len(FIRST_PUZZLES) and not (player and player.path == Path.BETTER):
        return next(all_puzzles()[each] for each in FIRST_PUZZLES if each not in tried)
    return _pick(player, solver, "", Random(f"{solver.player_id}/{len(tried)}"))


def _waiting(player: Player, solver: Solver, theme: str) -> Puzzle | None:
    """Return the unfinished puzzle, one that is due again, or an untried one from their games."""
    tried = _tried(player)
    own = {each.id: each for each in own_puzzles(player)}
    ids = [solver.unfinished, *_due(player), *(each for each in own if each not in tried)]
    waiting = filter(None, (all_puzzles().get(each) or own.get(each) for each in ids))
    return next((each for each in waiting if theme in ("", each.theme.slug)), None)


def _pick(player: Player | None, solver: Solver, theme: str, random: Random) -> Puzzle:
    """Pick a puzzle near the solver's rating, from the theme or else from the player's path."""
    tried, path = _tried(player), player.path if player and not theme else ""
    return pick_puzzle(
        solver.rating,
        puzzles_of(theme) if theme else puzzles_on(path),
        dict(PuzzleRating.objects.values_list("puzzle", "rating")),
        lambda each: each.id not in tried and not each.script,
        random,
        path,
    )


def _tried(player: Player | None) -> set[str]:
    return set(FirstTry.objects.filter(player=player).order_by().values_list("puzzle", flat=True))


def daily_puzzle(player: Player | None) -> Puzzle:
    """Return the player's puzzle of the day.

    It is chosen by the rating that they began the day with, so that solving does not change it.
    """
    today = localdate()
    earlier = FirstTry.objects.filter(player=player, at__date__lt=today).last() if player else None
    rating = earlier.rating_after if earlier else FIRST_RATING
    return puzzle_of_the_day(
        today, round(rating / RATING_STEP) * RATING_STEP, player.path if player else ""
    )


def due_puzzles(player: Player | None) -> list[Puzzle]:
    """Return the missed puzzles that are due to be repeated, the longest overdue first."""
    return find_puzzles(player, _due(player))


def keep_place(player: Player, puzzle: Puzzle, query: str) -> None:
    """Store the player's place in the puzzle, as a query string, if it is their unfinished one."""
    if len(query) <= LONGEST_PLACE:
        Solver.objects.filter(player=player, unfinished=puzzle.id).update(unfinished_place=query)


@transaction.atomic
def record_miss(player: Player, puzzle: Puzzle, *, finished: bool) -> bool:
    """Record a wrong move or a hint, and return whether it was a first try, and so was rated."""
    solver = _locked_solver(player)
    first, is_new = _first_try(solver, puzzle, right=False)
    _schedule_repeat(first, GAPS[0])
    _save(solver, puzzle, finished)
    return is_new


@transaction.atomic
def record_solved(player: Player, puzzle: Puzzle) -> bool:
    """Record a right answer, and return whether it was a first try, and so was rated."""
    solver = _locked_solver(player)
    first, is_new = _first_try(solver, puzzle, right=True)
    if first.due and first.due <= localdate():  # a miss today has put it off until tomorrow
        _schedule_repeat(first, next((gap for gap in GAPS if gap > first.gap), 0))
    _save(solver, puzzle, finished=True)
    return is_new


def run_moment(player: Player) -> Moment | None:
    """Return the celebration, if any, of the player's latest run of right first tries."""
    tries = player.first_tries.order_by("-at").values_list("right", flat=True)
    run = len(list(takewhile(bool, tries[: RUNS[-1] + 1])))
    return right_in_a_row(run) if run in RUNS else None


def _locked_solver(player: Player) -> Solver:
    """Lock the player's row, and return their `Solver` with its `changed` timestamp advanced."""
    player.lock()
    solver = solver_of(player)
    solver.changed = timestamp_after(solver.changed)
    return solver


def _due(player: Player | None) -> list[str]:
    returning, today = FirstTry.objects.filter(player=player, gap__gt=0), localdate()
    days = ((each.due, each.puzzle) for each in returning.only("puzzle", "gap", "scheduled"))
    return [
        puzzle for _day, puzzle in sorted((day, each) for day, each in days if day and day <= today)
    ]


def _first_try(solver: Solver, puzzle: Puzzle, right: bool) -> tuple[FirstTry, bool]:
    """Return the player's first try at the puzzle, and whether it was created by this call.

    Only a new first try changes the ratings of the player and the puzzle.
    """
    if earlier := FirstTry.objects.filter(player=solver.player_id, puzzle=puzzle.id).first():
        return earlier, False
    before = solver.whole_rating
    puzzle_rating = _rate_the_puzzle(puzzle, Rating(solver.rating, solver.deviation), right)
    solver.rating, solver.deviation = rated(solver.rating, solver.deviation, puzzle_rating, right)
    first = FirstTry.objects.create(
        player_id=solver.player_id,
        puzzle=puzzle.id,
        theme=puzzle.theme.slug,
        right=right,
        rating_change=solver.whole_rating - before,
        rating_after=solver.whole_rating,
        at=timestamp_after(solver.changed),
    )
    solver.changed = first.at
    return first, True


def _rate_the_puzzle(puzzle: Puzzle, solver: Rating, right: bool) -> float:
    """Update the puzzle's rating with this try, and return the rating that it had before."""
    if puzzle.id not in all_puzzles():  # nobody else tries a player's own puzzle
        return puzzle.rating
    rows = PuzzleRating.objects.select_for_update()
    row, _is_new = rows.get_or_create(puzzle=puzzle.id, defaults={"rating": puzzle.rating})
    before = Rating(row.rating, row.deviation)
    row.rating, row.deviation = after_a_contest(solver, before, right)[1]
    row.save()
    return before.rating


def _schedule_repeat(first: FirstTry, gap: int) -> None:
    first.gap, first.scheduled = gap, timestamp_after(first.scheduled)
    first.save()


def _save(solver: Solver, puzzle: Puzzle, finished: bool) -> None:
    """Save the solver, forgetting its unfinished puzzle if that is the one just `finished`."""
    if finished and solver.unfinished == puzzle.id:
        solver.unfinished = solver.unfinished_place = ""
    solver.save()
