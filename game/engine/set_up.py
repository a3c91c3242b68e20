"""Helpers that write a 52-card position in notation from only the cards that matter."""

from dataclasses import replace
from itertools import islice

from game.engine import read_position, write_position
from game.engine.cards import DECK, in_order, without
from game.engine.notation.typed import read_cards
from game.engine.position import Position
from game.engine.rules import PUNJABI, Rules
from game.engine.scoring import add_to_pile


def whole_deck(position: str) -> str:
    """Return a position's notation with every missing card added to the captured piles.

    The missing cards that score go to side 1, and each of the others to the smaller pile.
    """
    start = read_position(position)
    unnamed = without(DECK, start.cards)
    taken = add_to_pile(start.taken, 1, filter(start.rules.card_points, unnamed))
    for card in without(unnamed, taken[1]):
        taken = add_to_pile(taken, int(len(taken[0]) > len(taken[1])), [card])
    return write_position(replace(start, taken=taken))


def fresh_deal(
    first: str, floor: str, next_up: str = "", seats: int = 2, rules: Rules = PUNJABI
) -> str:
    """Return the notation of a 52-card position that awaits the bid.

    `first` is the bidder's four cards. `next_up` is the first of the cards still to be dealt, which
    go to the bidder until that share is full, and then to each later seat. The remaining cards
    follow in a fixed order.
    """
    hand, loose, named = map(read_cards, (first, floor, next_up))
    # Unlike a seeded shuffle, a fixed stride gives the same order on every version of Python.
    mixed = tuple(sorted(DECK, key=lambda card: DECK.index(card) * 19 % 53))
    rest, share = (
        iter(named + without(mixed, hand + loose + named)),
        len(without(DECK, loose)) // seats,
    )
    hands = (in_order(hand), *[()] * (seats - 1))
    later = tuple(tuple(islice(rest, share - len(held))) for held in hands)
    return write_position(Position(hands, later, rules, in_order(loose), bid="?"))
