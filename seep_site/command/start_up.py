"""Getting the database and the static files ready. Several processes may do so at once."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from wsgiref.types import WSGIApplication

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection
from filelock import FileLock

from seep_site.hosting.data_folder import cannot_write
from seep_site.hosting.database import unpooled_connection
from seep_site.hosting.running import STARTING_LOCK, mark_as_running
from seep_site.terminal import cause_of, gettext, stop

MIGRATION_LOCK = 0x5EE9
DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def prepare(host_names: list[str]) -> None:
    """Set Django up, migrate the database and collect the static files, or exit with a message.

    `host_names` are added to the allowed hosts.
    """
    allowed = [os.environ.get("SEEP_ALLOWED_HOSTS", ""), *host_names]
    os.environ["DJANGO_SETTINGS_MODULE"] = "seep_site.settings"
    os.environ["SEEP_COLLECTED_STATIC"] = "1"
    os.environ["SEEP_ALLOWED_HOSTS"] = ",".join(allowed)
    django.setup()
    try:
        with FileLock(settings.DATA_FOLDER / STARTING_LOCK), _migration_lock():
            mark_as_running()
            call_command("migrate", verbosity=0)
            call_command("collectstatic", interactive=False, verbosity=0)
    except (OSError, DatabaseError) as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(DAMAGED):
            damaged = gettext(
                "the database %(file)s is damaged (%(cause)s). Restore it from a backup, with "
                "`seep restore FILE`, or move it away to start with an empty one."
            )
            stop(damaged % {"file": connection.settings_dict["NAME"], "cause": error})
        if isinstance(error, OSError) or connection.vendor == "sqlite":
            cannot_write(settings.DATA_FOLDER, error)
        cause = {"cause": cause_of(error)}
        stop(gettext("cannot use the database of DATABASE_URL (%(cause)s).") % cause)


def application_behind_proxy() -> WSGIApplication:
    """Return the WSGI application, wrapped to trust only the configured proxies' headers."""
    from seep_site.hosting.proxy import behind_proxy  # it needs Django to be set up

    return behind_proxy(get_wsgi_application())


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Hold an advisory lock if the database is PostgreSQL, and close the connections afterwards.

    The data folder's file lock is not enough, because processes on other machines do not see it.
    """
    with ExitStack() as closing:
        if connection.vendor == "postgresql":
            # A process that forks after this must not share the pool's connections.
            closing.callback(connection.close_pool)  # type: ignore[attr-defined]

            # A pooled connection would keep the lock, and would report any failure as a timeout.
            with connection.wrap_database_errors:
                own = unpooled_connection()
                closing.enter_context(own).execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        closing.callback(connection.close)
        yield
