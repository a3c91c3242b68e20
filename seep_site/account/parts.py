"""Splitting an export file into parts that are each small enough to decode.

Decoded JSON can take thirty times the memory of its text, so sizes are checked first.
"""

import msgspec
from django.utils.translation import gettext as _

from seep_site.account import schema

MB = 2**20
LARGEST_RECORD = 2 * MB  # the limit for one game or pad; a deal takes at most 4 KB
LARGEST_PROGRESS = 8 * MB  # the limit for everything but the games and pads
MOST_OBJECTS = 400_000  # a file of 5,000 reviewed deals has about 150,000
RECORDS = ("games", "pads")
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

FIELD_NAMES = (*schema.Progress.__struct_fields__, *RECORDS)
# This struct holds each of the file's fields as undecoded JSON. A missing field is empty.
Fields = msgspec.defstruct("Fields", [(name, msgspec.Raw, msgspec.Raw()) for name in FIELD_NAMES])


class BadFileError(Exception):
    """A file cannot be loaded. The message may quote the file, so never pass it to `rich`."""


class AnyObject(msgspec.Struct, gc=False):
    """Any JSON object, with its fields skipped."""


def split_export(content: bytes) -> tuple[schema.Progress, list[msgspec.Raw], list[msgspec.Raw]]:
    """Return a UTF-8 file's progress, and the text of each game and pad. Raises BadFileError."""
    fields = _fields_in(content)
    if content.count(b"{") > MOST_OBJECTS:
        sentence = _("The file has more than %(limit)s entries, and that is too many to read.")
        raise BadFileError(sentence % {"limit": MOST_OBJECTS})
    games, pads = (_records(name, fields.pop(name)) for name in RECORDS)
    longest = max(fields, key=lambda name: len(fields[name]))
    if sum(map(len, fields.values())) > LARGEST_PROGRESS:
        raise _too_large(longest, LARGEST_PROGRESS)
    values = {}
    for field in msgspec.structs.fields(schema.Progress):
        try:
            if field.required or fields[field.name]:
                values[field.name] = msgspec.json.decode(fields[field.name], type=field.type)
        except UNREADABLE as error:
            raise damaged(field.name, wrong_value()) from error
    return schema.Progress(**values), games, pads


def _fields_in(content: bytes) -> dict[str, msgspec.Raw]:
    """Return each top-level field as raw JSON, after checking the file's format and version."""
    if not content or content.isspace():
        raise BadFileError(_("The file is empty."))
    try:
        fields = msgspec.structs.asdict(msgspec.json.decode(content, type=Fields))
    except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
        raise not_an_export() from error
    except msgspec.DecodeError as error:
        raise BadFileError(_("The file is not whole JSON: it is cut short, or damaged.")) from error
    if fields["format"] != msgspec.Raw(msgspec.json.encode(schema.FORMAT)):
        raise not_an_export()
    try:
        version = msgspec.json.decode(fields["version"], type=schema.Version)
    except UNREADABLE as error:
        raise damaged("version", wrong_value()) from error
    if version > schema.VERSION:
        raise BadFileError(_("The file is from a newer version of Seep than this site runs."))
    return fields


def _records(name: str, text: msgspec.Raw) -> list[msgspec.Raw]:
    """Split a JSON list of games or pads into raw records, checking the size of each."""
    try:
        # Every item must be an object, so that MOST_OBJECTS limits their number.
        msgspec.json.decode(text, type=list[AnyObject])
    except UNREADABLE as error:
        raise damaged(name, wrong_value()) from error
    records = msgspec.json.decode(text, type=list[msgspec.Raw])
    for index, record in enumerate(records):
        if len(record) > LARGEST_RECORD:
            raise _too_large(f"{name}[{index}]", LARGEST_RECORD)
    return records


def _too_large(place: str, limit: int) -> BadFileError:
    return damaged(place, _("That part may be %(limit)s MB at most.") % {"limit": limit // MB})


def wrong_value() -> str:
    """Return the sentence for a value that is missing or invalid."""
    return _("A value there is missing, or is not one that Seep writes.")


def damaged(place: str, cause: str) -> BadFileError:
    """Return the error for a fault at one place in the file, such as "games[3]"."""
    sentence = _("The file is damaged at %(place)s. %(cause)s")
    return BadFileError(sentence % {"place": place, "cause": cause})


def not_an_export() -> BadFileError:
    """Return the error for a file that is not a Seep export."""
    return BadFileError(_("That is not a file that was downloaded from Seep."))
