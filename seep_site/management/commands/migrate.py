"""The `migrate` command, which every way of starting the site runs."""

import sys
from pathlib import Path
from typing import Any

from django.core.management.commands.migrate import Command as Migrate
from django.db import connection

from game.jobs import queue
from game.jobs.models import Job, Priority
from seep_site.backups.archive import BackupError
from seep_site.backups.folder import back_up_before_migrating
from seep_site.hosting.data_folder import make_private
from seep_site.hosting.database import refuse_foreign_database
from seep_site.terminal import gettext, stop


class Command(Migrate):
    """Django's command, extended to refuse another program's database and set up the job queue.

    It also takes a backup first, makes SQLite's files private, and switches on WAL mode.
    """

    def execute(self, *args: Any, **options: Any) -> Any:
        refuse_foreign_database()
        if connection.vendor == "sqlite":
            for ending in ("", "-wal", "-shm"):
                make_private(Path(f"{connection.settings_dict['NAME']}{ending}"))
            # The mode is stored in the file, so it is set only once the file is known to be ours.
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA journal_mode=WAL")
        _back_up_first()
        output = super().execute(*args, **options)
        _prepare_job_queue()
        return output


def _back_up_first() -> None:
    try:
        kept = back_up_before_migrating()
    except BackupError as error:
        stop(gettext("the database was not upgraded, because %(cause)s") % {"cause": error})
    if kept:
        sentence = gettext("The data from before this upgrade is kept in %(file)s")
        print(sentence % {"file": kept}, file=sys.stderr)


def _prepare_job_queue() -> None:
    """Create the queue's tables, and delete the coach's stored answers."""
    queue.huey().storage.initialize_schema()
    if connection.vendor == "sqlite":
        make_private(Path(queue.sqlite_file()))
    if Job._meta.db_table in connection.introspection.table_names():
        # After an upgrade, the coach may answer differently, or be unable to read an old answer.
        Job.objects.filter(state=Job.State.DONE).exclude(priority=Priority.FILE).delete()
