from urllib.parse import urlencode

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language_from_path

from game.engine.cards import Cards
from game.engine.notation.rules import write_rules
from game.engine.rules import Rules
from game.table import faces
from game.table.table import ShownCard, Table
from game.wording.marks import marks
from game.wording.switches import rules_name, state_setting

register = template.Library()
register.filter(rules_name)
register.filter(state_setting)


@register.simple_tag
def rule_book(back: str, rules: Rules) -> str:
    """The rule book, read for these rules, with a way back."""
    return f"{reverse('rules')}?{urlencode({'back': back, 'rules': write_rules(rules)})}"


@register.filter
def rich(sentence: object) -> SafeString:
    return faces.rich(str(sentence))


@register.filter
def laid_out(cards: Cards, table: Table) -> list[ShownCard]:
    return table.show(cards)


@register.filter
def as_marks(cards: Cards) -> str:
    return marks(cards)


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
