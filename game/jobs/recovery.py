"""Finding work that a killed process left undone, and deleting old jobs. Workers do it often."""

from datetime import timedelta
from typing import Any

from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.utils.timezone import now

from game.jobs import queue
from game.jobs.models import FilePart, Job
from game.jobs.runner import keys_running, requeue

SWEEP_EVERY = timedelta(seconds=2)
DEAD_AFTER = timedelta(seconds=8)  # without a heartbeat
MOST_DEATHS = 3  # after that, it is probably the job that kills its workers
RETRY_AFTER = timedelta(seconds=30)  # a failed job that nobody has asked about
KEPT_FOR = timedelta(hours=6)
MOST_A_SWEEP = 50

# Sent on each sweep, for other apps to start any job that should exist and does not.
sweeping = Signal()


def send_heartbeat() -> None:
    if keys := list(keys_running):
        Job.objects.filter(key__in=keys, state=Job.State.RUNNING).update(updated=now())


def sweep() -> None:
    """Queue again each job that is in no queue and no live worker, and delete what has expired."""
    jobs = Job.objects.defer("call", "answer")
    for job in jobs.filter(state=Job.State.RUNNING, updated__lt=now() - DEAD_AFTER):
        state = Job.State.FAILED if job.deaths + 1 >= MOST_DEATHS else job.state
        unchanged = jobs.filter(key=job.key, updated=job.updated)
        if unchanged.update(state=state, deaths=F("deaths") + 1, updated=now()):
            requeue(job)
    # A process that died between storing a job and queueing it has left it out of the queue.
    lost = [] if queue.huey().pending_count() else [Job.State.QUEUED]
    waiting = jobs.filter(state__in=[*lost, Job.State.HELD], updated__lt=now() - SWEEP_EVERY)
    for job in waiting.order_by("-priority", "updated")[:MOST_A_SWEEP]:
        requeue(job)
    failed = jobs.filter(state=Job.State.FAILED, keeps_answer=False)
    _delete(failed.filter(updated__lt=now() - RETRY_AFTER))
    _delete(jobs.filter(state__in=Job.State.values, updated__lt=now() - KEPT_FOR))
    _delete(FilePart.objects.filter(created__lt=now() - KEPT_FOR))
    sweeping.send(None)


def _delete(rows: QuerySet[Any]) -> None:
    if rows.exists():  # deleting nothing would still take SQLite's write lock
        rows.delete()
