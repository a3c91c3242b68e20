"""Lookup tables and caches for the points in packed piles."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.bots.packed.piles import (
    CACHE_SIZE,
    EVERY_MARK,
    EVERY_VALUE,
    PACKED,
    SHAPE,
    TEN_MARK,
    VALUES,
    Pile,
    ValueSet,
    contents,
    count_of,
    marks_in,
    totals,
    values_and_pairs,
)
from game.engine.cards import ACE, TEN_OF_DIAMONDS, Card
from game.engine.points import Scoring


class Held(NamedTuple):
    """A summary of a hand, for the evaluation functions."""

    values: ValueSet
    pairs: ValueSet  # the values that occur at least twice
    # The values whose highest-scoring card is in the hand. Aces all score alike, so are left out.
    prized: ValueSet
    counted: int  # see `Prices.counted`


class Prices:
    """The points in packed piles under one `Scoring`. `prices_under` returns a shared instance."""

    def __init__(self, scoring: Scoring) -> None:
        self.scoring = scoring
        self._cards = {PACKED[card]: points for card, (_row, points) in scoring.cards.items()}
        by_points = sorted(scoring.cards, key=lambda card: scoring.cards[card][1])
        richest = {card.value: card for card in by_points if card.value != ACE}
        # Both tables are indexed by the bitmask that `marks_in` returns.
        self._marked = _by_marks({card: points for card, (_row, points) in scoring.cards.items()})
        self._prized = _by_marks({card: 1 << value for value, card in richest.items()})
        self.sums = [0, 0]  # indexed by a `Held.prized` bitmask: the points of those cards
        for value in VALUES:
            points = scoring.cards[richest[value]][1] if value in richest else 0
            self.sums += [total + points for total in self.sums]
        self.uncounted_ten = 0 if scoring.has_satthi else scoring.cards[TEN_OF_DIAMONDS][1]
        self.held = lru_cache(CACHE_SIZE)(self._held)
        self.prizes = lru_cache(CACHE_SIZE)(self._prizes)

    def counted(self, pile: Pile) -> int:
        """Return the pile's points in spades and aces, for judging the risk of sukki.

        In the 30-point game the ten of diamonds counts too, because any point prevents a satthi.
        """
        return self.points(pile) - (self.uncounted_ten if pile & TEN_MARK else 0)

    def points(self, pile: Pile) -> int:
        return self._marked[marks_in(pile)] + count_of(pile, ACE)

    def _held(self, pile: Pile) -> Held:
        values, pairs = values_and_pairs(pile & SHAPE)
        return Held(values, pairs, self._prized[marks_in(pile)], self.counted(pile))

    def _prizes(self, loose: Pile) -> tuple[tuple[int, ValueSet], ...]:
        """Return (points, bitmask of values that could capture it) for each scoring loose card.

        The aces are combined into one entry.
        """
        return tuple(
            (
                self._cards[card] * (count_of(loose, ACE) if value == ACE else 1),
                totals(loose - card) << value & EVERY_VALUE,
            )
            for value, card in contents(loose).cards
            if card in self._cards
        )


def _by_marks(numbers: dict[Card, int]) -> list[int]:
    """Return a table that maps each `marks_in` bitmask to the sum of those cards' numbers."""
    by_mark = {marks_in(PACKED[card]): number for card, number in numbers.items()}
    sums = [0]
    while len(sums) <= EVERY_MARK:
        number = by_mark.get(len(sums), 0)
        sums += [total + number for total in sums]
    return sums


prices_under = cache(Prices)
