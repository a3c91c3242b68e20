"""Edits to a draft: a position being set up, which may be unplayable. The mover is seat 0."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.cards import Cards, in_order, without
from game.engine.position import House, Position
from game.engine.rules import HOUSE_VALUES, Rules
from game.engine.sums import whole_sets

Spot = tuple[str, int]  # a place for cards: a field of `Position`, and a seat or side within it
FLOOR: Spot = ("floor", 0)


def blank(rules: Rules) -> Position:
    """Return a two-player draft with no cards."""
    return Position(hands=((), ()), later=((), ()), rules=rules)


def cards_at(draft: Position, spot: Spot) -> Cards:
    field, index = spot
    cards: Cards = draft.floor if spot == FLOOR else getattr(draft, field)[index]
    return cards


def removed(draft: Position, cards: Cards) -> Position:
    """Return the draft with these cards taken out of play. A house left empty is dropped."""

    def rest(lists: Iterable[Cards]) -> tuple[Cards, ...]:
        return tuple(without(each, cards) for each in lists)

    houses = (replace(house, cards=without(house.cards, cards)) for house in draft.houses)
    return replace(
        draft,
        hands=rest(draft.hands),
        later=rest(draft.later),
        taken=rest(draft.taken),
        floor=without(draft.floor, cards),
        houses=tuple(house for house in houses if house.cards),
    )


def moved(draft: Position, cards: Cards, spot: Spot) -> Position:
    """Return the draft with these cards moved to `spot`, from wherever they were."""
    draft, (field, index) = removed(draft, cards), spot
    if spot == FLOOR:
        return replace(draft, floor=in_order(draft.floor + cards))
    lists = list(getattr(draft, field))
    lists[index] = lists[index] + cards if field == "later" else in_order(lists[index] + cards)
    return replace(draft, **{field: tuple(lists)})  # type: ignore[arg-type]


def house_values(cards: Cards) -> list[int]:
    """Return the values that a house made of exactly these cards could have."""
    return [value for value in HOUSE_VALUES if len(cards) > 1 and whole_sets(cards, value)]


def with_house(draft: Position, cards: Cards) -> Position | None:
    """Return the draft with the cards made into a house, or None if they cannot form one.

    The next player owns the house. A value that no other house has is preferred.
    """
    draft = removed(draft, cards)
    values = sorted(house_values(cards), key=lambda value: draft.house(value) is not None)
    if not values:
        return None
    houses = sorted((*draft.houses, House(values[0], (1,), cards)), key=lambda house: house.value)
    return replace(draft, houses=tuple(houses))


def with_seats(draft: Position, seats: int) -> Position:
    """Return the draft for this many players. The cards of any seat removed go out of play."""

    def fitted(lists: tuple[Cards, ...]) -> tuple[Cards, ...]:
        return (*lists, (), ())[:seats]

    houses = tuple(
        replace(house, owners=tuple(owner % seats for owner in house.owners))
        for house in draft.houses
    )
    return replace(draft, hands=fitted(draft.hands), later=fitted(draft.later), houses=houses)
