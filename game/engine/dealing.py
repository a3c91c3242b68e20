"""D1, D3 and D5: how cards reach the hands."""

from dataclasses import dataclass, replace
from random import Random

from game.engine.cards import DECK, Card, Cards, in_order, without
from game.engine.legal import biddable
from game.engine.position import Position
from game.engine.rules import HAND_SIZE, Rules

FIRST_CARDS = 4


@dataclass(frozen=True, slots=True)
class NewDeal:
    position: Position
    redealt: tuple[Cards, ...]  # D1: the bidder's hands that had no bid in them, and were shown


def new_deal(rules: Rules, seats: int, random: Random, lead: int = 0) -> NewDeal:
    redealt: list[Cards] = []
    while True:
        deck = tuple(random.sample(DECK, len(DECK)))
        floor, dealt = deck[:FIRST_CARDS], deck[FIRST_CARDS:]
        if set(floor) & set(rules.scoring.spoil_the_floor):  # P4, before any hand is looked at
            continue
        shares = [dealt[seat::seats] for seat in range(seats)]
        first_four = in_order(shares[0][:FIRST_CARDS])
        if biddable(first_four):
            position = Position(
                rules=rules,
                hands=(first_four, *[()] * (seats - 1)),
                later=(shares[0][FIRST_CARDS:], *shares[1:]),
                floor=in_order(floor),
                bid="?",
                lead=lead,
            )
            return NewDeal(position, tuple(redealt))
        redealt.append(first_four)


def fill_hands(position: Position, *, opened: bool = False) -> Position:
    """Fill each hand to twelve. Once `opened`, the bidder's played card counts as one of them."""
    hands, later = [], []
    for seat, (hand, waiting) in enumerate(zip(position.hands, position.later, strict=True)):
        due = max(0, HAND_SIZE - len(hand) - (opened and seat == 0))
        hands.append(in_order(hand + waiting[:due]))
        later.append(waiting[due:])
    return replace(position, hands=tuple(hands), later=tuple(later))


def after_bid(position: Position, value: int) -> Position:
    position = replace(position, bid=value)
    return fill_hands(position) if position.rules.opening == "twelve" else position


def pass_turn(position: Position, played: Card) -> Position:
    """The hand loses its played card, the rest is dealt if it was due, and the next seat is up."""
    hands = list(position.hands)
    hands[position.turn] = without(position.hand, [played])
    passed = replace(
        position, hands=tuple(hands), turn=(position.turn + 1) % position.seats, bid=None
    )
    if position.bid and position.rules.opening == "four":
        return fill_hands(passed, opened=True)
    return passed
