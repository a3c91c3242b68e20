"""Timestamps that decide which of two devices' changes is the later."""

from datetime import UTC, datetime, timedelta

from django.utils.timezone import now

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
MILLISECOND = timedelta(milliseconds=1)


def to_milliseconds(timestamp: datetime) -> datetime:
    """Truncate a timestamp to milliseconds, which is all the precision that `dumpdata` keeps."""
    return timestamp.replace(microsecond=timestamp.microsecond // 1000 * 1000)


def timestamp_after(earlier: datetime | None) -> datetime:
    """Return the current time to the millisecond, but at least a millisecond after `earlier`."""
    return max(to_milliseconds(now()), (earlier or LONG_AGO) + MILLISECOND)
