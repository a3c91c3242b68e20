"""Times that settle which of two devices' changes is the later."""

from datetime import UTC, datetime, timedelta

from django.utils.timezone import now

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
TICK = timedelta(milliseconds=1)


def in_ticks(timestamp: datetime) -> datetime:
    """`dumpdata` cuts times to milliseconds, so nothing may rest on less."""
    return timestamp.replace(microsecond=timestamp.microsecond // 1000 * 1000)


def moment_after(earlier: datetime | None) -> datetime:
    """Now, or just after `earlier` if the clock has not passed it."""
    return max(in_ticks(now()), (earlier or LONG_AGO) + TICK)
