import ast
import re
from gettext import translation

import polib
import pytest
from django.contrib.staticfiles import finders
from django.utils.translation.template import templatize

from seep_site import resources
from seep_site.languages import BY_CODE
from seep_site.languages.corrections.sentences import broken_marks, sentences_in
from seep_site.resources import LOCALE, PACKAGE, TEMPLATES
from tests.helpers.terms import departures

TEXT = r"""u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "pgettext_lazy"}


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(resources.GURMUKHI)


def sentences_in_the_source():
    """Each as (context, text). Read here, so that the test needs no gettext tools."""
    for package in ("seep_site", "game", "tutorial"):
        for path in (LOCALE.parent / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                name = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
                if name in MARKERS:
                    texts = [arg.value for arg in node.args if isinstance(arg, ast.Constant)]
                    if texts:
                        yield tuple(texts) if name.startswith("p") else (None, texts[0])
    for path in [*TEMPLATES.rglob("*.html"), *PACKAGE.rglob("*.html")]:
        code = templatize(path.read_text(encoding="utf-8"))
        for context, text in re.findall(rf"(?:pgettext\({TEXT}, |(?:gettext|_)\(){TEXT}", code):
            yield ast.literal_eval(context or "None"), ast.literal_eval(text)


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_the_catalogue_has_exactly_the_sentences_in_the_source(catalogue):
    assert {(entry.msgctxt, entry.msgid) for entry in catalogue} == set(sentences_in_the_source())


def test_none_is_missing_or_fuzzy(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_placeholders_and_cards_are_the_same(catalogue):
    faults = {
        each.english: broken_marks(each.english, each.punjabi) for each in sentences_in(catalogue)
    }
    assert {english: fault for english, fault in faults.items() if fault} == {}


def test_both_languages_keep_to_the_terms(catalogue):
    found = {
        each.english: list(departures(each.english, each.punjabi))
        for each in sentences_in(catalogue)
    }
    assert {english: faults for english, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("english", "punjabi"),
    [
        ("They hold a 10.", ""),
        ("", "ਦੋ ਗੁਲਾਮ ਹਨ।"),
        ("Tap your partner.", "ਜੋੜੀਦਾਰ ਛੂਹੋ।"),
        ("You took last.", ""),
        ("That earns no bonus.", ""),
        ("", "ਗੁਲਾਮ ਕੋਲ ਰੱਖੋ।"),
        ("", "ਖ਼ਤਰਾ ਨਾ ਲਵੋ।"),
        ("", "ਸੱਜਾ ਵਿਰੋਧੀ ਖੇਡਦਾ ਹੈ।"),
    ],
)
def test_a_departure_from_the_terms_would_be_caught(english, punjabi):
    assert list(departures(english, punjabi))


def test_the_punjabi_keeps_its_style():
    for entry in polib.pofile(str(LOCALE / "pa" / "LC_MESSAGES" / "django.po")):
        for text in translations(entry):
            assert not re.search(r"ਤੂੰ|ਤੈਨੂੰ|ਤੇਰ[ਾੀੇ]|ਤੁਸੀਂ ਨੇ|[੦-੯]|\.$", text), entry.msgid


@pytest.fixture
def compile_with(tmp_path, monkeypatch):
    """Compiles a catalogue, saved as Notepad does, whose fifth line onwards is given."""
    monkeypatch.setattr(resources, "LOCALE", tmp_path)
    source = tmp_path / "pa" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)

    def compiled(lines):
        head = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n# "\nmsgid "Seep"\n'
        source.write_text(head + lines, "utf-8-sig", newline="\r\n")
        resources.compile_stale_translations()
        return translation("django", tmp_path, ["pa"])

    return compiled


def test_a_corrected_sentence_is_compiled_whole(compile_with):
    assert compile_with('msgstr "\\"ਸੀਪ\\" "\n\n  "ਖੇਡੋ" \n').gettext("Seep") == '"ਸੀਪ" ਖੇਡੋ'


@pytest.mark.parametrize(
    ("lines", "number"),
    [
        ('msgstr "ਸੀਪ', 5),
        ('msgstr ਸੀਪ"', 5),
        ('msgstr "ਸੀਪ\\"', 5),
        ('msgstr "ਸੀਪ”', 5),
        ('msgstr ""ਸੀਪ""', 5),
        ('msgstr ""\n"ਸੀਪ', 6),
        ('msgid_plural "Seeps"\nmsgstr[0] "ਸੀਪ', 6),
    ],
)
def test_a_missing_quote_is_told_with_its_file_and_line(compile_with, tmp_path, lines, number):
    with pytest.raises(SystemExit, match=rf"django\.po, line {number}: "):
        compile_with(lines)
    assert list(tmp_path.rglob("*.mo")) == []


@pytest.mark.parametrize("language", BY_CODE.values(), ids=BY_CODE)
def test_a_language_is_served_as_its_row_says(client, db, language):
    for code in (language.code, *language.aliases):
        assert client.get("/", headers={"Accept-Language": code}).url == f"/{language.code}/"
    html = client.get(f"/{language.code}/").content.decode()
    assert f'<html lang="{language.code}" dir="{language.direction}"' in html
    assert all(finders.find(font) and font in html for font in language.font_files)
