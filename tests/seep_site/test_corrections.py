"""The spreadsheet for a native speaker."""

import shutil
from functools import cache
from io import BytesIO, StringIO

import polib
import pytest
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from seep_site import resources
from seep_site.corrections.sentences import sentences_in
from seep_site.corrections.workbook import write_workbook
from seep_site.scripts import WordList

THREW = "%(who)s threw %(card)s."


@cache
def short_catalogue():
    catalogue = polib.pofile(resources.GURMUKHI, wrapwidth=10**6)
    kept = (THREW, "Listen", "%(points)s point", "4 + 7 = 11, and you still")
    catalogue[:] = [entry for entry in catalogue if entry.msgid.startswith(kept)]
    return str(catalogue)


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    """A spreadsheet of a few sentences, as it was sent."""
    (tmp_path / "django.po").write_text(short_catalogue(), "utf-8")
    monkeypatch.setattr(resources, "WORDS", shutil.copy(resources.WORDS, tmp_path / "words.tsv"))
    monkeypatch.setattr(resources, "GURMUKHI", tmp_path / "django.po")
    call_command("writesheet", tmp_path / "sheet.xlsx", stdout=StringIO())
    return tmp_path / "sheet.xlsx"


def correct(sheet, **changes):
    """By the start of the English. Gives each changed row's number."""
    book, rows = load_workbook(sheet), []
    for start, text in changes.items():
        row = next(row for row in book["Sentences"] if row[2].value.startswith(start))
        row[3].value = text
        rows.append(row[3].row)
    book.save(sheet)
    return rows


def read(sheet):
    call_command("readsheet", sheet, stdout=(said := StringIO()))
    return said.getvalue()


def punjabi_for(english):
    return polib.pofile(resources.GURMUKHI).find(english).msgstr


def test_every_sentence_is_written_as_text_with_its_page_and_reads_back_unchanged(tmp_path):
    catalogue, file = polib.pofile(resources.GURMUKHI), tmp_path / "all.xlsx"
    write_workbook(file, catalogue, WordList.read(resources.WORDS))
    rows = list(load_workbook(BytesIO(file.read_bytes()))["Sentences"])[1:]
    assert len({row[0].value for row in rows}) == len(list(sentences_in(catalogue)))
    assert {(cell.data_type, cell.number_format) for row in rows for cell in row} == {("s", "@")}
    assert {row[2].value: row[1].value for row in rows}["Forcing"] == "/pa/lessons/forcing/"
    assert read(file) == "Corrections taken: 0.\n"


def test_a_correction_is_taken_as_people_type_it(sheet):
    correct(sheet, Listen=" ਜ਼ਰਾ\u00a0 ਸੁਣੋ\u200e\n".replace("ਜ਼", "\u0a5b"))
    assert read(sheet).startswith("Corrections taken: 1.")
    assert punjabi_for("Listen") == "ਜ਼ਰਾ ਸੁਣੋ"
    assert read(sheet).startswith("Corrections taken: 0.")


def test_a_sheet_may_be_renamed_and_given_a_title_and_more_columns(sheet):
    correct(sheet, Listen="ਸੁਣ ਲਵੋ")
    book = load_workbook(sheet)
    book["Sentences"].insert_cols(1)
    book["Sentences"].insert_rows(3)
    book["Sentences"].insert_rows(1)
    book["Sentences"]["B1"] = "For Masi ji"
    book["Sentences"].title = "ਵਾਕ"
    book.create_sheet("Notes", 0)
    book.save(sheet)
    read(sheet)
    assert punjabi_for("Listen") == "ਸੁਣ ਲਵੋ"


def test_an_old_sheet_does_not_undo_a_later_correction(sheet):
    old = shutil.copy(sheet, sheet.with_name("old.xlsx"))
    correct(sheet, Listen="ਸੁਣ ਲਵੋ")
    read(sheet)
    read(old)
    correct(old, Listen="ਜ਼ਰਾ ਸੁਣੋ")
    with pytest.raises(CommandError, match="has changed on the site since"):
        read(old)
    assert punjabi_for("Listen") == "ਸੁਣ ਲਵੋ"


def test_straight_quotes_are_curled_and_a_word_that_has_gone_loses_its_row(sheet):
    correct(sheet, Listen='"ਸੁਣਾਓ"')
    read(sheet)
    assert punjabi_for("Listen") == "“ਸੁਣਾਓ”"
    assert {"ਸੁਣੋ", "ਸੁਣਾਓ"} & set(WordList.read(resources.WORDS).rows) == {"ਸੁਣਾਓ"}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("%(who)s ਨੇ ਸੁੱਟਿਆ।", r"it must keep %\(card\)s"),
        ("%(who)s ਨੇ [KS] %(card)s", r"no place for \[KS\]"),
        ("%(who)s ਨੇ 50% %(card)s", "not part of a placeholder"),
        ("%(who)s *ਨੇ %(card)s", "without its pair"),
        ("???? %(who)s %(card)s", "no Gurmukhi"),
        ("%(who)s <ਨੇ %(card)s", "that the English has not"),
        (None, "no Gurmukhi"),
        (50, "no Gurmukhi"),
        ("ਨੇ " * 400, "longer than 1000"),
    ],
)
def test_a_bad_row_is_named_and_the_good_ones_are_taken(sheet, text, fault):
    before = punjabi_for(THREW)
    row, _ = correct(sheet, **{THREW: text, "Listen": "ਸੁਣ ਲਵੋ"})
    with pytest.raises(CommandError, match=f"Sentences, row {row}: .*{fault}"):
        read(sheet)
    assert (punjabi_for(THREW), punjabi_for("Listen")) == (before, "ਸੁਣ ਲਵੋ")


def test_a_new_word_is_asked_for_and_can_be_given_in_the_sheet(sheet):
    correct(sheet, Listen="ਸੁਣੀਓ")
    assert "each of these: ਸੁਣੀਓ" in read(sheet)
    book = load_workbook(sheet)
    book["Words"].append(["", "ਸੁਣੀਓ", "سنیو", "sunio"])
    book.save(sheet)
    assert read(sheet) == "Corrections taken: 1.\n"
    assert WordList.read(resources.WORDS).convert("ਸੁਣੀਓ।", "latin") == "sunio."
    book["Words"].append(["", "ਸੁਣੀਓ", "sunio", "sunio"])
    book["Words"].append(["", "ਸੁਣੀਏ", "سنیئے", "sunie"])
    book.save(sheet)
    with pytest.raises(CommandError, match=r"Shahmukhi is missing.*\n.*no sentence has"):
        read(sheet)


@pytest.mark.parametrize("name", ["saved.csv", "text.xlsx"])
def test_another_kind_of_file_is_told_how_to_be_saved(sheet, name):
    sheet.with_name(name).write_text("Key,Punjabi")
    with pytest.raises(CommandError, match=r"Save it, or download it, as \.xlsx"):
        read(sheet.with_name(name))


def test_a_sheet_is_never_written_over(sheet):
    with pytest.raises(CommandError, match="may have corrections in it"):
        call_command("writesheet", sheet)
