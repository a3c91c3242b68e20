"""Writing a position of all 52 cards without spelling out every one."""

from dataclasses import replace
from itertools import islice

from game.engine import read_position, write_position
from game.engine.cards import DECK, in_order, without
from game.engine.notation.typed import read_cards
from game.engine.position import Position
from game.engine.rules import PUNJABI, Rules
from game.engine.scoring import add_to_pile


def whole_deck(position: str) -> str:
    """The unnamed cards that score go to the opponent's pile, and the rest even the piles out."""
    start = read_position(position)
    unnamed = without(DECK, start.cards)
    taken = add_to_pile(start.taken, 1, filter(start.rules.card_points, unnamed))
    for card in without(unnamed, taken[1]):
        taken = add_to_pile(taken, int(len(taken[0]) > len(taken[1])), [card])
    return write_position(replace(start, taken=taken))


def fresh_deal(
    first: str, floor: str, next_up: str = "", seats: int = 2, rules: Rules = PUNJABI
) -> str:
    """A deal at the bid: the bidder's four cards, the floor, and the cards that are dealt next."""
    hand, loose, named = map(read_cards, (first, floor, next_up))
    # A fixed stride mixes the rest the same way on every version of Python.
    mixed = tuple(sorted(DECK, key=lambda card: DECK.index(card) * 19 % 53))
    rest, share = (
        iter(named + without(mixed, hand + loose + named)),
        len(without(DECK, loose)) // seats,
    )
    hands = (in_order(hand), *[()] * (seats - 1))
    later = tuple(tuple(islice(rest, share - len(held))) for held in hands)
    return write_position(Position(hands, later, rules, in_order(loose), bid="?"))
