"""The `writesheet` command, which exports the Punjabi to a spreadsheet for correction."""

from pathlib import Path
from typing import Any

import polib
from django.core.management import BaseCommand, CommandError, CommandParser

from seep_site import resources
from seep_site.languages.corrections.workbook import write_workbook
from seep_site.languages.scripts import WordList


class Command(BaseCommand):
    help = "Write every Punjabi sentence and word to a spreadsheet, for someone to correct."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, such as punjabi.xlsx")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.suffix.lower() != ".xlsx":
            raise CommandError("The file's name must end in .xlsx.")
        if file.exists():
            raise CommandError(f"{file} exists, and may have corrections in it. Give another name.")
        try:
            write_workbook(file, polib.pofile(resources.GURMUKHI), WordList.read(resources.WORDS))
        except OSError as error:
            raise CommandError(error) from error
        self.stdout.write(f"Wrote {file}. Correct its Punjabi column, then run readsheet.")
