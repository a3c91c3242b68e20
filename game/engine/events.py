"""The events that a move causes. None has hidden cards, so all may be shown to every player."""

from dataclasses import dataclass

from game.engine.cards import Card, Cards
from game.engine.moves import HouseMove
from game.engine.position import House, Things


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int
    value: int
    floor: Cards  # the floor cards, which the bid turns face up


@dataclass(frozen=True, slots=True)
class Thrown:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Captured:
    """A player captured `things` from the floor with `card`."""

    seat: int
    card: Card
    things: Things
    points: int  # includes the points of the played card


@dataclass(frozen=True, slots=True)
class Swept:
    """A capture cleared the floor, which is a seep (S1). The bonus is 0 on the deal's last move."""

    seat: int
    bonus: int


@dataclass(frozen=True, slots=True)
class Housed:
    """A player built, cemented or broke a house."""

    seat: int
    move: HouseMove
    joined: Cards  # the loose cards that joined as further sets (H3)
    used: tuple[House, ...]  # the existing houses that became part of it
    house: House  # the resulting house


@dataclass(frozen=True, slots=True)
class NextHandTakenUp:
    """Every hand was empty, so the players picked up their next cards (D5)."""


@dataclass(frozen=True, slots=True)
class Share:
    """Cards left on the floor at the end of a deal, and the side that gets them (E1)."""

    side: int
    cards: Cards
    house: House | None  # the house that they came from, or None for the loose cards


@dataclass(frozen=True, slots=True)
class DealEnded:
    leftovers: tuple[Share, ...]


Event = BidMade | Thrown | Captured | Swept | Housed | NextHandTakenUp | DealEnded
