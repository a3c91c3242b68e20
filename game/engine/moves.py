"""What a player can ask to do. Whether they may is for `legal` to say."""

from dataclasses import dataclass

from game.engine.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Bid:
    value: int


@dataclass(frozen=True, slots=True)
class Throw:
    card: Card


@dataclass(frozen=True, slots=True)
class Take:
    card: Card
    loose: Cards = ()
    houses: tuple[int, ...] = ()  # their values, rising


@dataclass(frozen=True, slots=True)
class HouseMove:
    value: int
    card: Card
    loose: Cards = ()

    @property
    def new_value(self) -> int:
        """The value of the house that the move leaves."""
        return self.value


@dataclass(frozen=True, slots=True)
class Build(HouseMove):
    pass


@dataclass(frozen=True, slots=True)
class Cement(HouseMove):
    pass


@dataclass(frozen=True, slots=True)
class Break(HouseMove):
    """`value` is the house's old value."""

    @property
    def new_value(self) -> int:
        return self.value + self.card.value


CardMove = Throw | Take | HouseMove
Move = Bid | CardMove
