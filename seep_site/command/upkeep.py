"""`seep backup`, `seep restore` and `seep status`. None of them migrates the database."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings

from seep_site.backups.archive import BackupError
from seep_site.hosting.data_folder import OWN_FILES
from seep_site.hosting.environment import SQLITE
from seep_site.terminal import gettext, stop


def back_up(file: Path | None) -> None:
    """Write a backup to that file, or else among the site's daily backups."""
    with _site(must_exist=True):
        from seep_site.backups.folder import back_up_to, keep_backup  # these need Django's models
        from seep_site.hosting.database import refuse_foreign_database

        refuse_foreign_database()
        written = back_up_to(file) if file else keep_backup("daily")
    print(gettext("The backup is made and checked: %(file)s") % {"file": written})


def restore(file: Path, *, asks: bool) -> None:
    """Restore a backup. With `asks`, data that is there is replaced only if the user agrees."""
    with _site(must_exist=False):
        from seep_site.backups.restore import restore as restore_from

        kept = restore_from(file, _user_agrees if asks else lambda: True)
    if kept:
        print(gettext("The data that was there is kept in %(file)s") % {"file": kept})
    print(gettext("The backup is restored. You can start the site."))


def report_status(version: str) -> None:
    """Print how the site is, and exit with an error if anything needs attention."""
    print(version)
    with _site(must_exist=True):
        from seep_site.hosting.status import findings

        found = list(findings())
    for sentence, is_well in found:
        print(sentence if is_well else gettext("NEEDS ATTENTION: %(what)s") % {"what": sentence})
    if not all(each.is_well for each in found):
        raise SystemExit(1)
    print(gettext("All is well."))


def _user_agrees() -> bool:
    question = gettext("This replaces the site's data, and keeps a copy of it. Type yes to go on:")
    try:
        return input(f"{question} ").strip().lower() in ("y", "yes")
    except EOFError:
        stop(gettext("there was no answer, so nothing was changed. In a script, add --yes."))


@contextmanager
def _site(*, must_exist: bool) -> Iterator[None]:
    """Set Django up, and exit with the message of any BackupError."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "seep_site.settings"
    database = settings.DATABASES["default"]
    if must_exist and database["ENGINE"] == SQLITE and not Path(str(database["NAME"])).exists():
        sentence = gettext("there is no database at %(file)s. Set SEEP_DATA_DIR as the site does.")
        stop(sentence % {"file": database["NAME"]})
    django.setup()
    try:
        yield
    except BackupError as error:
        stop(str(error))
    finally:
        _return_files_to_the_site()


def _return_files_to_the_site() -> None:
    """Give the files that root has just made in the site's folders to those folders' owner."""
    if not hasattr(os, "geteuid") or os.geteuid() != 0:
        return
    own_files = {settings.DATA_FOLDER: OWN_FILES, settings.BACKUP_FOLDER: ("daily-", "before-")}
    for folder, prefixes in own_files.items():
        if folder.exists() and (owner := folder.stat()).st_uid:
            for file in folder.iterdir():
                if file.name.startswith(prefixes) and file.lstat().st_uid == 0:
                    os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
