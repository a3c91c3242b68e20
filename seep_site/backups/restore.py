"""Putting a backup in place of the site's data."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from filelock import FileLock

from game.players.models import Player
from seep_site.backups import tables
from seep_site.backups.archive import DATABASE, KEY, BackupError, scratch_folder, unpack
from seep_site.backups.folder import backup_folder, keep_backup, record_backup, time_label
from seep_site.hosting.database import (
    database_name,
    has_our_tables,
    refuse_foreign_database,
    unpooled_connection,
)
from seep_site.hosting.running import STARTING_LOCK, site_is_running
from seep_site.terminal import cause_of, gettext

# An old `-wal` file would be applied to the restored database.
BESIDE_THE_DATABASE = ("-wal", "-shm", "-jobs", "-jobs-wal", "-jobs-shm")
OTHER_CLIENTS = """
    SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
    AND pid <> pg_backend_pid() AND coalesce(backend_type, 'client backend') = 'client backend'
"""


def restore(file: Path, may_replace: Callable[[], bool]) -> Path | None:
    """Restore a backup, or raise BackupError and change nothing. It is migrated at the next start.

    If the site has data, `may_replace` is asked first, and the path of a copy of it is returned.
    """
    is_sqlite = connection.vendor == "sqlite"
    beside = Path(database_name()).parent if is_sqlite else settings.DATA_FOLDER
    try:
        with FileLock(settings.DATA_FOLDER / STARTING_LOCK), scratch_folder(beside) as scratch:
            _refuse_a_running_site()
            unpack(file, scratch)
            kept = None
            if _has_data():
                if not may_replace():
                    raise BackupError(gettext("the backup was not restored."))
                kept = _keep_a_copy()
            if is_sqlite:
                _replace_sqlite(scratch / DATABASE)
            else:
                with tables.opened(scratch / DATABASE) as copy:
                    tables.replace_postgres(copy)
            shutil.move(scratch / KEY, settings.DATA_FOLDER / KEY)
            if kept is None:
                record_backup(file)
            return kept
    except (OSError, DatabaseError) as error:
        sentence = gettext("cannot restore %(file)s (%(cause)s).")
        raise BackupError(sentence % {"file": file, "cause": cause_of(error)}) from error


def _refuse_a_running_site() -> None:
    if site_is_running() or _has_other_clients():
        sentence = gettext(
            "the site is running, or another program has its database open. Stop it first. "
            "After `seep install`, type: systemctl stop seep"
        )
        raise BackupError(sentence)


def _has_other_clients() -> bool:
    """Return whether anything else has the database open, perhaps from another computer."""
    if connection.vendor == "postgresql":
        with unpooled_connection() as own:  # the pool's spare connections would be counted
            return bool(own.execute(OTHER_CLIENTS).fetchone()[0])
    try:
        address = f"{Path(database_name()).as_uri()}?mode=rw"
        with closing(sqlite3.connect(address, timeout=0, uri=True)) as alone:
            alone.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # it may also be missing, or damaged
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def _has_data() -> bool:
    """Return whether anyone has saved anything. A damaged database may hold something too."""
    if connection.vendor == "sqlite" and not Path(database_name()).exists():
        return False
    try:
        refuse_foreign_database()
        return has_our_tables() and Player.objects.exists()
    except DatabaseError:
        return True


def _keep_a_copy() -> Path:
    """Back up the data that is about to go. A SQLite file that is damaged is copied as it is."""
    try:
        return keep_backup("before-restore")
    except BackupError:
        if connection.vendor != "sqlite":
            raise
    connection.close()
    copy = backup_folder() / f"before-restore-{time_label()}.sqlite3"
    for ending in ("", "-wal"):
        if (each := Path(database_name() + ending)).exists():
            shutil.copy(each, f"{copy}{ending}")
    return copy


def _replace_sqlite(restored: Path) -> None:
    connection.close()
    for ending in BESIDE_THE_DATABASE:
        Path(database_name() + ending).unlink(missing_ok=True)
    restored.replace(database_name())
