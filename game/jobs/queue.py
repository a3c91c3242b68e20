"""The Huey queue. Its one task runs the `Job` that has a given key."""

import logging
from functools import cache
from typing import Any

from django.db import connection
from django.utils.module_loading import import_string
from huey import Huey, PostgresHuey, SqliteHuey  # type: ignore[import-untyped]

from game.jobs.models import Job

logger = logging.getLogger("seep.jobs")

# Each `Priority` spans this many Huey priorities, which order the jobs within it.
RANKS_PER_PRIORITY = 1000


@cache
def huey() -> Any:
    """Return the queue, which is in the site's PostgreSQL database or beside its SQLite file."""
    options = {"name": "seep", "results": False, "create_tables": False}
    if connection.vendor == "sqlite":
        # In a file of its own, a worker's polling never waits for the site's writes.
        return with_task(SqliteHuey(filename=sqlite_file(), **options))
    names = ("dbname", "user", "password", "host", "port", "sslmode", "connect_timeout", "options")
    given = connection.get_connection_params()
    address = {name: given[name] for name in names if name in given}
    return with_task(PostgresHuey(**options, **address))


def sqlite_file() -> str:
    """Return the path of the queue's SQLite file, which is beside the site's database."""
    return f"{connection.settings_dict['NAME']}-jobs"


def with_task(queue: Huey) -> Huey:
    """Register the task with a queue, as `queue.run_job`, and return the queue."""

    def run_job(key: str) -> None:
        import_string("game.jobs.runner.run")(key)  # a direct import would be circular

    queue.run_job = queue.task()(run_job)
    return queue


def enqueue(job: Job) -> None:
    """Queue a job. Within a priority, the player who has the fewest unfinished jobs goes first."""
    own = Job.objects.filter(player=job.player_id, state__in=Job.UNFINISHED).count()
    rank = job.priority * RANKS_PER_PRIORITY - min(own, RANKS_PER_PRIORITY - 1)
    try:
        huey().run_job(job.key, priority=rank)
    except Exception as error:  # the row is stored, so a worker will find it and queue it
        logger.error("A job could not be queued: %s", error)
