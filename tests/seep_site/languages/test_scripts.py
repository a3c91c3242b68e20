"""Shahmukhi and Latin letters, made from the Gurmukhi."""

import re
from datetime import date

import polib
import pytest
from bs4 import BeautifulSoup
from django.utils import translation
from django.utils.formats import date_format

from game.table.faces import rich
from game.table.templatetags.table import glossed
from seep_site import resources
from seep_site.languages import BY_CODE
from seep_site.languages.corrections.sentences import sentences_in
from seep_site.languages.scripts import Spelling, WordList
from tests.helpers.exercises import of_theme
from tests.helpers.playing import go_on

WORDS = WordList.read(resources.WORDS)
GURMUKHI = [each.punjabi for each in sentences_in(polib.pofile(resources.GURMUKHI))]
LETTERS = {"pa": "[\u0a00-\u0a7f।]", "pa-arab": "[\u0600-\u06ff]"}
PAGES = [
    "",
    "start/prove/",
    "weekend/",
    "finish/family/",
    "play/daily/",
    "puzzles/themes/",
    "lessons/",
    "lessons/real-cards/?step=4",
    "lessons/what-changes/recap/",
    "puzzles/",
    "drills/",
    "play/",
    "progress/",
    "account/",
    "pad/",
    "lab/",
    "rules/",
    "rules/summary/",
    "rules/ask/",
    "offline/",
    "no-such-page/",
]


def test_each_word_has_its_row_and_each_row_its_word():
    used = {piece for text in GURMUKHI for piece in WORDS.pieces(text)}
    assert sorted(used - set(WORDS.rows)) == [], "add these to locale/pa/words.tsv"
    assert sorted(set(WORDS.rows) - used) == [], "nothing says these any more"


def test_each_spelling_is_in_its_own_script():
    for row in WORDS.rows.values():
        assert re.fullmatch(r"(%\(\w+\)s)?[\u0600-\u06ff\u0768 ]+", row.shahmukhi), row
        assert row.latin.isascii(), row


def test_ne_is_the_verb_only_where_a_clause_ends_and_the_agent_nowhere_else():
    verb_too_soon = r" نیں (?!(تے|جو|کہ|تاں|پر|یا|جیہڑ\S+|جنہاں|جیویں|جدوں|\d)\b)"
    texts = (WORDS.convert(text, "shahmukhi") for text in GURMUKHI)
    assert [text for text in texts if re.search(f"{verb_too_soon}| نے([۔،؟:]|$)", text)] == []


@pytest.mark.parametrize(
    ("script", "written"),
    [
        ("shahmukhi", "مخالف نے پتّے چُکے نیں، ٹھیک؟ [7H]۔"),
        ("latin", "virodhi ne patte chukke ne, theek? [7H]."),
    ],
)
def test_a_sentence_is_respelt_word_by_word(script, written):
    assert WORDS.convert("ਵਿਰੋਧੀ ਨੇ ਪੱਤੇ ਚੁੱਕੇ ਨੇ, ਠੀਕ? [7H]।", script) == written


def test_shahmukhi_parts_a_pair_of_words_and_latin_letters_do_not():
    assert WORDS.convert("ਦੋ-ਦੋ, 2-3", "shahmukhi") == "دو دو، 2-3"
    assert WORDS.convert("ਦੋ-ਦੋ, 2-3", "latin") == "do-do, 2-3"


@pytest.mark.parametrize("script", ["shahmukhi", "latin"])
def test_notation_in_a_sentence_is_left_as_it_is_typed(script):
    examples = [(found, text) for text in GURMUKHI for found in re.findall(r"[!-~]+,\w+", text)]
    assert len(examples) >= 4
    assert [found for found, text in examples if found not in WORDS.convert(text, script)] == []


def test_a_whole_sentence_can_have_a_row_and_an_unlisted_word_stays():
    words = WordList([Spelling("ਹਾਂ", "ہاں", "haan"), Spelling("ਮੈਂ ਹਾਂ।", "میں آں۔", "main aan.")])
    assert words.convert("ਹਾਂ। ਮੈਂ ਹਾਂ। ਹਾਂਜੀ", "latin") == "haan. main aan. ਹਾਂਜੀ"


def test_a_bad_row_is_told_with_its_line(tmp_path):
    (tmp_path / "words.tsv").write_text("heading\r\n\r\nਹਾਂ ہاں haan\r\n", "utf-8-sig")
    with pytest.raises(ValueError, match="line 3: write three spellings"):
        WordList.read(tmp_path / "words.tsv")


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ("pa-PK", "pa-arab"),
        ("pa-Arab", "pa-arab"),
        ("pa-Arab-PK", "pa-arab"),
        ("pa-Aran-PK", "pa-arab"),
        ("pnb", "pa-arab"),
        ("ur-PK,en;q=0.8", "pa-arab"),
        ("ur-GB", "pa-arab"),
        ("ur-Aran-PK", "pa-arab"),
        ("pnb-Arab", "pa-arab"),
        ("tlh, UR_ca;q=0.9, en;q=0.8", "pa-arab"),
        ("pa-PK-u-nu-latn", "pa-arab"),
        ("ur-Latn-PK", "pa-latn"),
        ("pan-IN", "pa"),
        ("pa-Guru-PK", "pa"),
        ("urh,fur,en-GB", "en"),
        ("pa-IN", "pa"),
        ("pa-Guru-IN", "pa"),
        ("pa-Latn-IN", "pa-latn"),
        ("en-PK,ur;q=0.8", "en"),
    ],
)
def test_a_browser_gets_the_script_that_it_asks_for(client, db, asked, code):
    assert client.get("/", headers={"Accept-Language": asked}).url == f"/{code}/"


@pytest.mark.parametrize(
    ("code", "written"), [("pa-arab", "25 دسمبر 2026"), ("pa-latn", "25 December 2026")]
)
def test_a_date_is_in_the_pages_script(code, written):
    with translation.override(code):
        assert date_format(date(2026, 12, 25), "j F Y") == written


def words_of(visitor):
    """All that is seen or read out, but for the names of the languages, and card faces."""
    page = visitor.page
    for each in page.select(".languages, script, svg text, .chip, code, textarea"):
        each.clear()
    labels = [each.get(name, "") for each in page.find_all() for name in ("aria-label", "title")]
    return " ".join([page.get_text(" "), *labels])


@pytest.mark.parametrize("code", BY_CODE)
@pytest.mark.long_except_every(3)
def test_no_page_has_words_of_another_script(visitor, code):
    puzzle = f"puzzles/{of_theme('last-rounds')[0].id}/"
    texts = {page: words_of(visitor.open(f"/{code}/{page}")) for page in [*PAGES, puzzle]}
    go_on(visitor.sit_down(language=code, seats=4, rules="classic"))
    texts["a game"] = words_of(visitor.press("take"))
    others = [letters for script, letters in LETTERS.items() if script != code]
    if code in LETTERS:
        others.append("[A-Za-z]{3,}")
    elif code == "pa-latn":
        others.append(r"\b(you|your|and|with|card|the)\b")
    found = {page: re.findall("|".join(others), text)[:5] for page, text in texts.items()}
    assert {page: words for page, words in found.items() if words} == {}


def test_sums_and_signs_keep_their_order_from_right_to_left():
    def isolated(sentence, code):
        with translation.override(code):
            found = BeautifulSoup(rich(sentence), "html.parser").select("[dir=ltr]")
        return [each.get_text() for each in found]

    sentence = "ایہہ [4D] + [5S] = *9* اے، *+50*۔ 3 پتّے: [2H] [KS]، 70 + 20 − 5 = ?"
    assert isolated(sentence, "pa-arab") == ["4 + 5 = 9", "+50", "2 K", "70 + 20 − 5 = ?"]
    assert isolated(sentence, "pa") == []


def test_a_table_word_leads_to_its_meaning_once_and_only_in_english():
    sentence = "A *pakka* house stays pakka. <b>[KS]"
    assert glossed(sentence).count('class="word"') == 1
    assert "two sets or more" in glossed(sentence)
    assert "&lt;b&gt;" in glossed(sentence)
    with translation.override("pa-latn"):
        assert glossed(sentence) == rich(sentence)
