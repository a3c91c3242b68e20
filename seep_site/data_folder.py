"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import NoReturn

from filelock import FileLock
from platformdirs import user_data_path

from seep_site.terminal import gettext, stop


def open_data_folder() -> Path:
    chosen = os.environ.get("SEEP_DATA_DIR")
    folder = Path(chosen).expanduser() if chosen else user_data_path("seep", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cannot_write(folder, error)
    return folder.resolve()


def secret_key(folder: Path) -> str:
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
    stop(
        gettext(
            "cannot write to the data folder %(folder)s (%(cause)s). "
            "Set SEEP_DATA_DIR to a folder that you can write to."
        )
        % {"folder": folder, "cause": getattr(error, "strerror", None) or error}
    )
