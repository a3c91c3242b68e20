"""The findings that `seep status` prints."""

import shutil
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError
from django.utils.timezone import localdate, now
from filelock import FileLock

from game.jobs import health
from game.players.models import Player
from seep_site.backups.folder import last_backup
from seep_site.hosting.database import database_in_use, needs_migrating
from seep_site.hosting.running import STARTING_LOCK, site_is_running
from seep_site.terminal import cause_of, gettext

MEGABYTE = 1024 * 1024
LEAST_FREE = 500 * MEGABYTE
BACKUP_IS_OLD = timedelta(days=2)


class Finding(NamedTuple):
    sentence: str
    is_well: bool = True


def findings() -> Iterator[Finding]:
    """Check each part of the site in turn."""
    with FileLock(settings.DATA_FOLDER / STARTING_LOCK):
        is_running = site_is_running()
    if not is_running:
        yield Finding(gettext("The site is not running on this computer."), False)
    try:
        yield from _database_and_jobs()
    except DatabaseError as error:
        sentence = gettext("The database cannot be read (%(cause)s).")
        yield Finding(sentence % {"cause": cause_of(error)}, False)
    yield _backup()
    folders = [each for each in (settings.DATA_FOLDER, settings.BACKUP_FOLDER) if each.exists()]
    yield _disk(min(folders, key=lambda each: shutil.disk_usage(each).free))


def _database_and_jobs() -> Iterator[Finding]:
    yield Finding(database_in_use())
    if needs_migrating():
        yield Finding(gettext("The database is from an earlier version. Restart the site."), False)
        return
    wait = {"seconds": round(health.longest_wait().total_seconds())}
    if health.a_worker_is_alive():
        sentence = gettext("A job worker is running. The longest wait now is %(seconds)s s.")
        yield Finding(sentence % wait, not health.jobs_are_stuck())
    else:
        sentence = gettext("No job worker is running. The longest wait now is %(seconds)s s.")
        yield Finding(sentence % wait, False)
    people = Player.objects.filter(last_seen__gt=localdate() - timedelta(days=7)).count()
    yield Finding(gettext("People who took part in the last 7 days: %(count)s") % {"count": people})


def _backup() -> Finding:
    """Report the last backup. Only a public site needs attention if it has no recent one."""
    is_private = not settings.PUBLIC_HOST
    if (latest := last_backup()) is None:
        return Finding(gettext("There is no backup yet. `seep backup` makes one."), is_private)
    file, made = latest
    sentence = gettext("The last backup was made at %(time)s UTC: %(file)s")
    facts = {"time": f"{made:%Y-%m-%d %H:%M}", "file": file}
    return Finding(sentence % facts, is_private or now() - made < BACKUP_IS_OLD)


def _disk(folder: Path) -> Finding:
    free = shutil.disk_usage(folder).free
    sentence = gettext("The disk of %(folder)s has %(size)s MB free.")
    return Finding(sentence % {"folder": folder, "size": free // MEGABYTE}, free >= LEAST_FREE)
