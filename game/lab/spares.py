"""Filling short hands with spare cards, since a visitor seldom knows what everyone held."""

from dataclasses import replace

from game.engine import read_position, write_position
from game.engine.captures import capturable_things
from game.engine.cards import DECK, Card, Cards, in_order, without
from game.engine.position import Position
from game.engine.rules import HOUSE_VALUES
from game.engine.sums import pick, sets_in, values_of


def with_spares(draft: Position) -> tuple[Position, Cards]:
    """Return the position with its hands filled to equal sizes, and the spare cards added.

    Raises NotationError if the result is not a valid position.
    """
    position = read_position(write_position(_with_equal_hands(draft)))
    return position, in_order(without(position.cards, draft.cards))


def _with_equal_hands(draft: Position) -> Position:
    size, to_come = max(map(len, draft.hands)), max(map(len, draft.later))
    hands, later, spare = [], [], without(DECK, draft.cards)
    for seat, (hand, waiting) in enumerate(zip(draft.hands, draft.later, strict=True)):
        dealt = _dealing_order(draft, seat, spare)
        due, due_later = size - len(hand), to_come - len(waiting)
        hands.append(in_order(hand + dealt[:due]))
        later.append(waiting + dealt[due : due + due_later])
        spare = without(spare, hands[-1] + later[-1])
    return replace(draft, hands=tuple(hands), later=tuple(later))


def _dealing_order(draft: Position, seat: int, spare: Cards) -> Cards:
    """Return the spare cards in the order to deal them to `seat`, the least significant first.

    The exception is a house's owner, other than the mover, who first gets a card of the house's
    value if they have none.
    """

    def weight(card: Card) -> tuple[bool, bool, int, int]:
        takes = sets_in(values_of(capturable_things(draft, card.value)), card.value)
        affects_ruling = seat == draft.turn and (bool(takes) or card.value in HOUSE_VALUES)
        for_a_house = draft.house(card.value) is not None
        return affects_ruling, for_a_house, draft.rules.card_points(card), -card.suit

    ordered, held = tuple(sorted(spare, key=weight)), values_of(draft.hands[seat])
    owned = [house.value for house in draft.houses if seat in house.owners and seat != draft.turn]
    owed = pick(ordered, tuple(value for value in owned if value not in held))
    return owed + without(ordered, owed)
