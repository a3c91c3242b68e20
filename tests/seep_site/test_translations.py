import ast
import re
from collections import Counter

import polib
import pytest
from django.conf import settings
from django.utils.translation.template import templatize

from game.wording.marks import MARK
from seep_site.resources import LOCALE, TEMPLATES

PLACEHOLDER = re.compile(r"%\(\w+\)s|\{\w+\}")
TEXT = r"""u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "pgettext_lazy"}


@pytest.fixture(params=[code for code, _ in settings.LANGUAGES if code != "en"])
def catalogue(request):
    return polib.pofile(str(LOCALE / request.param / "LC_MESSAGES" / "django.po"))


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
