"""The moves that a player can ask to make. The `legal` module decides whether they may."""

from dataclasses import dataclass

from game.engine.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Bid:
    """The first move of a deal, which names a value from 9 to 13 that the bidder holds (D2)."""

    value: int


@dataclass(frozen=True, slots=True)
class Throw:
    """A move that lays a card from the hand loose on the floor (T1)."""

    card: Card


@dataclass(frozen=True, slots=True)
class Take:
    """A capture: `card`, from the hand, takes these loose cards and houses from the floor (C1)."""

    card: Card
    loose: Cards = ()
    houses: tuple[int, ...] = ()  # the houses' values, in ascending order


@dataclass(frozen=True, slots=True)
class HouseMove:
    """A move that puts `card`, from the hand, and some loose floor cards into a house."""

    value: int
    card: Card
    loose: Cards = ()

    @property
    def new_value(self) -> int:
        """The value of the house after the move."""
        return self.value


@dataclass(frozen=True, slots=True)
class Build(HouseMove):
    """A move that makes a new house of `value` (H2)."""


@dataclass(frozen=True, slots=True)
class Cement(HouseMove):
    """A move that adds one or more sets to the existing house of `value` (H4)."""


@dataclass(frozen=True, slots=True)
class Break(HouseMove):
    """A move that raises a house by the value of `card` (H5). `value` is the house's old value."""

    @property
    def new_value(self) -> int:
        return self.value + self.card.value


CardMove = Throw | Take | HouseMove
Move = Bid | CardMove
