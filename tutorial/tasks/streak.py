"""The streak: days in a row on which a player has learnt something, by their own clock."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.dispatch import receiver
from django.utils.timezone import get_current_timezone_name, now

from game.play.signals import last_card_played
from game.players.models import Player
from game.players.timestamps import to_milliseconds
from game.players.zones import zone_named
from tutorial.tasks.models import LearningDay


class Solve(NamedTuple):
    """The time at which an exercise or a deal was finished, and the learner's time zone then."""

    at: datetime
    zone: str


def streak_of(player: Player | None) -> int:
    """Return the length in days of the player's current streak."""
    rows = LearningDay.objects.filter(player=player).values_list("at", "zone")
    return streak_now(map(Solve._make, rows))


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


def count_today(player: Player) -> int:
    """Count today towards the streak. Return its new length if this has made it longer, or else 0.

    Nothing is stored if the latest row is from today and in the same time zone.
    """
    last, solve = player.learning_days.last(), _solve_now()
    if last and last.zone == solve.zone and not _days_between(Solve(last.at, ""), solve, last.zone):
        return 0
    before = streak_of(player)
    player.learning_days.get_or_create(**solve._asdict())
    after = streak_of(player)
    return after if after > before else 0


@receiver(last_card_played)
def count_a_deal(player: Player, **_signal: object) -> None:
    count_today(player)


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
