"""Make up timestamps for old data: database format 2 and export format 1 kept only UTC dates.

The migration and the reader of export files share these functions, so that a learner's old file
matches their migrated rows.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from game.players.timestamps import LONG_AGO, to_milliseconds


def try_timestamp(place_in_order: int) -> datetime:
    """Return a made-up timestamp, in the year 2000, that keeps a first try in its old order."""
    return LONG_AGO + timedelta(seconds=place_in_order)


def scheduled_timestamp(
    right: bool, due: date | None, gap: int, last_solved: datetime | None
) -> datetime | None:
    """Return a timestamp for when a puzzle's repeat was last scheduled, or None if it never was.

    For a missed puzzle that is no longer due, that is when it was last solved.
    """
    if due:
        return _noon(due - timedelta(gap))
    return None if right or not last_solved else to_milliseconds(last_solved)


def streak_timestamps(
    streak: int, last_day: date | None, solves: Iterable[datetime]
) -> list[datetime]:
    """Return one timestamp in each UTC day of a streak, oldest first.

    The last is the time of a real solve, if there is one, so that it falls on the right day in the
    learner's time zone. The others are at noon.
    """
    if not (streak and last_day):
        return []
    that_day = (to_milliseconds(at) for at in solves if at.astimezone(UTC).date() == last_day)
    earlier = (_noon(last_day - timedelta(back)) for back in range(streak - 1, 0, -1))
    return [*earlier, max(that_day, default=_noon(last_day))]


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
