"""What a card can capture (C1 to C3), and when a possible capture forbids a throw (T1)."""

from collections.abc import Iterator

from game.engine import refusals
from game.engine.cards import ACE, KING, Card, Cards, in_order
from game.engine.moves import Take, Throw
from game.engine.position import House, Position, Things, cards_in
from game.engine.refusals import Refusal
from game.engine.sums import (
    every_pick,
    maximal_set_choices,
    one_set,
    pick,
    sets_in,
    values_of,
    whole_sets,
)


def capturable_things(position: Position, value: int) -> Things:
    """Return the houses, then the loose cards, that a card of this value may use in a set (C2)."""
    in_sums = position.rules.sums == "yes"
    houses = (
        house
        for house in position.houses
        if house.value == value or (in_sums and not house.cemented)
    )
    return (*houses, *position.floor)


def would_clear(position: Position, value: int) -> bool:
    """Return whether a card of this value would capture everything on a non-empty floor."""
    reach = capturable_things(position, value)
    return 0 < len(reach) == len(position.things) and whole_sets(reach, value)


def clearing_values(position: Position) -> list[int]:
    """Return the card values that would capture everything on the floor."""
    return [value for value in range(ACE, KING + 1) if would_clear(position, value)]


def can_clear(position: Position) -> bool:
    """Return whether the mover holds a card that would capture everything on the floor."""
    return any(would_clear(position, card.value) for card in position.hand)


def captures(position: Position, card: Card) -> Iterator[Take]:
    """Yield each legal capture with this card."""
    reach = capturable_things(position, card.value)
    min_size = _min_capture_size(position, card)
    for haul in maximal_set_choices(values_of(reach), card.value):
        for things in every_pick(reach, haul):
            if len(cards_in(things)) >= min_size:
                loose = in_order(thing for thing in things if isinstance(thing, Card))
                houses = tuple(thing.value for thing in things if isinstance(thing, House))
                yield Take(card, loose, houses)


def things_taken(position: Position, move: Take) -> Things:
    """Return the loose cards and houses that the capture takes."""
    return (*move.loose, *(house for house in position.houses if house.value in move.houses))


def refuse_take(position: Position, move: Take) -> Refusal | None:
    """Return the reason why the capture is illegal, or None if it is legal."""
    card, named = move.card, things_taken(position, move)
    if not named:
        return refusals.NothingTaken(card)
    reach = capturable_things(position, card.value)
    for house in named:
        if isinstance(house, House) and house.value < card.value and house not in reach:
            if house.cemented:
                return refusals.CementedHouseInSum(card, house)
            return refusals.HouseInSum(card, house)
    if not whole_sets(named, card.value):
        return refusals.WrongSum(card, named)
    if missed := one_set([thing for thing in reach if thing not in named], card.value):
        return refusals.SetLeftBehind(card, missed)
    if len(cards_in(named)) < _min_capture_size(position, card):
        return refusals.LargerCapture(card, named, _largest_capture(position, card))
    return None


def refuse_throw(position: Position, move: Throw) -> Refusal | None:
    """Return a refusal if a possible capture forbids the throw (T1), and otherwise None."""
    if card := card_barring_throw(position, move.card, able_to_capture(position)):
        return refusals.MustCapture(move.card, card, _largest_capture(position, card))
    return None


def able_to_capture(position: Position) -> Cards:
    """Return the cards in the mover's hand that can capture something."""
    return tuple(
        card
        for card in position.hand
        if sets_in(values_of(capturable_things(position, card.value)), card.value)
    )


def card_barring_throw(position: Position, thrown: Card, able: Cards) -> Card | None:
    """Return a card whose possible capture forbids throwing `thrown` (T1), or None.

    `able` is the cards in the hand that can capture.
    """
    if thrown in able:
        return thrown
    return able[0] if able and position.rules.forced == "hand" else None


def _min_capture_size(position: Position, card: Card) -> int:
    """Return the fewest cards that a capture with this card may take (C3)."""
    if position.rules.take == "any":
        return 1
    return max(1, len(cards_in(_largest_capture(position, card))))


def _largest_capture(position: Position, card: Card) -> Things:
    # `pick` prefers a house to a loose card of its value, and a house has more cards.
    reach = capturable_things(position, card.value)
    choices = (pick(reach, haul) for haul in maximal_set_choices(values_of(reach), card.value))
    return max(choices, key=lambda things: len(cards_in(things)))
