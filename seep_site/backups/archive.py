"""Writing and reading a backup, which is a ZIP file of a manifest, a database and a key."""

import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.db import DatabaseError
from django.utils.timezone import now

from seep_site.backups import tables
from seep_site.terminal import cause_of, gettext

FORMAT, VERSION = "seep-backup", 1
MANIFEST, DATABASE, KEY = "manifest.json", "seep.sqlite3", "secret_key"
UNREADABLE = (BadZipFile, EOFError, KeyError, ValueError, TypeError, RuntimeError, zlib.error)


class BackupError(Exception):
    """A backup cannot be written or restored. The message is for the terminal."""


def write_backup(file: Path) -> None:
    """Back the site up. A backup of that name is replaced only once the new one is checked."""
    try:
        if file.exists() and file.stat().st_size and not _is_a_backup(file):
            sentence = gettext(
                "%(file)s is there already, and is not a backup. Choose another name."
            )
            raise BackupError(sentence % {"file": file})
        with scratch_folder(file.parent) as scratch:
            tables.copy_to_file(scratch / DATABASE)
            _check_database(scratch / DATABASE)
            _pack(scratch / DATABASE, scratch / "new").replace(file)
    except (OSError, DatabaseError, BadZipFile) as error:
        sentence = gettext(
            "the backup %(file)s was not made (%(cause)s). Earlier backups are safe."
        )
        raise BackupError(sentence % {"file": file, "cause": cause_of(error)}) from error


def unpack(file: Path, folder: Path) -> None:
    """Put a backup's database and key in a folder. Raises BackupError unless they can be used."""
    try:
        with ZipFile(file) as archive:
            if _version_of(archive) > VERSION:
                _refuse_later_version(file)
            for name in (DATABASE, KEY):
                Path(archive.extract(name, folder)).chmod(0o600)
        _check_database(folder / DATABASE)
        with tables.opened(folder / DATABASE) as copy:
            if tables.unknown_migrations(copy):
                _refuse_later_version(file)
    except (*UNREADABLE, DatabaseError) as error:
        sentence = gettext("%(file)s is damaged, or is not a backup of Seep (%(cause)s).")
        raise BackupError(sentence % {"file": file, "cause": cause_of(error)}) from error


def _refuse_later_version(file: Path) -> NoReturn:
    sentence = gettext("%(file)s is from a later version of Seep. Upgrade Seep first.")
    raise BackupError(sentence % {"file": file})


@contextmanager
def scratch_folder(inside: Path) -> Iterator[Path]:
    """Make a private folder, from which a finished file can be renamed into place."""
    with TemporaryDirectory(prefix="seep.part-", dir=inside) as folder:
        yield Path(folder)


def _pack(database: Path, file: Path) -> Path:
    """Write the ZIP file through to the disk, and read it back."""
    file.touch(mode=0o600)
    with file.open("wb") as stream:
        with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            about = {"format": FORMAT, "version": VERSION, "made": now().isoformat()}
            archive.writestr(MANIFEST, json.dumps(about))
            archive.writestr(KEY, str(settings.SECRET_KEY))
            archive.write(database, DATABASE)
        stream.flush()
        os.fsync(stream.fileno())
    with ZipFile(file) as archive:
        if damaged := archive.testzip():
            raise BadZipFile(f"bad CRC in {damaged}")
    return file


def _check_database(file: Path) -> None:
    with tables.opened(file) as copy, copy.cursor() as cursor:
        (verdict,) = cursor.execute("PRAGMA integrity_check(1)").fetchone()
        cursor.execute("SELECT 1 FROM django_migrations")  # an empty file passes that check
    if verdict != "ok":
        raise DatabaseError(verdict)


def _version_of(archive: ZipFile) -> int:
    about = json.loads(archive.read(MANIFEST))
    if about["format"] != FORMAT:
        raise ValueError(about["format"])
    return int(about["version"])


def _is_a_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return _version_of(archive) > 0
    except UNREADABLE:
        return False
