"""The backups that the site keeps for itself, and the record of its latest backup."""

import os
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils.timezone import now

from seep_site.backups.archive import BackupError, write_backup
from seep_site.hosting.database import has_our_tables, needs_migrating
from seep_site.terminal import cause_of, gettext

DAYS_KEPT = {"daily": 14, "before-upgrade": 3, "before-restore": 3}
RECORD = "seep.last-backup"  # in the data folder; it holds the path of the latest backup


def back_up_to(file: Path) -> Path:
    """Write a backup, and record it for `seep status`."""
    write_backup(file)
    record_backup(file)
    return file


def record_backup(file: Path) -> None:
    """Record a backup as the latest one, dated by its file."""
    record = settings.DATA_FOLDER / RECORD
    with suppress(OSError):  # the backup may be on another disk because this one is full
        record.write_text(str(file.resolve()), "utf-8")
        os.utime(record, (file.stat().st_mtime,) * 2)


def last_backup() -> tuple[Path, datetime] | None:
    """Return where and when the latest backup was written, if any has been."""
    record = settings.DATA_FOLDER / RECORD
    if not record.exists():
        return None
    return Path(record.read_text("utf-8")), datetime.fromtimestamp(record.stat().st_mtime, UTC)


def backup_folder() -> Path:
    """Return the folder for the site's own backups, making it if need be."""
    folder: Path = settings.BACKUP_FOLDER
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        sentence = gettext("cannot write to %(folder)s (%(cause)s). Set SEEP_BACKUP_DIR.")
        raise BackupError(sentence % {"folder": folder, "cause": cause_of(error)}) from error
    return folder


def keep_backup(kind: str, label: str = "") -> Path:
    """Add a backup to the folder, and only then delete the oldest of its kind.

    Only days that have a backup are counted, so a site that has been off loses none by it.
    """
    file = back_up_to(backup_folder() / f"{kind}-{label or time_label()}.zip")
    made = {
        each: date.fromtimestamp(each.stat().st_mtime) for each in file.parent.glob(f"{kind}-*.zip")
    }
    latest_days = sorted(set(made.values()))[-DAYS_KEPT[kind] :]
    for each, day in made.items():
        if day not in latest_days and each != file:
            each.unlink()
    return file


def time_label() -> str:
    """Return the time in UTC, for a file's name."""
    return f"{now():%Y-%m-%d-%H%M%S}"


def back_up_before_migrating() -> Path | None:
    """Keep a backup if the site has data that a migration is about to change."""
    if not (has_our_tables() and needs_migrating()):
        return None
    # Its name has the number of migrations applied. So if an upgrade fails half-way, restarting
    # the site writes a file of another name, and the backup from before the upgrade is kept.
    return keep_backup(
        "before-upgrade", str(len(MigrationRecorder(connection).applied_migrations()))
    )
