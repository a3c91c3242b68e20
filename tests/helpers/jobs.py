"""Running the queue's jobs in the test's own process."""

from contextlib import contextmanager
from threading import Event, Thread

from django.db import connection

from game.jobs import queue
from game.jobs.models import Job, Priority


def run_next_job(background=True):
    """Take one task from the queue. Return False if it is empty."""
    task = queue.huey().dequeue()
    if task and (background or task.priority > Priority.BACKGROUND * queue.RANKS_PER_PRIORITY):
        task.execute()
    return task is not None


def run_jobs(background=False):
    """Empty the queue. Background jobs are slow, so they are dropped unless they are asked for."""
    while run_next_job(background):
        pass
    assert not Job.objects.filter(state=Job.State.FAILED), "a job failed: see the log"


@contextmanager
def worker_thread():
    """Run jobs for a live server, as a worker process would."""
    stop = Event()

    def work():
        while not stop.wait(0.01):
            run_next_job(background=False)
        connection.close()

    thread = Thread(target=work)
    thread.start()
    yield
    stop.set()
    thread.join()
