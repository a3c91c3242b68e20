"""Checking all of an uploaded file before any of it is stored, with little of it in memory."""

import codecs
import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.utils import translation

from game.thinking.pool import run_apart
from seep_site.account import schema
from seep_site.account.parts import not_ours
from seep_site.account.reader import read_export

SHORT_FILE = 50_000  # bytes; it is checked in less time than a process takes to start


@contextmanager
def checked(file: IO[bytes]) -> Iterator[Iterator[schema.Record]]:
    """Raises BadFileError."""
    with TemporaryDirectory(prefix="seep-") as folder:
        sent, records = Path(folder, "sent"), Path(folder, "records")
        _copy_as_utf8(file, sent)
        if sent.stat().st_size <= SHORT_FILE:
            _check(sent, records, translation.get_language())
        else:
            run_apart(_check, sent, records, translation.get_language())
        with records.open("rb") as stream:
            yield _unpickled(stream)


def _copy_as_utf8(file: IO[bytes], path: Path) -> None:
    encoding = json.detect_encoding(file.read(4))  # as `json.loads` does
    file.seek(0)
    try:
        with path.open("w", encoding="utf-8", newline="") as copy:
            copy.writelines(codecs.iterdecode(iter(lambda: file.read(2**16), b""), encoding))
    except UnicodeError as error:
        raise not_ours() from error


def _check(sent: Path, records: Path, language: str | None) -> None:
    with translation.override(language), records.open("wb") as stream:
        for record in read_export(sent.read_bytes()):
            pickle.dump(record, stream)


def _unpickled(stream: IO[bytes]) -> Iterator[schema.Record]:
    """What `_check` wrote, never what a visitor sent."""
    with suppress(EOFError):
        while True:
            yield pickle.load(stream)
