"""Running one job in a worker, while limiting how many jobs each player has running."""

import logging
import pickle

from django.db import transaction
from django.utils.timezone import now

from game.jobs.client import running_job
from game.jobs.models import Job, Priority
from game.jobs.queue import enqueue
from game.players.models import Player

logger = logging.getLogger("seep.jobs")

MOST_RUNNING = 2  # jobs that one player may have running at once
NEXT_STEP = object()  # a job returns this to be requeued, so that other jobs can run in between

keys_running: set[str] = set()  # the jobs that this process sends heartbeats for


def run(key: str) -> None:
    """Run the job, unless another worker has taken it or it must wait for a running job.

    Afterwards, requeue the next of the same player's jobs that was held back.
    """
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
    """Mark a waiting job as running and return it, or return None if it cannot run now."""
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
    """Return whether running the job now would exceed a limit on concurrent jobs."""
    running = Job.objects.filter(state=Job.State.RUNNING)
    if job.priority == Priority.FILE and running.filter(priority=Priority.FILE).exists():
        return True  # loading a file can take minutes, so only one worker does it at a time
    # A background job has a lower limit, so that its player can still get a hint at once.
    most = 1 if job.priority == Priority.BACKGROUND else MOST_RUNNING
    return running.filter(player=job.player_id).count() >= most


def _call(job: Job) -> None:
    """Call the job's function, and record its result, its failure or its next step."""
    row, previous = Job.objects.filter(key=job.key), running_job.set(job)
    try:
        function, arguments = pickle.loads(job.call)
        result = function(*arguments)
    except Exception:
        # If the row is gone, the player was deleted. That explains the error, so it is not logged.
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
