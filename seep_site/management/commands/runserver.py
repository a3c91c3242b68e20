"""The `runserver` command, extended to migrate the database and start the job workers."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands.runserver import Command as RunServer
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from seep_site.command.job_workers import start_job_workers
from seep_site.hosting.database import database_in_use, refuse_foreign_database
from seep_site.hosting.running import STARTING_LOCK, mark_as_running


class Command(RunServer):
    def run(self, **options: Any) -> None:
        """Check that the database is Seep's, and then run the server.

        The check is made here because exiting from the reloader's thread would not end the process.
        """
        refuse_foreign_database()
        connection.close()
        super().run(**options)

    def check_migrations(self) -> None:
        """Apply the migrations instead of warning of them, and then start the job workers."""
        with FileLock(settings.DATA_FOLDER / STARTING_LOCK):
            mark_as_running()
            call_command("migrate", verbosity=0)
        self.stdout.write(database_in_use())
        start_job_workers(settings.JOB_WORKERS)
