"""Rendering cards as cached HTML: full-size faces, and the small "chips" inside sentences.

The SVG shapes that they use are in templates/sprite.svg.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.engine.cards import ACE, RANKS, TEN, Card, Cards, Suit
from game.engine.notation.typed import read_cards
from game.wording.marks import MARK, STRESS
from game.wording.names import card_name, house_name, points_name, rank_name

MARK_BEFORE_PUNCTUATION = re.compile(MARK.pattern + "[.,:;?।۔،؟]")
# Sums, rows of cards and signed numbers must stay left-to-right in a right-to-left sentence.
TERM = r"(?:\[[^]]+]|\*\d+\*|[+−]?\d+|\?|؟)"
LEFT_TO_RIGHT = re.compile(rf"{TERM}(?:(?: ?[+−=→–/] ?| (?=\[)){TERM})+|[+−]\d+")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
PIPS_IN_ROWS = {
    2: (2,),
    3: (3,),
    4: (2, 2),
    5: (2, 1, 2),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
    10: (3, 4, 3),
}
PIP_SIZE_FOR_ROWS = {1: 16, 2: 15, 3: 12}
MIDDLE_X, MIDDLE_Y = 30, 49  # the centre of the picture, on a face of 60 by 84


class ShownCard(NamedTuple):
    """A card, with the options that decide how it is drawn."""

    card: Card
    points: int  # 0 if its points are not shown
    plain: bool = False  # whether to leave out the value label, such as "=11" on a jack
    picked: bool = False
    marked: bool = False


def rich(sentence: str, language: str | None = None) -> SafeString:
    """Return a sentence as HTML, drawing marks such as `[7H]` as chips and `*words*` in bold.

    All other text is escaped.
    """
    return _rich(sentence, language or get_language())


@lru_cache(maxsize=4000)
def _rich(sentence: str, language: str) -> SafeString:
    text = str(escape(sentence))
    if language in settings.LANGUAGES_BIDI:
        text = LEFT_TO_RIGHT.sub(r'<span dir="ltr">\g<0></span>', text)
    stressed = STRESS.sub(r"<strong>\1</strong>", text)
    # Stop the browser from wrapping between a card and the punctuation after it.
    joined = MARK_BEFORE_PUNCTUATION.sub(r'<span class="whole">\g<0></span>', stressed)
    return mark_safe(MARK.sub(lambda found: _chip(found[1], language), joined))


def as_text(sentence: str) -> str:
    """Return a sentence as plain text, with cards written like "7♥", as for a link preview."""

    def spelt(found: re.Match[str]) -> str:
        code = found[1]
        if code.startswith("#"):
            return house_name(int(code[1:]))
        return _rank_label(RANKS.index(code[0]) + 1) + SUIT_SIGNS.get(code[1:], "")

    return STRESS.sub(r"\1", MARK.sub(spelt, sentence))


def chips(cards: Cards) -> SafeString:
    """Return the HTML for a row of small inline cards."""
    language = get_language()
    return mark_safe(" ".join(_chip(str(card), language) for card in cards))


@lru_cache(maxsize=4000)
def card_html(shown: ShownCard, field: str, language: str) -> SafeString:
    """Return the HTML for a full-size card.

    To make the card selectable, pass an input's type and name as `field`, such as "radio card".
    """
    card, points = shown.card, shown.points
    kind, _, name = field.partition(" ")
    context = {
        "shown": shown,
        "code": str(card),
        "face": face(card, points, shown.plain),
        "label": ", ".join([card_name(card), *([points_name(points)] if points else [])]),
        "type": kind,
        "name": name,
    }
    return render_to_string("table/card.html", context)


@cache
def face(card: Card, points: int, plain: bool = False) -> SafeString:
    """Return a card's face as SVG, labelled with `points` unless that is 0.

    Aces and picture cards are also labelled with their numeric value, unless `plain` is set.
    """
    parts = [_picture(card)]
    if not plain and (card.value == ACE or card.value > TEN):
        parts.append(format_html('<text class="value" x="4" y="80">={}</text>', card.value))
    if points:
        parts.append(
            format_html(
                '<use href="#points" x="29" y="67"/><text class="points" x="48" y="79.5">{}</text>',
                points,
            )
        )
    return corners(card, mark_safe("".join(parts)))


def corners(card: Card, picture: str = "") -> SafeString:
    """Return a card's face as SVG, with its rank and suit at the top and any `picture` below."""
    return format_html(
        '<svg class="face {}" viewBox="0 0 60 84" aria-hidden="true">'
        '<text class="index{}" x="4" y="25">{}</text>'
        '<use href="#{}" x="37" y="5" width="19" height="19"/>{}</svg>',
        _colour(card),
        " ten" if card.value == TEN else "",
        _rank_label(card.value),
        card.suit.letter,
        picture,
    )


def _picture(card: Card) -> SafeString:
    """Return the SVG for the middle of a card: its figure, or its pips."""
    if card.value > TEN:
        return format_html(
            '<use href="#{}" x="10" y="27" width="40" height="40"/>', _rank_label(card.value)
        )
    rows = PIPS_IN_ROWS.get(card.value, (1,))
    size = 32 if card.value == ACE else PIP_SIZE_FOR_ROWS[len(rows)]
    pips = (
        (MIDDLE_X + (place - count / 2) * size, MIDDLE_Y + (row - len(rows) / 2) * size)
        for row, count in enumerate(rows)
        for place in range(count)
    )
    return format_html_join(
        "",
        '<use href="#{0}" x="{1}" y="{2}" width="{3}" height="{3}"/>',
        ((card.suit.letter, f"{x:g}", f"{y:g}", size) for x, y in pips),
    )


@cache
def _chip(code: str, language: str) -> str:
    """Return the HTML for a small inline card ("7H"), rank ("J") or house ("#9")."""
    chip = '<span class="chip {}" translate="no" role="img" aria-label="{}">{}{}</span>'
    shape = '<svg aria-hidden="true"><use href="#{}"/></svg>'
    if code.startswith("#"):
        value = int(code[1:])
        return format_html(chip, "roofed", house_name(value), format_html(shape, "home"), value)
    value = RANKS.index(code[0]) + 1
    if len(code) == 1:
        return format_html(chip, "black", rank_name(value), _rank_label(value), "")
    (card,) = read_cards(code)
    suit = format_html(shape, card.suit.letter)
    return format_html(chip, _colour(card), card_name(card), _rank_label(value), suit)


def _rank_label(value: int) -> str:
    return "10" if value == TEN else RANKS[value - 1]


def _colour(card: Card) -> str:
    return "red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black"
