"""Turning text as people type it into plain lower-case text, cards and numbers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from game.engine.cards import DECK, Card, Cards
from game.engine.notation.errors import Fault, NotationError

LONGEST_TEXT = 2000

_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧\u2212\u2013\u060c\u061b", "shdcshdc--,;", "\ufe0e\ufe0f")
_RANK, _SUIT = "10|[a2-9tjqk]", "[shdc]"
_CARD_OR_WORD = re.compile(rf"(?:(?:{_RANK}) ?{_SUIT}|{_SUIT} ?(?:{_RANK}))(?![^ ,])|[^ ,]+")
_CARDS = {
    spelling: card for card in DECK for spelling in (str(card).lower(), str(card).lower()[::-1])
}


def tidy(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise NotationError(Fault.TOO_LONG, limit=LONGEST_TEXT)
    plain = "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text).translate(_SYMBOLS).lower()
        if unicodedata.category(character) != "Cf"  # invisible marks that come along in a paste
    )
    return re.sub(r" ?([=,/;:@]) ?", r"\1", " ".join(plain.split()))


def read_cards(text: str) -> Cards:
    """The cards in the order given."""
    cards = []
    for word in _CARD_OR_WORD.findall(tidy(text)):
        card = _CARDS.get(word.replace(" ", "").replace("10", "t"))
        if card is None:
            raise NotationError(Fault.NOT_A_CARD, text=word.upper())
        cards.append(card)
    return tuple(cards)


def write_cards(cards: Iterable[Card]) -> str:
    return ",".join(map(str, cards))


def check_distinct(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise NotationError(Fault.CARD_TWICE, card=card)
