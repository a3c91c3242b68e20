from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import polib
from django.core.management import BaseCommand, CommandError, CommandParser
from openpyxl.utils.exceptions import InvalidFileException

from seep_site import resources
from seep_site.corrections.sentences import sentences_in
from seep_site.corrections.workbook import read_workbook
from seep_site.scripts import WordList

NO_WRAPPING = 10**6


class Command(BaseCommand):
    help = "Take the corrections from a spreadsheet that writesheet made."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        catalogue = polib.pofile(resources.GURMUKHI, wrapwidth=NO_WRAPPING)
        words = WordList.read(resources.WORDS)
        try:
            reading = read_workbook(file, catalogue, words)
        except (InvalidFileException, BadZipFile, KeyError) as error:
            raise CommandError(
                f"{file} is not an Excel workbook. Save it, or download it, as .xlsx."
            ) from error
        except (OSError, ValueError) as error:
            raise CommandError(f"{file}: {error}") from error
        words = WordList(words.rows.values())  # so that it knows any new phrases
        used = {piece for each in sentences_in(catalogue) for piece in words.pieces(each.punjabi)}
        if reading.corrected:
            catalogue.save(newline="\n")
            WordList(row for row in words.rows.values() if row.gurmukhi in used).write(
                resources.WORDS
            )
        self.stdout.write(f"Corrections taken: {reading.corrected}.")
        if new := sorted(used - set(words.rows)):
            self.stdout.write(f"Add a row to the Words sheet for each of these: {' '.join(new)}")
        if reading.refused:
            raise CommandError("\n".join(["These rows were left as they were:", *reading.refused]))
