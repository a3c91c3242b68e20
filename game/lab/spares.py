"""Filling hands up with spare cards, since a visitor seldom knows what everyone held."""

from dataclasses import replace

from game.engine import read_position, write_position
from game.engine.captures import within_reach
from game.engine.cards import DECK, Card, Cards, in_order, without
from game.engine.position import Position
from game.engine.rules import HOUSE_VALUES
from game.engine.sums import pick, sets_in, values_of


def with_spares(draft: Position) -> tuple[Position, Cards]:
    """The position with even hands, and the spare cards that it took. Raises NotationError."""
    position = read_position(write_position(_evened(draft)))
    return position, in_order(without(position.cards, draft.cards))


def _evened(draft: Position) -> Position:
    size, to_come = max(map(len, draft.hands)), max(map(len, draft.later))
    hands, later, spare = [], [], without(DECK, draft.cards)
    for seat, (hand, waiting) in enumerate(zip(draft.hands, draft.later, strict=True)):
        dealt = _least_telling(draft, seat, spare)
        due, due_later = size - len(hand), to_come - len(waiting)
        hands.append(in_order(hand + dealt[:due]))
        later.append(waiting + dealt[due : due + due_later])
        spare = without(spare, hands[-1] + later[-1])
    return replace(draft, hands=tuple(hands), later=tuple(later))


def _least_telling(draft: Position, seat: int, spare: Cards) -> Cards:
    """Those that matter least come first. Another player gets a card for a house that they own."""

    def weight(card: Card) -> tuple[bool, bool, int, int]:
        takes = sets_in(values_of(within_reach(draft, card.value)), card.value)
        sways_a_ruling = seat == draft.turn and (bool(takes) or card.value in HOUSE_VALUES)
        for_a_house = draft.house(card.value) is not None
        return sways_a_ruling, for_a_house, draft.rules.card_points(card), -card.suit

    ordered, held = tuple(sorted(spare, key=weight)), values_of(draft.hands[seat])
    owned = [house.value for house in draft.houses if seat in house.owners and seat != draft.turn]
    owed = pick(ordered, tuple(value for value in owned if value not in held))
    return owed + without(ordered, owed)
