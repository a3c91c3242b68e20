"""A worker process: `python -m game.jobs.worker`. It ends when its standard input is closed."""

import gc
import logging
import os
import sys
from collections.abc import Callable
from threading import Thread
from time import sleep

import django
from django.db import close_old_connections, connection

logger = logging.getLogger("seep.jobs")

NICENESS = 5  # so that the processes that serve pages get the CPU first
# These are in seconds. PostgreSQL notifies a worker of each new job, so its interval is only the
# wait after an error.
POLL_INTERVAL = {"sqlite": 0.03, "postgresql": 1.0}


def main() -> None:
    """Start the heartbeat and sweep threads, and then run jobs from the queue until stopped."""
    Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    django.setup()
    from game.jobs import recovery  # these need Django's models
    from game.jobs.queue import huey

    for chore in (recovery.send_heartbeat, recovery.sweep):
        seconds = recovery.SWEEP_EVERY.total_seconds()
        Thread(target=_repeat, args=[chore, seconds], daemon=True).start()
    huey().post_execute()(lambda *_task_and_result: close_old_connections())
    delay = POLL_INTERVAL[connection.vendor]
    gc.freeze()
    huey().create_consumer(
        periodic=False, scheduler_interval=60, initial_delay=delay, max_delay=delay
    ).run()


def _repeat(chore: Callable[[], None], seconds: float) -> None:
    while True:
        try:
            chore()
        except Exception as error:  # the database may be down, or its disk full, for a while
            logger.error("A worker could not check its jobs: %s", error)
        close_old_connections()
        sleep(seconds)


def _exit_with_parent() -> None:
    """Exit this process when its standard input is closed.

    The parent holds the other end of the pipe, which closes no matter how the parent ends.
    """
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    main()
