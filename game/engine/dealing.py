"""Shuffling, dealing and refilling the hands (D1, D3, D5)."""

from dataclasses import dataclass, replace
from random import Random

from game.engine.cards import DECK, Card, Cards, in_order, without
from game.engine.legal import biddable
from game.engine.position import Position
from game.engine.rules import HAND_SIZE, Rules

FIRST_CARDS = 4


@dataclass(frozen=True, slots=True)
class NewDeal:
    """A freshly dealt position, and the bidder's hands that forced a redeal before it."""

    position: Position
    redealt: tuple[Cards, ...]  # each had no card to bid, and was shown to everyone (D1)


def new_deal(rules: Rules, seats: int, random: Random, lead: int = 0) -> NewDeal:
    """Shuffle and deal a position that awaits the bid, redealing as the rules require (D1, P4)."""
    redealt: list[Cards] = []
    while True:
        deck = tuple(random.sample(DECK, len(DECK)))
        floor, dealt = deck[:FIRST_CARDS], deck[FIRST_CARDS:]
        if set(floor) & set(rules.scoring.redeal_cards):  # P4. The hand is not shown.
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
    """Return the position with each hand filled to twelve cards from `later`, if it has enough.

    With `opened`, the bidder has already played a card, and so is filled to eleven.
    """
    hands, later = [], []
    for seat, (hand, waiting) in enumerate(zip(position.hands, position.later, strict=True)):
        due = max(0, HAND_SIZE - len(hand) - (opened and seat == 0))
        hands.append(in_order(hand + waiting[:due]))
        later.append(waiting[due:])
    return replace(position, hands=tuple(hands), later=tuple(later))


def after_bid(position: Position, value: int) -> Position:
    """Return the position after a bid of `value`, with the hands filled if D3 requires it."""
    position = replace(position, bid=value)
    return fill_hands(position) if position.rules.opening == "twelve" else position


def pass_turn(position: Position, played: Card) -> Position:
    """Remove the played card from the mover's hand, and give the turn to the next seat.

    After the opening move under `opening:four`, also fill the hands (D3).
    """
    hands = list(position.hands)
    hands[position.turn] = without(position.hand, [played])
    passed = replace(
        position, hands=tuple(hands), turn=(position.turn + 1) % position.seats, bid=None
    )
    if position.bid and position.rules.opening == "four":
        return fill_hands(passed, opened=True)
    return passed
