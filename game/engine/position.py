"""Everything about a deal at one moment. Nothing here is ever changed in place."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from game.engine.cards import DECK, Card, Cards, in_order
from game.engine.rules import PUNJABI, Rules

SIDES = (0, 1)
SEAT_COUNTS = (2, 4)


def side_of(seat: int) -> int:
    return seat % 2


@dataclass(frozen=True, slots=True)
class House:
    value: int
    owners: tuple[int, ...]  # seats, the earlier owner first
    cards: Cards

    @property
    def cemented(self) -> bool:
        """Whether it has more than one set (H1)."""
        return sum(card.value for card in self.cards) > self.value


Thing = Card | House  # what can lie on the floor
Things = tuple[Thing, ...]


def cards_in(things: Iterable[Thing]) -> Cards:
    return in_order(
        card for thing in things for card in (thing.cards if isinstance(thing, House) else (thing,))
    )


@dataclass(frozen=True, slots=True)
class Position:
    hands: tuple[Cards, ...]
    later: tuple[Cards, ...]  # in the order in which they will be taken up
    rules: Rules = PUNJABI
    floor: Cards = ()
    houses: tuple[House, ...] = ()
    turn: int = 0
    bid: int | Literal["?"] | None = None  # "?" before the bid, None after the opening move
    taken: tuple[Cards, ...] = ((), ())
    bonus: tuple[int, ...] = (0, 0)
    last: int | None = None
    lead: int = 0

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> Cards:
        """The hand of the seat to move."""
        return self.hands[self.turn]

    @property
    def things(self) -> Things:
        return (*self.floor, *self.houses)

    @property
    def cards(self) -> Cards:
        """Every card that is named, wherever it lies."""
        return sum((*self.hands, *self.later, *self.taken), cards_in(self.things))

    @property
    def whole_deck(self) -> bool:
        """Sukki and the lead mean something only when all 52 cards are in play."""
        return len(self.cards) == len(DECK)

    @property
    def bidding(self) -> bool:
        return self.bid == "?"

    @property
    def opening_bid(self) -> int | None:
        """The bid, if the opening move is next."""
        return self.bid if isinstance(self.bid, int) else None

    @property
    def over(self) -> bool:
        return not any(self.hands) and not any(self.later)

    def house(self, value: int) -> House | None:
        return next((house for house in self.houses if house.value == value), None)

    def holds(self, value: int, besides: Card) -> bool:
        """Whether the mover has a card of that value, besides the one being played (D6)."""
        return any(card.value == value and card != besides for card in self.hand)

    def partner_owns(self, house: House) -> bool:
        return any(
            owner != self.turn and side_of(owner) == side_of(self.turn) for owner in house.owners
        )


def with_mover_first(position: Position) -> Position:
    """The same table and the same outcomes, with the seats numbered from the one to move."""
    if side_of(position.turn) and position.last is None:  # E1: the loose cards go to side 1
        position = replace(position, last=1)
    return renumbered(position, position.turn)


def renumbered(position: Position, first: int) -> Position:
    """The same cards, with seat `first` called seat 0."""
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
