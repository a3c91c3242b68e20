"""Normalising notation as people type or paste it, and reading and writing lists of cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from game.engine.cards import DECK, Card, Cards
from game.engine.notation.errors import Fault, NotationError

LONGEST_TEXT = 2000

# Phone keyboards offer many heart and diamond emoji before the real suit symbols, so accept them.
_SUIT_SYMBOLS = {
    "s": "♠♤",
    "h": "♥♡❤❣💓💖💗💙💚💛💜🖤🤍🤎🧡🩵🩶🩷",
    "d": "♦♢◆◇◊⬥⬦🔶🔷🔸🔹💎",
    "c": "♣♧☘🍀",
}
# Unicode's playing cards come in rows of 16, one for each suit, with a knight before the queen.
_PICTURED_CARDS = {
    0x1F0A0 + 16 * card.suit + card.value + (card.value > 11): f" {card} " for card in DECK
}
_SYMBOLS = {
    **{ord(symbol): suit for suit, symbols in _SUIT_SYMBOLS.items() for symbol in symbols},
    **_PICTURED_CARDS,
    **str.maketrans("\u2212\u2013\u060c\u061b\u061f", "--,;?", "\ufe0e\ufe0f"),
}
_SENTENCE_ENDS = re.compile("FULL STOP|DANDA|QUESTION MARK|EXCLAMATION MARK")  # in Unicode names
_BRACKETS_AND_QUOTES = ("Ps", "Pe", "Pi", "Pf")  # Unicode categories
_OTHER_MARKS = " ,;\"'`*|"  # people type "|" for a danda, and chat apps use "*" for bold
_RANK, _SUIT = "10|[a2-9tjqk]", "[shdc]"
_CARD_OR_WORD = re.compile(rf"(?:(?:{_RANK}) ?{_SUIT}|{_SUIT} ?(?:{_RANK}))(?![^ ,])|[^ ,]+")
_CARDS = {
    spelling: card for card in DECK for spelling in (str(card).lower(), str(card).lower()[::-1])
}


def tidy(text: str) -> str:
    """Normalise typed notation: its case, spacing, digits, suit symbols and invisible characters.

    The result is in lower case, with letters for suits and ASCII digits. Raises NotationError if
    the text is too long.
    """
    if len(text) > LONGEST_TEXT:
        raise NotationError(Fault.TOO_LONG, limit=LONGEST_TEXT)
    plain = "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text).translate(_SYMBOLS).lower()
        if unicodedata.category(character) != "Cf"  # pasted text can have invisible characters
    )
    return re.sub(r" ?([=,/;:@]) ?", r"\1", " ".join(plain.split()))


def trim_punctuation(text: str) -> str:
    """Strip surrounding punctuation, such as a full stop or quotes, from the output of `tidy`.

    A question mark that stands in place of a value is kept, as in `bid=?`.
    """
    marks = "".join(filter(_is_punctuation, set(text)))
    text = text.lstrip(marks)
    trimmed = text.rstrip(marks)
    return trimmed + "?" if text[len(trimmed) :][:1] == "?" and trimmed[-1] in "=/" else trimmed


def _is_punctuation(character: str) -> bool:
    return (
        character in _OTHER_MARKS
        or unicodedata.category(character) in _BRACKETS_AND_QUOTES
        or bool(_SENTENCE_ENDS.search(unicodedata.name(character, "")))
    )


def read_cards(text: str) -> Cards:
    """Parse a list of cards, keeping their order. Raises NotationError if a word is not a card."""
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
    """Check that no card appears twice, and raise NotationError if one does."""
    for card, count in Counter(cards).items():
        if count > 1:
            raise NotationError(Fault.CARD_TWICE, card=card)
