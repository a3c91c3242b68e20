"""C1 to C3 and T1: what a card can take, and so when it cannot be thrown."""

from collections.abc import Iterator

from game.engine import refusals
from game.engine.cards import ACE, KING, Card, Cards, in_order
from game.engine.moves import Take, Throw
from game.engine.position import House, Position, Things, cards_in
from game.engine.refusals import Refusal
from game.engine.sums import every_pick, hauls, one_set, pick, sets_in, values_of, whole_sets


def within_reach(position: Position, value: int) -> Things:
    """C2: the things that may be part of a set for a card of this value, houses first."""
    in_sums = position.rules.sums == "yes"
    houses = (
        house
        for house in position.houses
        if house.value == value or (in_sums and not house.cemented)
    )
    return (*houses, *position.floor)


def would_clear(position: Position, value: int) -> bool:
    """Whether a card of this value could take everything on the floor."""
    reach = within_reach(position, value)
    return 0 < len(reach) == len(position.things) and whole_sets(reach, value)


def clearing_values(position: Position) -> list[int]:
    return [value for value in range(ACE, KING + 1) if would_clear(position, value)]


def can_clear(position: Position) -> bool:
    """Whether the mover has a card that takes everything on the floor."""
    return any(would_clear(position, card.value) for card in position.hand)


def captures(position: Position, card: Card) -> Iterator[Take]:
    reach = within_reach(position, card.value)
    due = _cards_due(position, card)
    for haul in hauls(values_of(reach), card.value):
        for things in every_pick(reach, haul):
            if len(cards_in(things)) >= due:
                loose = in_order(thing for thing in things if isinstance(thing, Card))
                houses = tuple(thing.value for thing in things if isinstance(thing, House))
                yield Take(card, loose, houses)


def named_in(position: Position, move: Take) -> Things:
    return (*move.loose, *(house for house in position.houses if house.value in move.houses))


def refuse_take(position: Position, move: Take) -> Refusal | None:
    card, named = move.card, named_in(position, move)
    if not named:
        return refusals.NothingTaken(card)
    reach = within_reach(position, card.value)
    for house in named:
        if isinstance(house, House) and house.value < card.value and house not in reach:
            if house.cemented:
                return refusals.CementedHouseInSum(card, house)
            return refusals.HouseInSum(card, house)
    if not whole_sets(named, card.value):
        return refusals.WrongSum(card, named)
    if missed := one_set([thing for thing in reach if thing not in named], card.value):
        return refusals.SetLeftBehind(card, missed)
    if len(cards_in(named)) < _cards_due(position, card):
        return refusals.LargerCapture(card, named, _largest_capture(position, card))
    return None


def refuse_throw(position: Position, move: Throw) -> Refusal | None:
    if card := bars_throw(position, move.card, able_to_capture(position)):
        return refusals.MustCapture(move.card, card, _largest_capture(position, card))
    return None


def able_to_capture(position: Position) -> Cards:
    return tuple(
        card
        for card in position.hand
        if sets_in(values_of(within_reach(position, card.value)), card.value)
    )


def bars_throw(position: Position, thrown: Card, able: Cards) -> Card | None:
    """T1: which of the cards that could capture keeps this one from being thrown."""
    if thrown in able:
        return thrown
    return able[0] if able and position.rules.forced == "hand" else None


def _cards_due(position: Position, card: Card) -> int:
    """C3: the fewest cards that a capture with this card may take."""
    if position.rules.take == "any":
        return 1
    return max(1, len(cards_in(_largest_capture(position, card))))


def _largest_capture(position: Position, card: Card) -> Things:
    # `pick` prefers a house to a loose card of its value, and a house has more cards.
    reach = within_reach(position, card.value)
    choices = (pick(reach, haul) for haul in hauls(values_of(reach), card.value))
    return max(choices, key=lambda things: len(cards_in(things)))
