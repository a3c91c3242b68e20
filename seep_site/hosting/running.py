"""Knowing whether any process on this computer is serving the site or running its jobs."""

import os
from functools import cache

from django.conf import settings
from filelock import FileLock, Timeout

STARTING_LOCK = "starting.lock"  # held while the site migrates, and while a backup is restored


@cache
def mark_as_running() -> FileLock:
    """Lock a file for as long as this process lives, so that `site_is_running` can find it.

    `@cache` keeps a reference to the lock, which garbage collection would otherwise release.
    """
    site_is_running()  # which deletes the files that earlier processes left
    lock = FileLock(settings.DATA_FOLDER / f"seep.running-{os.getpid()}.lock", thread_local=False)
    lock.acquire()
    return lock


def site_is_running() -> bool:
    """Return whether any process holds such a lock. The caller must hold the starting lock."""
    found = False
    for file in settings.DATA_FOLDER.glob("seep.running-*.lock"):
        try:
            with FileLock(file, blocking=False):
                pass
            file.unlink(missing_ok=True)
        except Timeout:
            found = True
    return found
