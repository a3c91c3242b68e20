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
from game.table.table import Table
from game.wording.switches import rules_name, state_setting
from game.wording.table_words import TABLE_WORDS

WORD_OUTSIDE_A_TAG = re.compile(r"\b[A-Za-z]+\b(?![^<]*>)")
ROOM_FOR = (4, 5, 6, 8, 10, 12, 15, 18, 24, 36, 55)

register = template.Library()
register.filter(faces.chips)
register.filter(rules_name)
register.filter(state_setting)
register.filter(write_rules)


@register.simple_tag
def rule_book(back: str, rules: Rules) -> str:
    """The rule book, read for these rules, with a way back."""
    return f"{reverse('rules')}?{urlencode({'back': back, 'rules': write_rules(rules)})}"


@register.filter
def rich(sentence: object) -> SafeString:
    return faces.rich(str(sentence))


@register.filter
def glossed(sentence: object) -> SafeString:
    """As `rich`. In English, each table word is a link to its meaning, the first time it comes."""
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
    return faces.as_text(str(sentence))


@register.filter
def laid_out(cards: Cards, table: Table) -> list[ShownCard]:
    return table.show(cards)


@register.filter
def drawn(cards: list[ShownCard], field: str = "") -> SafeString:
    """`field` is an input's type and name, for cards that can be picked."""
    language = get_language()
    return mark_safe("".join(faces.card_html(shown, field, language) for shown in cards))


@register.filter
@cache
def portrait(face: str) -> str:
    return static(f"images/face-{face}.svg")


@register.filter
def built(houses: list[ShownHouse], pick: bool) -> SafeString:
    language = get_language()
    return mark_safe("".join(house_html(shown, pick, language) for shown in houses))


@register.filter
def holds(count: int) -> str:
    """The class that makes room for that many cards, in table-layout.css."""
    return f"holds-{next(size for size in ROOM_FOR if size >= count)}"


@register.filter
def backs(count: int) -> SafeString:
    return mark_safe('<i class="card back" translate="no"></i>' * count)


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\u2212") if number else "0"


@register.filter
def times(count: int) -> range:
    return range(count)


@register.filter
def in_language(address: str, language: str) -> str:
    """The same page under another language's prefix."""
    if not get_language_from_path(address):
        return f"/{language}/"
    return f"/{language}/{address[1:].partition('/')[2]}"
