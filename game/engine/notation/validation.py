"""Checks that a parsed position is consistent and can be played to the end."""

from game.engine.cards import KING, Cards
from game.engine.dealing import after_bid, fill_hands, pass_turn
from game.engine.legal import biddable
from game.engine.notation.errors import Fault, NotationError
from game.engine.notation.typed import check_distinct
from game.engine.position import House, Position, side_of
from game.engine.rules import HOUSE_VALUES
from game.engine.sums import whole_sets

# These limits keep listing and judging moves fast. Real play reaches 16 loose cards and 221 groups.
MOST_LOOSE_CARDS = 16
MOST_GROUPS = 250


def check_cards(position: Position) -> None:
    """Check for repeated cards, an overfull floor and invalid houses. Raises NotationError."""
    check_distinct(position.cards)
    if len(position.floor) > MOST_LOOSE_CARDS:
        raise NotationError(Fault.TOO_MANY_LOOSE, limit=MOST_LOOSE_CARDS)
    if small_groups(position.floor) > MOST_GROUPS:
        raise NotationError(Fault.TOO_MANY_GROUPS, limit=MOST_GROUPS)
    for house in position.houses:
        _check_house(house, position.seats)
        if position.house(house.value) is not house:
            raise NotationError(Fault.HOUSE_TWICE, value=house.value)
    if not position.rules.allows_houses(len(position.houses)):
        raise NotationError(Fault.TOO_MANY_HOUSES, limit=position.rules.limit)


def check_playable(position: Position) -> None:
    """Check that the deal can be played to its end, and raise NotationError if not.

    The bidder must hold a card for the bid, and every seat must have a card on each of its turns.
    """
    if position.bid and position.turn != 0:
        raise NotationError(Fault.BID_OUT_OF_TURN)
    if position.bidding:
        if not (able := biddable(position.hand)):
            raise NotationError(Fault.NOTHING_TO_BID)
        position = after_bid(position, able[0].value)
    elif position.bid and all(card.value != position.bid for card in position.hand):
        raise NotationError(Fault.BID_NOT_HELD, value=position.bid)
    while not position.over:
        if not any(position.hands):
            position = fill_hands(position)
        if not position.hand:
            raise NotationError(Fault.SEAT_RUNS_OUT, seat=position.turn)
        position = pass_turn(position, position.hand[0])


def small_groups(cards: Cards) -> int:
    """Count the non-empty subsets of the cards whose values add up to 13 or less."""
    ways = [1] + [0] * KING
    for card in cards:
        for total in range(KING, card.value - 1, -1):
            ways[total] += ways[total - card.value]
    return sum(ways[1:])


def _check_house(house: House, seats: int) -> None:
    fault = None
    if house.value not in HOUSE_VALUES:
        fault = Fault.HOUSE_VALUE
    elif len(house.cards) < 2 or not whole_sets(house.cards, house.value):
        fault = Fault.HOUSE_NOT_SETS
    elif not house.owners or max(house.owners) >= seats:
        fault = Fault.HOUSE_OWNER
    elif len(set(map(side_of, house.owners))) < len(house.owners):
        fault = Fault.OWNERS_ON_ONE_SIDE
    elif len(house.owners) > 1 and not house.cemented:
        fault = Fault.SHARED_UNCEMENTED
    if fault:
        raise NotationError(fault, value=house.value)
