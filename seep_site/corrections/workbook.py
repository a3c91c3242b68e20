"""Writing the spreadsheet, and reading its corrections back."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import polib
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.worksheet import Worksheet

from seep_site.corrections.sentences import Sentence, broken_marks, digest, sentences_in
from seep_site.scripts import WORD, Spelling, WordList

SENTENCES = {"Key": 10, "Page": 24, "English": 60, "Punjabi": 70}  # each heading, and its width
WORDS = {"Key": 10, "Gurmukhi": 30, "Shahmukhi": 30, "Latin": 30}
LONGEST_CELL = 1000
CHANGED_SINCE = "it has changed on the site since this sheet was written, so write a new sheet"
# What a keyboard or a paste leaves behind, unseen.
STRAY = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


@dataclass
class Reading:
    corrected: int = 0
    refused: list[str] = field(default_factory=list)  # each names its row

    def note(self, row: str, fault: str) -> bool:
        """Count a changed row, and say whether it is taken."""
        self.corrected += not fault
        self.refused += [f"{row}: {fault}."] if fault else []
        return not fault


def write_workbook(path: Path, catalogue: polib.POFile, words: WordList) -> None:
    """A key ends with a digest of the row, so that only what its reader changes is read back."""
    book = Workbook()
    book.remove(book.worksheets[0])
    sentences = (
        (f"{each.key}-{digest(each.punjabi)}", each.page, each.english, each.punjabi)
        for each in sentences_in(catalogue)
    )
    _fill(book.create_sheet("Sentences"), SENTENCES, sorted(sentences, key=lambda row: row[1]))
    spellings = ((_key_of(row), *row) for row in words.rows.values())
    _fill(book.create_sheet("Words"), WORDS, spellings)
    book.save(path)


def read_workbook(path: Path, catalogue: polib.POFile, words: WordList) -> Reading:
    """Correct the catalogue and the words in place. Raises ValueError if it is no such file."""
    book, reading = load_workbook(path, read_only=True, data_only=True), Reading()
    sheets = [list(sheet.iter_rows(values_only=True)) for sheet in book]
    book.close()
    sentences = list(_rows(sheets, ("Key", "Punjabi")))
    if not sentences:
        raise ValueError("no sheet has the headings Key and Punjabi")
    known = {each.key: each for each in sentences_in(catalogue)}
    for number, (key, punjabi) in sentences:
        name, _, as_sent = key.partition("-")
        sentence, curled = known.get(name), re.sub('"([^"]*)"', r"“\1”", punjabi)
        if digest(punjabi) != as_sent and not (sentence and sentence.punjabi == curled):
            fault = _cannot_correct(sentence, as_sent, curled)
            if reading.note(f"Sentences, row {number}", fault) and sentence:
                sentence.correct(curled)
    keys, text = (
        set(map(_key_of, words.rows.values())),
        "\n".join(each.punjabi for each in known.values()),
    )
    for number, (key, *cells) in _rows(sheets, tuple(WORDS)):
        row = Spelling(*cells)
        if key != _key_of(row) and words.rows.get(row.gurmukhi) != row:
            fault = CHANGED_SINCE if key and key not in keys else _misspelt(row, text)
            if reading.note(f"Words, row {number}", fault):
                words.rows[row.gurmukhi] = row
    return reading


def _key_of(row: Spelling) -> str:
    return "w" + digest("/".join(row))


def _cannot_correct(sentence: Sentence | None, as_sent: str, punjabi: str) -> str:
    if sentence is None:
        return "its key is not that of any sentence now on the site"
    if digest(sentence.punjabi) != as_sent:
        return CHANGED_SINCE
    return _not_gurmukhi(punjabi) or broken_marks(sentence.english, punjabi)


def _fill(sheet: Worksheet, headings: dict[str, int], rows: Iterable[Sequence[str]]) -> None:
    wrapped = Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate([list(headings), *rows], start=1):
        for column, text in enumerate(row, start=1):
            cell = sheet.cell(number, column, text)
            # Or "+50" would become a number, and "=" begin a formula, now or when it is edited.
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for letter, width in zip("ABCD", headings.values(), strict=True):
        sheet[f"{letter}1"].font = Font(bold=True)
        sheet.column_dimensions[letter].width = width
    sheet.freeze_panes = "A2"


def _rows(
    sheets: Iterable[Sequence[Sequence[object]]], headings: Sequence[str]
) -> Iterator[tuple[int, list[str]]]:
    """Those columns, wherever they now stand, of each row that has anything in them."""
    for sheet in sheets:
        found: list[str] = []
        for number, row in enumerate(sheet, start=1):
            texts = list(map(_text, row))
            if not set(headings) <= set(found):  # someone may have put a title above them
                found = [text.title() for text in texts]
                continue
            cells = dict(zip(found, texts, strict=False))
            if any(wanted := [cells.get(heading, "") for heading in headings]):
                yield number, wanted


def _text(cell: object) -> str:
    typed = "" if cell is None else str(cell).translate(STRAY)
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _not_gurmukhi(text: str) -> str:
    if len(text) > LONGEST_CELL:
        return f"it is longer than {LONGEST_CELL} letters"
    return "" if WORD.search(text) else "it has no Gurmukhi in it"


def _misspelt(row: Spelling, text: str) -> str:
    if not WORD.search(row.gurmukhi) or row.gurmukhi not in text:
        return "no sentence has that Gurmukhi: correct it in the sentences first"
    if not re.search("[\u0600-\u06ff]", row.shahmukhi) or WORD.search(row.shahmukhi):
        return "the Shahmukhi is missing, or is in another script"
    if not row.latin or not row.latin.isascii():
        return "the Latin is missing, or has letters other than a to z"
    return broken_marks(row.gurmukhi, row.shahmukhi) or broken_marks(row.gurmukhi, row.latin)
