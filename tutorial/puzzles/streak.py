"""Count streaks: days in a row with a solved puzzle, by the learner's clock, and right answers."""

from collections.abc import Iterable
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from django.utils.timezone import get_current_timezone_name, now

from game.players.models import Player
from game.players.timestamps import to_milliseconds
from game.players.zones import zone_named
from game.table.moments import Moment, days_in_a_row, right_in_a_row
from tutorial.puzzles.models import SolvingDay

RUNS = (3, 5, 10, 15, 20, 30, 50)  # the numbers of right answers in a row that are celebrated
LONGEST_RUN = RUNS[-1] + 1


class Solve(NamedTuple):
    """The time at which a puzzle was solved, and the learner's time zone then."""

    at: datetime
    zone: str


def streak_of(player: Player | None) -> int:
    """Return the length in days of the player's current streak."""
    rows = SolvingDay.objects.filter(player=player).values_list("at", "zone")
    return streak_now(map(Solve._make, rows))


def streak_moment(player: Player, puzzle: str, since: datetime) -> Moment | None:
    """Return the celebration, if any, that the player has earned by solving this puzzle.

    It is for a longer streak of days, or else for a run of right first tries. Only what was
    recorded at or after `since` can earn one.
    """
    solves = list(map(Solve._make, player.solving_days.values_list("at", "zone")))
    days = streak_now(solves)
    if days > 1 and solves[-1].at >= since and latest_run(solves[:-1])[0] < days:
        return days_in_a_row(days)
    tries = player.first_tries.order_by("-at").values_list("puzzle", "at", "right")
    run = list(takewhile(lambda each: each[2], tries[:LONGEST_RUN]))
    just_tried = run and run[0][0] == puzzle and run[0][1] >= since
    return right_in_a_row(len(run)) if just_tried and len(run) in RUNS else None


def streak_now(solves: Iterable[Solve]) -> int:
    """Return the length in days of the latest streak, or 0 if it has lapsed."""
    count, last = latest_run(solves)
    return 0 if last is None or _lapsed(last, _solve_now()) else count


def latest_run(solves: Iterable[Solve]) -> tuple[int, Solve | None]:
    """Return the latest streak's length in days and its last solve, given solves oldest first."""
    count, counted, last = 0, None, None
    for solve in solves:
        if last is None or counted is None or _lapsed(last, solve):
            count, counted = 1, solve
        elif _days_between(counted, solve, solve.zone):
            count, counted = count + 1, solve
        last = solve
    return count, last


def count_today(player: Player) -> None:
    """Store a `SolvingDay` for now, unless the latest is from today and in the same time zone."""
    last, solve = player.solving_days.last(), _solve_now()
    if not last or last.zone != solve.zone or _days_between(Solve(last.at, ""), solve, solve.zone):
        player.solving_days.get_or_create(**solve._asdict())


def _solve_now() -> Solve:
    return Solve(to_milliseconds(now()), get_current_timezone_name())


def _lapsed(last: Solve, solve: Solve) -> bool:
    """Return whether a whole day was missed between two solves.

    It must have been missed in both time zones, so that travelling never breaks a streak.
    """
    return all(_days_between(last, solve, zone) > 1 for zone in (last.zone, solve.zone))


def _days_between(earlier: Solve, later: Solve, zone_name: str) -> int:
    zone = zone_named(zone_name)
    return (later.at.astimezone(zone).date() - earlier.at.astimezone(zone).date()).days
