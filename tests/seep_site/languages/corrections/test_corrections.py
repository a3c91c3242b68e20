"""The spreadsheet for a native speaker."""

import shutil
from contextlib import contextmanager
from functools import cache
from io import BytesIO, StringIO
from zipfile import ZipFile

import polib
import pytest
from django.core.management import CommandError, call_command
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

from seep_site import resources
from seep_site.languages.corrections.sentences import sentences_in
from seep_site.languages.corrections.workbook import write_workbook
from seep_site.languages.scripts import WordList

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
    assert read(sheet).startswith("Corrections taken: 1.\nListen\n  was: ਸੁਣੋ\n  now: ਜ਼ਰਾ ਸੁਣੋ\n")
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
@pytest.mark.long_except_every(3)
def test_a_bad_row_is_named_and_nothing_is_changed(sheet, text, fault):
    before = punjabi_for(THREW), punjabi_for("Listen")
    row, _ = correct(sheet, **{THREW: text, "Listen": "ਸੁਣ ਲਵੋ"})
    with pytest.raises(CommandError, match=f"Sentences, row {row}: .*{fault}"):
        read(sheet)
    assert (punjabi_for(THREW), punjabi_for("Listen")) == before


def test_a_new_word_is_asked_for_and_can_be_given_in_the_sheet(sheet):
    correct(sheet, Listen="ਸੁਣੀਓ")
    assert "each of these: ਸੁਣੀਓ" in read(sheet)
    book = load_workbook(sheet)
    book["Words"].append(["", "ਸੁਣੀਓ", "سنیو", "sunio"])
    book.save(sheet)
    assert read(sheet).endswith("ਸੁਣੀਓ\n  was: not listed\n  now: سنیو sunio\n")
    assert WordList.read(resources.WORDS).convert("ਸੁਣੀਓ।", "latin") == "sunio."
    book["Words"].cell(book["Words"].max_row, 3, "sunio")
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


@contextmanager
def editing(sheet, name="Sentences"):
    book = load_workbook(sheet)
    yield book[name]
    book.save(sheet)


def refused(sheet, cause):
    before = resources.GURMUKHI.read_bytes(), resources.WORDS.read_bytes()
    with pytest.raises(CommandError, match=cause):
        read(sheet)
    return (resources.GURMUKHI.read_bytes(), resources.WORDS.read_bytes()) == before


@pytest.mark.parametrize(
    ("name", "columns"),
    [("Sentences", "A"), ("Sentences", "D"), ("Sentences", "BCD"), ("Words", "C"), ("Words", "D")],
)
def test_columns_that_were_sorted_without_the_rest_are_refused(sheet, name, columns):
    with editing(sheet, name) as rows:
        for column in columns:
            cells = rows[column][1:]
            for cell, value in zip(cells, [each.value for each in cells][::-1], strict=True):
                cell.value = value
    assert refused(sheet, "sorted without the others")


def test_a_cell_deleted_with_shift_up_is_refused(sheet):
    with editing(sheet) as rows:
        rows.move_range(f"D3:D{rows.max_row}", rows=-1)
    assert refused(sheet, "row 2: its Punjabi was in another row")


@pytest.mark.parametrize("text", ["ਸੁਣ ਲਵੋ", "sun lavo"])
@pytest.mark.parametrize("as_comment", [False, True])
def test_a_correction_written_beside_its_cell_is_pointed_out(sheet, text, as_comment):
    with editing(sheet) as rows:
        if as_comment:
            rows["D3"].comment = Comment(text, "Masi")
        else:
            rows["E3"] = text
    assert refused(sheet, f"row 3: .?{text}")


def test_a_row_that_was_sorted_above_the_headings_is_read(sheet):
    (row,) = correct(sheet, Listen="ਸੁਣ ਲਵੋ")
    with editing(sheet) as rows:
        rows.move_range("A1:D1", rows=rows.max_row)
    assert row < rows.max_row
    read(sheet)
    assert punjabi_for("Listen") == "ਸੁਣ ਲਵੋ"


def test_struck_through_words_and_excels_line_ends_are_left_out(sheet):
    struck = TextBlock(InlineFont(strike=True), "ਸੁਣੋ ")
    correct(sheet, Listen=CellRichText(struck, "ਸੁਣ_x000D_\nਲਵੋ"))
    read(sheet)
    assert punjabi_for("Listen") == "ਸੁਣ ਲਵੋ"


def test_an_edited_word_does_not_overwrite_another_words_row(sheet):
    with editing(sheet, "Words") as rows:
        next(row for row in rows if row[1].value == "ਪੱਤਾ")[1].value = "ਸੁਣੋ"
    assert refused(sheet, "ਸੁਣੋ has another row")


def test_damaged_xml_gets_a_message(sheet):
    damaged = sheet.with_name("damaged.xlsx")
    with ZipFile(sheet) as whole, ZipFile(damaged, "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, whole.read(name)[: 900 if name.endswith("sheet1.xml") else None])
    assert refused(damaged, "is damaged")
