"""Reading a spreadsheet's corrections. Nothing is changed until the whole sheet is checked."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import polib
from openpyxl import load_workbook

from seep_site.languages.corrections.cells import Row, rows_under
from seep_site.languages.corrections.sentences import Sentence, broken_marks, digest, sentences_in
from seep_site.languages.corrections.workbook import SENTENCES, WORDS, key_of
from seep_site.languages.scripts import WORD, Spelling, WordList

LONGEST_CELL = 1000
SHAHMUKHI = re.compile("[\u0600-\u06ff]")
CHANGED_SINCE = "it has changed on the site since this sheet was written, so write a new sheet"
SHIFTED = "Cells may have been shifted, or some columns sorted without the others"


@dataclass
class Reading:
    """The result of reading a spreadsheet: its corrections, its errors and its notes."""

    sentences: list[tuple[Sentence, str]] = field(default_factory=list)  # each with its new text
    words: list[tuple[Spelling | None, Spelling]] = field(default_factory=list)  # old and new
    faults: list[str] = field(default_factory=list)  # each names its row
    notes: list[str] = field(default_factory=list)

    def take_notes(self, row: Row, *, changed: bool) -> None:
        """Record a row's comments and added columns as notes.

        Punjabi text beside an unchanged row is an error instead, as it is a misplaced correction.
        """
        for note in row.notes:
            if not changed and (WORD.search(note) or SHAHMUKHI.search(note)):
                self.faults.append(
                    f"{row.place}: “{note}” is in a comment or an added column. "
                    "Make the correction in the row's own cell, or delete the note."
                )
            else:
                self.notes.append(f"{row.place}: {note}")


def read_workbook(path: Path, catalogue: polib.POFile, words: WordList) -> Reading:
    """Return a workbook's corrections and errors. Raises ValueError if it has no sentences."""
    book, reading = load_workbook(path, data_only=True, rich_text=True), Reading()
    rows = list(rows_under(book, list(SENTENCES), "Sentences"))
    if not rows:
        raise ValueError(f"no sheet has the headings {', '.join(SENTENCES)}")
    known = {each.key: each for each in sentences_in(catalogue)}
    _read_sentences(rows, known, reading)
    texts = [each.punjabi for each in known.values()] + [new for _old, new in reading.sentences]
    _read_words(list(rows_under(book, list(WORDS), "Words")), words, "\n".join(texts), reading)
    return reading


def _read_sentences(rows: list[Row], known: dict[str, Sentence], reading: Reading) -> None:
    """Add each changed sentence to `reading`, as a correction or as an error."""
    moved = _changed_digests(
        (row.cells["Key"].partition("-")[2], row.cells["Punjabi"]) for row in rows
    )
    corrected = set()
    for row in rows:
        name, _, as_sent = row.cells["Key"].partition("-")
        sentence, typed = known.get(name), row.cells["Punjabi"]
        curled = re.sub('"([^"]*)"', r"“\1”", typed)
        changed = any(row.cells.values()) and digest(typed) != as_sent
        reading.take_notes(row, changed=changed)
        if sentence and row.cells["English"] != " ".join(sentence.english.split()):
            fault = f"its English is not that of its key. {SHIFTED}"
        elif not changed or (sentence and sentence.punjabi == curled):
            continue
        elif sentence is None:
            fault = "its key is not that of any sentence now on the site"
        elif digest(typed) in moved:
            fault = f"its Punjabi was in another row. {SHIFTED}"
        elif name in corrected:
            fault = "another row corrects the same sentence"
        elif not (fault := _fault_in(sentence, as_sent, curled)):
            corrected.add(name)
            reading.sentences.append((sentence, curled))
            continue
        reading.faults.append(f"{row.place}: {fault}.")


def _read_words(rows: list[Row], words: WordList, text: str, reading: Reading) -> None:
    """Add each changed spelling to `reading`, as a correction or as an error.

    `text` is all of the Punjabi sentences, in which a listed word must occur.
    """
    known = {key_of(each): each for each in words.rows.values()}
    pairs = [(known.get(row.cells["Key"]), Spelling(*list(row.cells.values())[1:])) for row in rows]
    moved = [
        _changed_digests((digest(old[n]), new[n]) for old, new in pairs if old) for n in (1, 2)
    ]
    times = Counter(new.gurmukhi for _old, new in pairs)
    for row, (old, new) in zip(rows, pairs, strict=True):
        key = row.cells["Key"]
        changed = any(row.cells.values()) and key != key_of(new)
        reading.take_notes(row, changed=changed)
        if not changed or words.rows.get(new.gurmukhi) == new:
            continue
        respelt = old is not None and old.gurmukhi != new.gurmukhi
        if key and old is None:
            fault = CHANGED_SINCE
        elif times[new.gurmukhi] > 1 or (respelt and new.gurmukhi in words.rows):
            fault = f"{new.gurmukhi} has another row: correct that one"
        elif old and any(new[n] != old[n] and digest(new[n]) in moved[n - 1] for n in (1, 2)):
            fault = f"one of its spellings was in another row. {SHIFTED}"
        elif not (fault := _spelling_fault(new, text)):
            reading.words.append((words.rows.get(new.gurmukhi), new))
            continue
        reading.faults.append(f"{row.place}: {fault}.")


def _changed_digests(cells: Iterable[tuple[str, str]]) -> set[str]:
    """Given (original digest, current text) pairs, return the digests of the changed cells."""
    return {as_sent for as_sent, text in cells if digest(text) != as_sent}


def _fault_in(sentence: Sentence, as_sent: str, punjabi: str) -> str:
    """Return why a corrected sentence cannot be accepted, or "" if it can."""
    if digest(sentence.punjabi) != as_sent:
        return CHANGED_SINCE
    if len(punjabi) > LONGEST_CELL:
        return f"it is longer than {LONGEST_CELL} letters"
    if not WORD.search(punjabi):
        return "it has no Gurmukhi in it"
    return broken_marks(sentence.english, punjabi)


def _spelling_fault(row: Spelling, text: str) -> str:
    """Return why a row of spellings cannot be accepted, or "" if it can."""
    if not WORD.search(row.gurmukhi) or row.gurmukhi not in text:
        return "no sentence has that Gurmukhi: correct it in the sentences first"
    if not SHAHMUKHI.search(row.shahmukhi) or WORD.search(row.shahmukhi):
        return "the Shahmukhi is missing, or is in another script"
    if not row.latin or not row.latin.isascii():
        return "the Latin is missing, or has letters other than a to z"
    return broken_marks(row.gurmukhi, row.shahmukhi) or broken_marks(row.gurmukhi, row.latin)
