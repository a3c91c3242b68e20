"""The `readsheet` command, which applies a spreadsheet's corrections to the Punjabi."""

import zlib
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import polib
from django.core.management import BaseCommand, CommandError, CommandParser
from openpyxl.utils.exceptions import InvalidFileException

from seep_site import resources
from seep_site.languages.corrections.reading import Reading, read_workbook
from seep_site.languages.corrections.sentences import sentences_in
from seep_site.languages.scripts import WordList

NO_WRAPPING = 10**6
MOST_FAULTS_SHOWN = 20


class Command(BaseCommand):
    help = "Take the corrections from a spreadsheet that writesheet made."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        catalogue = polib.pofile(resources.GURMUKHI, wrapwidth=NO_WRAPPING)
        words = WordList.read(resources.WORDS)
        reading = _read(file, catalogue, words)
        if reading.faults:
            raise CommandError(_listed("Nothing was changed. Mend these rows:", reading.faults))
        count = len(reading.sentences) + len(reading.words)
        notes = _listed("Comments and added columns are not corrections:", reading.notes)
        if reading.notes and not count:
            raise CommandError(f"Nothing was changed. {notes}")
        self.stdout.write(f"Corrections taken: {count}.")
        for sentence, text in reading.sentences:
            self.stdout.write(f"{sentence.english}\n  was: {sentence.punjabi}\n  now: {text}")
            sentence.correct(text)
        for old, new in reading.words:
            was = " ".join(old[1:]) if old else "not listed"
            self.stdout.write(f"{new.gurmukhi}\n  was: {was}\n  now: {' '.join(new[1:])}")
        words = WordList([*words.rows.values(), *(new for _old, new in reading.words)])
        used = {piece for each in sentences_in(catalogue) for piece in words.pieces(each.punjabi)}
        if count:
            catalogue.save(newline="\n")
            needed = WordList(row for row in words.rows.values() if row.gurmukhi in used)
            needed.write(resources.WORDS)
        if reading.notes:
            self.stdout.write(notes)
        if unlisted := " ".join(sorted(used - set(words.rows))):
            self.stdout.write(f"Add a row to the Words sheet for each of these: {unlisted}")


def _read(file: Path, catalogue: polib.POFile, words: WordList) -> Reading:
    try:
        return read_workbook(file, catalogue, words)
    except (InvalidFileException, BadZipFile, KeyError) as error:
        advice = "Save it, or download it, as .xlsx."
        raise CommandError(f"{file} is not an Excel workbook. {advice}") from error
    except (SyntaxError, TypeError, IndexError, EOFError, zlib.error) as error:  # from its XML
        raise CommandError(f"{file} is damaged ({error}). Ask for it to be sent again.") from error
    except (OSError, ValueError) as error:
        raise CommandError(f"{file}: {error}") from error


def _listed(heading: str, lines: list[str]) -> str:
    more = len(lines) - MOST_FAULTS_SHOWN
    return "\n".join([heading, *lines[:MOST_FAULTS_SHOWN], *[f"And {more} more."] * (more > 0)])
