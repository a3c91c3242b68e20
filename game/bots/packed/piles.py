"""Collections of cards packed into integers, called piles, which can be added and subtracted.

A pile's low bits are its *shape*: a three-bit count of its cards of each value. The bits above are
*marks*, one for each card that can score differently from the others of its value: the spades from
2 to king, and the ten of diamonds. Unmarked cards of one value are indistinguishable.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine import sums
from game.engine.cards import ACE, DECK, KING, TEN, TEN_OF_DIAMONDS, Card, Suit
from game.engine.rules import HOUSE_VALUES

Pile = int
ValueSet = int  # a bitmask of card values, in which bit v stands for value v

CACHE_SIZE = 8_000  # entries per cache; at 50,000 a search process used over 200 MB
VALUES = range(ACE, KING + 1)
EVERY_VALUE: ValueSet = sum(1 << value for value in VALUES)
HIGH_VALUES: ValueSet = sum(1 << value for value in HOUSE_VALUES)

_COUNT_BITS = 3
_SHAPE_BITS = _COUNT_BITS * KING
SHAPE = (1 << _SHAPE_BITS) - 1
_COUNT = (1 << _COUNT_BITS) - 1

# For each value, the pile that holds a single unmarked card of that value.
PLAIN = {value: 1 << _COUNT_BITS * (value - 1) for value in VALUES}
SPADE_MARK = {value: 1 << _SHAPE_BITS + value for value in VALUES if value != ACE}
TEN_MARK = SPADE_MARK[KING] << 1
EVERY_MARK = (2 * TEN_MARK >> _SHAPE_BITS) - 1
# An uncemented house can be part of a set, so it can be packed as a card with a mark of its own.
HOUSE_MARK = {value: TEN_MARK << place for place, value in enumerate(HOUSE_VALUES, 1)}
_MARKS = {
    value: [marks[value] for marks in (SPADE_MARK, {TEN: TEN_MARK}, HOUSE_MARK) if value in marks]
    for value in VALUES
}


def _packed(card: Card) -> Pile:
    if card == TEN_OF_DIAMONDS:
        return PLAIN[TEN] + TEN_MARK
    return PLAIN[card.value] + (SPADE_MARK.get(card.value, 0) if card.suit is Suit.SPADES else 0)


PACKED = {card: _packed(card) for card in DECK}


def pack(cards: Iterable[Card]) -> Pile:
    """Return the cards as a packed pile."""
    return sum(PACKED[card] for card in cards)


class Contents(NamedTuple):
    """A summary of what a pile holds."""

    cards: tuple[tuple[int, Pile], ...]  # (value, packed card) for each distinct card
    size: int  # the number of cards
    total: int  # the sum of their values
    values: ValueSet
    pairs: ValueSet  # the values that occur at least twice


@lru_cache(CACHE_SIZE)
def contents(pile: Pile) -> Contents:
    """Unpack a pile into its distinct cards and some totals."""
    cards = []
    size = total = values = pairs = 0
    for value, count in _counts(pile & SHAPE):
        size += count
        total += count * value
        values |= 1 << value
        pairs |= (count > 1) << value
        marks = [mark for mark in _MARKS[value] if pile & mark]
        if count > len(marks):
            cards.append((value, PLAIN[value]))
        for mark in marks:
            cards.append((value, PLAIN[value] + mark))
    return Contents(tuple(cards), size, total, values, pairs)


def marks_in(pile: Pile) -> int:
    """Return a bitmask of the pile's marked cards.

    Bit v is the spade of value v, and bit 14 is the ten of diamonds.
    """
    return pile >> _SHAPE_BITS & EVERY_MARK


@lru_cache(CACHE_SIZE)
def values_and_pairs(shape: Pile) -> tuple[ValueSet, ValueSet]:
    """Return bitmasks of the values that occur in a shape, and of those that occur repeatedly."""
    values = pairs = 0
    for value, count in _counts(shape):
        values |= 1 << value
        pairs |= (count > 1) << value
    return values, pairs


def count_of(pile: Pile, value: int) -> int:
    """Return how many cards of this value the pile has."""
    return pile >> _COUNT_BITS * (value - 1) & _COUNT


@lru_cache(None)
def members(values: ValueSet) -> tuple[int, ...]:
    """Return the values in a bitmask, in ascending order."""
    return tuple(value for value in VALUES if values >> value & 1)


@lru_cache(CACHE_SIZE)
def totals(pile: Pile) -> ValueSet:
    """Return a bitmask of the sums, up to 13, of all subsets of the pile. Bit 0 is always set."""
    reached = 1
    for value in _values(pile & SHAPE):
        reached |= reached << value
    return reached & (EVERY_VALUE | 1)


def sweepers(pile: Pile) -> ValueSet:
    """Return a bitmask of the card values that would capture the whole pile."""
    return _sweepers(pile & SHAPE)


@lru_cache(CACHE_SIZE)
def maximal_set_choices(pile: Pile, target: int, started: int = 0) -> tuple[Pile, ...]:
    """Return each part of the pile that forms sets of `target` and leaves no set behind.

    This is `engine.sums.maximal_set_choices` for piles, with a separate result for each choice of
    marked cards.
    """
    shapes = _haul_shapes(pile & SHAPE, target, started)
    if pile <= SHAPE:
        return shapes
    return tuple(haul for shape in shapes for haul in _with_marks(shape, pile))


def _with_marks(shape: Pile, pile: Pile) -> Sequence[Pile]:
    """Return every part of the pile that has this shape, one for each choice of marked cards."""
    parts = [shape]
    for value, wanted in _counts(shape):
        if marks := [mark for mark in _MARKS[value] if pile & mark]:
            plain = count_of(pile, value) - len(marks)
            parts = [
                part + sum(chosen)
                for marked in range(max(0, wanted - plain), wanted + 1)
                for chosen in combinations(marks, marked)
                for part in parts
            ]
    return parts


@lru_cache(CACHE_SIZE)
def _haul_shapes(shape: Pile, target: int, started: int) -> tuple[Pile, ...]:
    found = sums.maximal_set_choices(_values(shape), target, started)
    return tuple(sum(map(PLAIN.__getitem__, haul)) for haul in found)


@lru_cache(CACHE_SIZE)
def _sweepers(shape: Pile) -> ValueSet:
    values = _values(shape)
    total = sum(values)
    return sum(
        1 << target
        for target in range(max(values, default=KING + 1), KING + 1)
        if total % target == 0 and sums.split(values, target)
    )


@lru_cache(CACHE_SIZE)
def _counts(shape: Pile) -> tuple[tuple[int, int], ...]:
    """Return (value, count) for each value in a shape, in ascending order."""
    counts = []
    while shape:
        below = (shape.bit_length() - 1) // _COUNT_BITS
        count, shape = divmod(shape, 1 << _COUNT_BITS * below)
        counts.append((below + 1, count))
    return tuple(reversed(counts))


@lru_cache(CACHE_SIZE)
def _values(shape: Pile) -> sums.Values:
    return tuple([value for value, count in _counts(shape) for _ in range(count)])
