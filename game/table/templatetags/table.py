"""Template tags and filters for cards, houses and sentences. Every template has them built in."""

import re
from functools import cache, lru_cache
from urllib.parse import urlencode

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, get_language_from_path

from game.engine.cards import Cards
from game.engine.notation.rules import write_rules
from game.engine.rules import Rules
from game.table import faces
from game.table.faces import ShownCard
from game.table.houses import ShownHouse, house_html
from game.table.pages import at_language, within_site
from game.table.table import Table
from game.wording.switches import rules_name, state_setting
from game.wording.table_words import TABLE_WORDS

WORD_OUTSIDE_A_TAG = re.compile(r"\b[A-Za-z]+\b(?![^<]*>)")
INDENTATION = re.compile(r"\n\s+")
LAYOUT_SIZES = (4, 5, 6, 8, 10, 12, 15, 18, 24, 36, 55)

register = template.Library()
register.filter(faces.chips)
register.filter(rules_name)
register.filter(state_setting)
register.filter(write_rules)


@register.simple_tag
def rule_book(back: str, rules: Rules) -> str:
    """Return the URL of the rule book for these rules, with `back` as its return link."""
    return f"{reverse('rules')}?{urlencode({'back': back, 'rules': write_rules(rules)})}"


@register.filter
def rich(sentence: object) -> SafeString:
    """Render a sentence as HTML, drawing marks such as `[7H]` as small cards."""
    return faces.rich(str(sentence))


@register.filter
def glossed(sentence: object) -> SafeString:
    """Render a sentence like `rich`. In English, also link the first use of each glossary word."""
    html = rich(sentence)
    return _with_word_links(html) if get_language() == "en" else html


@lru_cache(maxsize=2000)
def _with_word_links(html: SafeString) -> SafeString:
    link = '<a class="word" href="{}#glossary" title="{}" data-said="{}">{}</a>'
    waiting = dict(TABLE_WORDS)

    def linked(found: re.Match[str]) -> str:
        word = waiting.pop(found[0].lower(), None)
        return (
            format_html(link, reverse("rules"), word.meaning, word.said, found[0])
            if word
            else found[0]
        )

    return mark_safe(WORD_OUTSIDE_A_TAG.sub(linked, html))


@register.filter
def as_text(sentence: object) -> str:
    """Render a sentence as plain text, with its card marks written out."""
    return faces.as_text(str(sentence))


@register.filter(is_safe=True)
def unindented(html: str) -> str:
    """Remove the indentation from HTML, which saves about a twentieth of a compressed table."""
    return INDENTATION.sub("\n", html)


@register.filter
def laid_out(cards: Cards, table: Table) -> list[ShownCard]:
    """Give cards their display options on that table, ready for the `drawn` filter."""
    return table.show(cards)


@register.filter
def drawn(cards: list[ShownCard], field: str = "") -> SafeString:
    """Render full-size cards. To make them selectable, pass an input's type and name as `field`."""
    language = get_language()
    return mark_safe("".join(faces.card_html(shown, field, language) for shown in cards))


@register.filter
@cache
def portrait(face: str) -> str:
    """Return the URL of the image for a `Sitter.face`."""
    return static(f"images/face-{face}.svg")


@register.filter
def built(houses: list[ShownHouse], pick: bool) -> SafeString:
    """Render houses, with a checkbox on each if `pick` is true."""
    language = get_language()
    return mark_safe("".join(house_html(shown, pick, language) for shown in houses))


@register.filter
def holds(count: int) -> str:
    """Return the class in table-layout.css that makes room for that many cards."""
    return f"holds-{next(size for size in LAYOUT_SIZES if size >= count)}"


@register.filter
def backs(count: int) -> SafeString:
    """Render that many face-down cards."""
    return mark_safe('<i class="card back" translate="no"></i>' * count)


@register.filter
def signed(number: int) -> str:
    """Format a number with a plus or a true minus sign. Zero has neither."""
    return f"{number:+}".replace("-", "\u2212") if number else "0"


@register.filter
def times(count: int) -> range:
    """Return a range, so that a template can loop that many times."""
    return range(count)


@register.filter
def in_language(address: str, language: str) -> str:
    """Return the same URL in another language, or that language's home page if it has no prefix."""
    path = within_site(address)
    return at_language(
        language, path.partition("/")[2] if get_language_from_path(f"/{path}") else ""
    )
