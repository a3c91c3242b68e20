"""Reading a spreadsheet's rows as plain text, even if they were moved, formatted or annotated."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from openpyxl import Workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

KEY = re.compile(r"[sw][0-9a-f]{10}")
# These are invisible characters that a keyboard or a paste can leave behind.
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


@dataclass(frozen=True)
class Row:
    """One row of a spreadsheet, as text."""

    place: str  # such as "Sentences, row 7"
    cells: dict[str, str]  # by heading
    notes: list[str]  # what is written in its comments, and in any columns that were added


def rows_under(book: Workbook, headings: Sequence[str], name: str) -> Iterator[Row]:
    """Yield the rows of each sheet that has those headings, wherever on the sheet they are."""
    for sheet in book:
        grid = [(cells, list(map(_text, cells))) for cells in sheet.iter_rows()]
        titles = [[text.title() for text in texts] for _cells, texts in grid]
        top = next((n for n, each in enumerate(titles) if set(headings) <= set(each)), None)
        if top is None:
            continue
        columns = {heading: titles[top].index(heading) for heading in headings}
        for number, (cells, texts) in enumerate(grid):
            own = {heading: texts[column] for heading, column in columns.items()}
            notes = [text for n, text in enumerate(texts) if text and n not in columns.values()]
            notes += [_tidy(cell.comment.text) for cell in cells if cell.comment]
            # A row above the headings is a title, unless it has a key and was sorted there.
            if KEY.match(own["Key"]) or (number > top and (any(own.values()) or notes)):
                yield Row(f"{name}, row {number + 1}", own, notes)


def _text(cell: Cell | MergedCell) -> str:
    """Return a cell's text, without any words that are struck through."""
    if isinstance(cell.value, CellRichText):
        kept = (
            str(part)
            for part in cell.value
            if not (part.font if isinstance(part, TextBlock) else cell.font).strike
        )
        return _tidy("".join(kept))
    return "" if cell.value is None or cell.font.strike else _tidy(str(cell.value))


def _tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", unescape(typed).translate(INVISIBLE)).split())
