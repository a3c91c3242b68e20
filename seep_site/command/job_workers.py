"""Starting the processes that run jobs, and replacing any that dies."""

import logging
import os
import subprocess
import sys
from contextlib import nullcontext
from hashlib import sha256
from threading import Thread
from time import sleep

from django.conf import settings
from filelock import FileLock

from seep_site.hosting.database import database_name
from seep_site.resources import IN_CHECKOUT, PACKAGE

logger = logging.getLogger("seep.jobs")

RESTART_DELAY = 1  # seconds


def start_job_workers(count: int, *, shared: bool = True) -> None:
    """Keep `count` job workers running until this process ends.

    Every process that serves the site may call this. If `shared`, each worker needs a file lock, so
    that all of the processes on this computer run only `count` workers between them.
    """
    site = sha256(database_name().encode()).hexdigest()[:8]
    for number in range(count):
        lock = FileLock(settings.DATA_FOLDER / f"seep.worker-{site}-{number}.lock")
        Thread(target=_supervise, args=[lock if shared else None], daemon=True).start()


def _supervise(lock: FileLock | None) -> None:
    """Take the lock, if there is one, and then run a worker and restart it whenever it exits."""
    # With -P, a folder called `game` in the working directory is not taken for the package.
    command = [sys.executable, "-P", "-m", "game.jobs.worker"]
    environment = os.environ | ({"PYTHONPATH": str(PACKAGE.parent)} if IN_CHECKOUT else {})
    with lock.acquire(poll_interval=1) if lock else nullcontext():
        while True:
            # In its own process group, a worker does not get the server's Ctrl+C.
            with subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                env=environment,
                process_group=0,  # in a session of its own, Linux would ignore its niceness
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            ) as worker:
                status = worker.wait()
            sleep(RESTART_DELAY)
            logger.warning("A job worker ended with status %s, and is being replaced.", status)
