"""The immutable state of a deal between two moves, including the hidden cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from game.engine.cards import DECK, Card, Cards, in_order
from game.engine.rules import PUNJABI, Rules

SIDES = (0, 1)
SEAT_COUNTS = (2, 4)


def side_of(seat: int) -> int:
    """Return the side that a seat plays for: 0 for the even seats and 1 for the odd ones."""
    return seat % 2


@dataclass(frozen=True, slots=True)
class House:
    """A pile on the floor, made of sets that each add up to `value`, and captured whole (H1)."""

    value: int
    owners: tuple[int, ...]  # seats, the earlier owner first
    cards: Cards

    @property
    def cemented(self) -> bool:
        """Whether the house has more than one set (H1)."""
        return sum(card.value for card in self.cards) > self.value


Thing = Card | House  # something on the floor: a loose card or a house
Things = tuple[Thing, ...]


def cards_in(things: Iterable[Thing]) -> Cards:
    """Return the given cards and the cards inside the given houses, in canonical order."""
    return in_order(
        card for thing in things for card in (thing.cards if isinstance(thing, House) else (thing,))
    )


@dataclass(frozen=True, slots=True)
class Position:
    """The full state of a deal. Seat 0 is the bidder. Cards that it omits are out of play."""

    hands: tuple[Cards, ...]  # by seat
    later: tuple[Cards, ...]  # each seat's cards still to be dealt, in the order of dealing
    rules: Rules = PUNJABI
    floor: Cards = ()  # the loose cards, which are those outside any house
    houses: tuple[House, ...] = ()
    turn: int = 0  # the seat to move
    bid: int | Literal["?"] | None = None  # "?" before the bid, None after the opening move
    taken: tuple[Cards, ...] = ((), ())  # each side's pile of captured cards
    bonus: tuple[int, ...] = (0, 0)  # each side's points for seeps
    last: int | None = None  # the side that captured last
    lead: int = 0  # side 0's lead in the baazi before this deal

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> Cards:
        """The hand of the seat to move."""
        return self.hands[self.turn]

    @property
    def things(self) -> Things:
        """Everything on the floor: the loose cards, then the houses."""
        return (*self.floor, *self.houses)

    @property
    def cards(self) -> Cards:
        """Every card in the position: on the floor, in a hand, still to be dealt or captured."""
        return sum((*self.hands, *self.later, *self.taken), cards_in(self.things))

    @property
    def whole_deck(self) -> bool:
        """Whether all 52 cards are in play. Sukki and the lead are meaningful only if they are."""
        return len(self.cards) == len(DECK)

    @property
    def bidding(self) -> bool:
        """Whether the bid has yet to be made."""
        return self.bid == "?"

    @property
    def opening_bid(self) -> int | None:
        """The bid if the opening move is next, and otherwise None."""
        return self.bid if isinstance(self.bid, int) else None

    @property
    def over(self) -> bool:
        """Whether every card of the deal has been played."""
        return not any(self.hands) and not any(self.later)

    def house(self, value: int) -> House | None:
        """Return the house of this value, or None if there is none."""
        return next((house for house in self.houses if house.value == value), None)

    def holds(self, value: int, besides: Card) -> bool:
        """Return whether the mover has a card of this value, other than `besides` (D6)."""
        return any(card.value == value and card != besides for card in self.hand)

    def partner_owns(self, house: House) -> bool:
        """Return whether the mover's partner is one of the house's owners."""
        return any(
            owner != self.turn and side_of(owner) == side_of(self.turn) for owner in house.owners
        )


def with_mover_first(position: Position) -> Position:
    """Return an equivalent position in which the seat to move is seat 0."""
    # If nobody captures, side 1 gets the loose cards (E1). Record that before the sides swap.
    if side_of(position.turn) and position.last is None:
        position = replace(position, last=1)
    return renumbered(position, position.turn)


def renumbered(position: Position, first: int) -> Position:
    """Return the position with its seats and sides renumbered so that seat `first` is seat 0."""
    first, flipped = first % position.seats, side_of(first)
    by_side = slice(None, None, -1 if flipped else 1)
    last = position.last if position.last is None else position.last ^ flipped
    return replace(
        position,
        turn=(position.turn - first) % position.seats,
        hands=position.hands[first:] + position.hands[:first],
        later=position.later[first:] + position.later[:first],
        houses=tuple(
            replace(house, owners=tuple((owner - first) % position.seats for owner in house.owners))
            for house in position.houses
        ),
        taken=position.taken[by_side],
        bonus=position.bonus[by_side],
        last=last,
        lead=-position.lead if flipped else position.lead,
    )
