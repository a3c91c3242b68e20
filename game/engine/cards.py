"""The 52 cards. They sort in canonical order: by value, then spades, hearts, diamonds, clubs."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

RANKS = "A23456789TJQK"
ACE, TEN, KING = 1, 10, 13


class Suit(IntEnum):
    """A suit. The numbers give the canonical order."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return self.name[0]


class Card(NamedTuple):
    """A playing card. Its value runs from 1 for an ace to 13 for a king (V1)."""

    value: int
    suit: Suit

    def __repr__(self) -> str:
        return RANKS[self.value - 1] + self.suit.letter


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(value, suit) for value in range(ACE, KING + 1) for suit in Suit)
TEN_OF_DIAMONDS = Card(TEN, Suit.DIAMONDS)


def in_order(cards: Iterable[Card]) -> Cards:
    """Return the cards sorted in canonical order."""
    return tuple(sorted(cards))


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    """Return `cards` in the same order, leaving out any that are in `removed`."""
    gone = set(removed)
    return tuple(card for card in cards if card not in gone)
