"""What a move made happen. Every event may be shown to every player."""

from dataclasses import dataclass

from game.engine.cards import Card, Cards
from game.engine.moves import HouseMove
from game.engine.position import House, Things


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int
    value: int
    floor: Cards  # now turned up


@dataclass(frozen=True, slots=True)
class Thrown:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Captured:
    seat: int
    card: Card
    things: Things
    points: int  # the played card's included


@dataclass(frozen=True, slots=True)
class Swept:
    """The floor was cleared. The bonus is 0 on the deal's last move."""

    seat: int
    bonus: int


@dataclass(frozen=True, slots=True)
class Housed:
    """A build, a cement or a break."""

    seat: int
    move: HouseMove
    joined: Cards  # the loose cards that came in by H3
    used: tuple[House, ...]  # the houses that stood before and went into it
    house: House


@dataclass(frozen=True, slots=True)
class NextHandTakenUp:
    pass


@dataclass(frozen=True, slots=True)
class Share:
    side: int
    cards: Cards
    house: House | None  # where they came from; None for the loose cards


@dataclass(frozen=True, slots=True)
class DealEnded:
    leftovers: tuple[Share, ...]


Event = BidMade | Thrown | Captured | Swept | Housed | NextHandTakenUp | DealEnded
