"""Database 2 and export 1 kept dates in UTC, where there are now timestamps. These stand for them.

The migration and the file reader share them, so that a learner's old file matches their old rows.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from game.players.timestamps import LONG_AGO, in_ticks


def try_moment(place_in_order: int) -> datetime:
    return LONG_AGO + timedelta(seconds=place_in_order)


def scheduled_moment(
    right: bool, due: date | None, gap: int, last_solved: datetime | None
) -> datetime | None:
    """A puzzle that was missed and is due no more was last put off when it was last solved."""
    if due:
        return _noon(due - timedelta(gap))
    return None if right or not last_solved else in_ticks(last_solved)


def streak_timestamps(
    streak: int, last_day: date | None, solves: Iterable[datetime]
) -> list[datetime]:
    """One in each UTC day. The last is exact if it can be, to fall on the learner's own day."""
    if not (streak and last_day):
        return []
    that_day = (in_ticks(at) for at in solves if at.astimezone(UTC).date() == last_day)
    earlier = (_noon(last_day - timedelta(back)) for back in range(streak - 1, 0, -1))
    return [*earlier, max(that_day, default=_noon(last_day))]


def _noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)
