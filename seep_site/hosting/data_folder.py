"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NoReturn

from filelock import FileLock
from platformdirs import user_data_path

from seep_site.terminal import cause_of, gettext, stop

OWN_FILES = ("seep.", "secret_key", "starting.lock", "static")  # prefixes of our files' names


def data_folder() -> Path:
    """Return the data folder's path: SEEP_DATA_DIR, or else the platform's usual place."""
    chosen = os.environ.get("SEEP_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("seep", appauthor=False)
    return folder.resolve()


def create_data_folder(folder: Path) -> None:
    """Create the folder if it is missing. Stop the program if it cannot be written to."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # SEEP_DATA_DIR may name a folder that others need, such as /tmp. There, only the database
        # and the key are made private.
        if all(each.name.startswith(OWN_FILES) for each in folder.iterdir()):
            make_private(folder)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cannot_write(folder, error)


def make_private(path: Path) -> None:
    """Remove everyone's access but the owner's, if the path exists and is ours to change."""
    with suppress(FileNotFoundError, PermissionError):
        path.chmod(path.stat().st_mode & ~0o077)


@cache
def secret_key(folder: Path) -> str:
    """Return the key that is kept in the folder, first making one if there is none."""
    path = folder / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            path.touch(mode=0o600)
            if not path.read_text().strip():
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        cannot_write(folder, error)


def cannot_write(folder: Path, error: Exception) -> NoReturn:
    """Exit with a message that the data folder cannot be written to."""
    stop(
        gettext(
            "cannot write to the data folder %(folder)s (%(cause)s). Set SEEP_DATA_DIR to a folder "
            "you can write to."
        )
        % {"folder": folder, "cause": cause_of(error)}
    )
