import ast
import re
from collections import Counter
from gettext import translation

import polib
import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from game.wording.marks import MARK
from seep_site import resources
from seep_site.languages import BY_CODE
from seep_site.resources import LOCALE, TEMPLATES

PLACEHOLDER = re.compile(r"%\(\w+\)s|\{\w+\}")
TEXT = r"""u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "pgettext_lazy"}


@pytest.fixture(params=[code for code, _ in settings.LANGUAGES if code != "en"])
def catalogue(request):
    return polib.pofile(str(LOCALE / to_locale(request.param) / "LC_MESSAGES" / "django.po"))


def sentences_in_the_source():
    """Each as (context, text). Read here, so that the test needs no gettext tools."""
    for package in ("seep_site", "game", "tutorial"):
        for path in (LOCALE.parent / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
                    texts = [arg.value for arg in node.args if isinstance(arg, ast.Constant)]
                    yield tuple(texts) if node.func.id.startswith("p") else (None, texts[0])
    for path in TEMPLATES.rglob("*.html"):
        code = templatize(path.read_text(encoding="utf-8"))
        for context, text in re.findall(rf"(?:pgettext\({TEXT}, |(?:gettext|_)\(){TEXT}", code):
            yield ast.literal_eval(context or "None"), ast.literal_eval(text)


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def marks_in(text):
    return Counter(MARK.findall(text)), set(PLACEHOLDER.findall(text)), text.count("*") % 2


def test_the_catalogue_has_exactly_the_sentences_in_the_source(catalogue):
    assert {(entry.msgctxt, entry.msgid) for entry in catalogue} == set(sentences_in_the_source())


def test_none_is_missing_or_fuzzy(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_placeholders_and_cards_are_the_same(catalogue):
    differing = [
        entry.msgid
        for entry in catalogue
        for text in translations(entry)
        if marks_in(text) != marks_in(entry.msgid) or "%" in PLACEHOLDER.sub("", text)
    ]
    assert differing == []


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
