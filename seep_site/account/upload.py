"""Loading an export file. The request checks its structure and stores it; a job does the rest."""

import codecs
import json
import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from tempfile import TemporaryFile
from threading import Lock
from typing import IO
from uuid import UUID, uuid4

from django.utils import translation

from game.jobs import client
from game.jobs.models import FilePart, Job, Priority
from game.players.models import Player
from game.players.names import clean_name
from seep_site.account import merge, schema
from seep_site.account.parts import MB, BadFileError, not_an_export, split_export
from seep_site.account.reader import read_export

_one_file_in_memory = Lock()


def copy_as_utf8(file: IO[bytes], copy: IO[bytes]) -> None:
    """Copy an uploaded JSON file, converting it to UTF-8. Raises BadFileError if it is not text."""
    encoding = json.detect_encoding(file.read(4))  # as `json.loads` does
    file.seek(0)
    try:
        copy.writelines(text.encode() for text in codecs.iterdecode(_pieces(file), encoding))
    except UnicodeError as error:
        raise not_an_export() from error


def name_in(file: IO[bytes]) -> str:
    """Return the learner's name in a UTF-8 file. Raises BadFileError if its structure is wrong."""
    file.seek(0)
    with _one_file_in_memory:
        return clean_name(split_export(file.read())[0].name)


def start_loading(player: Player, file: IO[bytes]) -> Job:
    """Store a UTF-8 file, and start the job that checks and merges it."""
    file_id = uuid4()
    file.seek(0)
    for content in _pieces(file):
        FilePart.objects.create(file=file_id, player=player, content=content)
    arguments = (player.pk, file_id, translation.get_language())
    return client.start(player.pk, Priority.FILE, load_file, *arguments, keeps_answer=True)


def load_file(player_id: int, file_id: UUID, language: str) -> str:
    """Validate all of a stored file, and only then merge it. Return the error message, or ""."""
    parts, problem = FilePart.objects.filter(file=file_id).order_by("pk"), ""
    # The checked records wait on disk, because all of them together would not fit in memory.
    with translation.override(language), TemporaryFile() as checked:
        try:
            for record in read_export(b"".join(parts.values_list("content", flat=True))):
                pickle.dump(record, checked)
        except BadFileError as error:
            problem = str(error)
        else:
            checked.seek(0)
            merge.merge(Player.objects.get(pk=player_id), _records_in(checked))
    parts.delete()
    return problem


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, MB), b"")


def _records_in(checked: IO[bytes]) -> Iterator[schema.Record]:
    """Yield the records that `load_file` pickled. This is safe, as no visitor wrote the pickles."""
    with suppress(EOFError):
        while True:
            yield pickle.load(checked)
