"""Writing the spreadsheet that a native speaker corrects."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import polib
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.worksheet import Worksheet

from seep_site.languages.corrections.sentences import digest, sentences_in
from seep_site.languages.scripts import Spelling, WordList

SENTENCES = {"Key": 10, "Page": 24, "English": 60, "Punjabi": 70}  # each heading, and its width
WORDS = {"Key": 10, "Gurmukhi": 30, "Shahmukhi": 30, "Latin": 30}


def write_workbook(path: Path, catalogue: polib.POFile, words: WordList) -> None:
    """Write a workbook with one sheet of sentences and one of word spellings.

    Each row's key ends with a digest of its text, so that only changed rows are read back.
    """
    book = Workbook()
    book.remove(book.worksheets[0])
    sentences = (
        (f"{each.key}-{digest(each.punjabi)}", each.page, each.english, each.punjabi)
        for each in sentences_in(catalogue)
    )
    _fill(book.create_sheet("Sentences"), SENTENCES, sorted(sentences, key=lambda row: row[1]))
    spellings = ((key_of(row), *row) for row in words.rows.values())
    _fill(book.create_sheet("Words"), WORDS, spellings)
    book.save(path)


def key_of(row: Spelling) -> str:
    """Return the key of a row of spellings, which changes if any of them does."""
    return "w" + digest("/".join(row))


def _fill(sheet: Worksheet, headings: dict[str, int], rows: Iterable[Sequence[str]]) -> None:
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate([list(headings), *rows], start=1):
        for column, text in enumerate(row, start=1):
            cell = sheet.cell(number, column, text)
            # Force text, or "+50" would become a number and "=" a formula, now or when edited.
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for letter, width in zip("ABCD", headings.values(), strict=True):
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "A2"
