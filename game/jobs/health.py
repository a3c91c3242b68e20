"""Whether jobs are being done."""

from datetime import timedelta

from django.db.models import Min
from django.utils.timezone import now

from game.jobs.models import Heartbeat, Job, Priority

STORED_EVERY = timedelta(seconds=10)
SILENT_AFTER = 3 * STORED_EVERY
STUCK_AFTER = timedelta(minutes=5)  # even a busy site starts a job sooner than this


def record_that_a_worker_is_alive() -> None:
    """Store the time, unless a worker has just done so."""
    if not Heartbeat.objects.filter(at__gt=now() - STORED_EVERY).exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now()})


def a_worker_is_alive() -> bool:
    """Return whether any worker, on any computer, has lately stored the time."""
    return Heartbeat.objects.filter(at__gt=now() - SILENT_AFTER).exists()


def longest_wait() -> timedelta:
    """Return how long the oldest job that somebody needs has been without a worker."""
    needed = Job.objects.filter(state__in=Job.UNFINISHED, priority__gt=Priority.BACKGROUND)
    oldest = needed.aggregate(at=Min("updated"))["at"]
    return now() - oldest if oldest else timedelta()


def jobs_are_stuck() -> bool:
    """Return whether a job is waiting with no worker alive, or has waited far too long."""
    wait = longest_wait()
    return wait > STUCK_AFTER or (wait > STORED_EVERY and not a_worker_is_alive())
