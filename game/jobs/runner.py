"""Running one job in a worker, within each visitor's share of the workers."""

import logging
import pickle

from django.db import transaction
from django.utils.timezone import now

from game.jobs.client import running_job
from game.jobs.models import Job, Priority
from game.jobs.queue import enqueue
from game.players.models import Player

logger = logging.getLogger("seep.jobs")

MOST_RUNNING = 2  # jobs of one visitor
NEXT_STEP = object()  # a job returns this to be queued again, so that others get in between

keys_running: set[str] = set()  # in this process, for its heartbeat


def run(key: str) -> None:
    """Run the job, unless another worker has taken it or it must wait for one that is running."""
    if job := _claim(key):
        keys_running.add(key)
        try:
            _call(job)
        finally:
            keys_running.discard(key)
        held = Job.objects.defer("call").filter(player=job.player_id, state=Job.State.HELD)
        if following := held.order_by("-priority", "updated").first():
            requeue(following)


def requeue(job: Job) -> None:
    """Put a job back in the queue, unless its state has changed since it was read."""
    if Job.objects.filter(key=job.key, state=job.state).update(state=Job.State.QUEUED):
        enqueue(job)


@transaction.atomic
def _claim(key: str) -> Job | None:
    waiting = Job.objects.filter(key=key, state__in=(Job.State.QUEUED, Job.State.HELD))
    job = waiting.first()
    # The lock makes two workers count this player's running jobs one after the other.
    if job is None or not Player.objects.select_for_update(no_key=True).filter(pk=job.player_id):
        return None
    if _must_wait(job):
        waiting.update(state=Job.State.HELD)
        return None
    return job if waiting.update(state=Job.State.RUNNING, updated=now()) else None


def _must_wait(job: Job) -> bool:
    running = Job.objects.filter(state=Job.State.RUNNING)
    if job.priority == Priority.FILE and running.filter(priority=Priority.FILE).exists():
        return True  # a file can take minutes, so files must not have every worker
    # A background job leaves its player room for a hint.
    most = 1 if job.priority == Priority.BACKGROUND else MOST_RUNNING
    return running.filter(player=job.player_id).count() >= most


def _call(job: Job) -> None:
    row, previous = Job.objects.filter(key=job.key), running_job.set(job)
    try:
        function, arguments = pickle.loads(job.call)
        result = function(*arguments)
    except Exception:
        # If the row has gone, so has its player, and that is what the job stumbled on.
        if row.update(state=Job.State.FAILED, updated=now()):
            logger.exception("A job failed")
        return
    finally:
        running_job.reset(previous)
    if result is NEXT_STEP:
        row.update(state=Job.State.QUEUED, steps=job.steps + 1, updated=now())
        if again := row.defer("call").first():  # its priority may have been raised meanwhile
            enqueue(again)
    elif job.keeps_answer:
        row.update(state=Job.State.DONE, answer=pickle.dumps(result), call=b"", updated=now())
    else:
        row.delete()
