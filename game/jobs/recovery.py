"""Periodic upkeep that workers run: requeueing jobs that a crash lost, and deleting old ones."""

from datetime import timedelta
from typing import Any

from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.utils.timezone import now

from game.jobs import queue
from game.jobs.health import record_that_a_worker_is_alive
from game.jobs.models import FilePart, Job
from game.jobs.runner import keys_running, requeue
from game.players.models import SentForm

SWEEP_EVERY = timedelta(seconds=2)
DEAD_AFTER = timedelta(seconds=8)  # a worker with no heartbeat for this long is taken to be dead
MOST_DEATHS = 3  # a job fails after this many worker deaths, since it probably causes them
# A failed job whose answer nobody reads is deleted after this long, so that it can start again.
RETRY_AFTER = timedelta(seconds=30)
KEPT_FOR = timedelta(hours=6)
MOST_PER_SWEEP = 50

# This is sent on each sweep, so that other apps can start any job that is missing.
sweeping = Signal()


def send_heartbeat() -> None:
    """Update the timestamps of the jobs that this process is running, to show that it is alive."""
    if keys := list(keys_running):
        Job.objects.filter(key__in=keys, state=Job.State.RUNNING).update(updated=now())
    record_that_a_worker_is_alive()


def sweep() -> None:
    """Requeue jobs that are held, lost or whose worker died, and delete expired rows."""
    jobs = Job.objects.defer("call", "answer")
    for job in jobs.filter(state=Job.State.RUNNING, updated__lt=now() - DEAD_AFTER):
        state = Job.State.FAILED if job.deaths + 1 >= MOST_DEATHS else job.state
        unchanged = jobs.filter(key=job.key, updated=job.updated)
        if unchanged.update(state=state, deaths=F("deaths") + 1, updated=now()):
            requeue(job)
    # A process that died between storing a job and queueing it has left it out of the queue.
    lost = [] if queue.huey().pending_count() else [Job.State.QUEUED]
    waiting = jobs.filter(state__in=[*lost, Job.State.HELD], updated__lt=now() - SWEEP_EVERY)
    for job in waiting.order_by("-priority", "updated")[:MOST_PER_SWEEP]:
        requeue(job)
    failed = jobs.filter(state=Job.State.FAILED, keeps_answer=False)
    _delete(failed.filter(updated__lt=now() - RETRY_AFTER))
    _delete(jobs.filter(state__in=Job.State.values, updated__lt=now() - KEPT_FOR))
    _delete(FilePart.objects.filter(created__lt=now() - KEPT_FOR))
    _delete(SentForm.objects.filter(expires__lt=now()))
    sweeping.send(None)


def _delete(rows: QuerySet[Any]) -> None:
    if rows.exists():  # deleting nothing would still take SQLite's write lock
        rows.delete()
