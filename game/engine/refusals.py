"""Why a move is against the rules, with the facts needed to explain it. Codes are stable."""

from dataclasses import dataclass
from typing import ClassVar

from game.engine.cards import Card, Cards
from game.engine.moves import HouseMove
from game.engine.position import House, Things


@dataclass(frozen=True)
class Refusal:
    code: ClassVar[str]
    rule: ClassVar[str]  # its number in docs/rules.md


@dataclass(frozen=True)
class DealOver(Refusal):
    code, rule = "deal-over", "D5"


@dataclass(frozen=True)
class BidFirst(Refusal):
    code, rule = "bid-first", "D2"


@dataclass(frozen=True)
class BidAlreadyMade(Refusal):
    code, rule = "bid-already-made", "D2"


@dataclass(frozen=True)
class BidOutOfRange(Refusal):
    code, rule = "bid-out-of-range", "D2"
    value: int


@dataclass(frozen=True)
class BidNotHeld(Refusal):
    code, rule = "bid-not-held", "D2"
    value: int
    biddable: Cards


@dataclass(frozen=True)
class OpeningIgnoresBid(Refusal):
    """The bid could be built or taken, and the move does something else."""

    code, rule = "opening-ignores-bid", "D4"
    bid: int


@dataclass(frozen=True)
class OpeningMustThrowBid(Refusal):
    code, rule = "opening-must-throw-bid", "D4"
    bid: int
    throwable: Cards


@dataclass(frozen=True)
class NotInHand(Refusal):
    code, rule = "not-in-hand", "D5"
    card: Card


@dataclass(frozen=True)
class NotOnFloor(Refusal):
    code, rule = "not-on-floor", "C1"
    missing: Cards


@dataclass(frozen=True)
class NoSuchHouse(Refusal):
    code, rule = "no-such-house", "H1"
    value: int


@dataclass(frozen=True)
class NothingTaken(Refusal):
    code, rule = "nothing-taken", "C1"
    card: Card


@dataclass(frozen=True)
class WrongSum(Refusal):
    code, rule = "wrong-sum", "C1"
    card: Card
    named: Things


@dataclass(frozen=True)
class CementedHouseInSum(Refusal):
    code, rule = "cemented-house-in-sum", "C2"
    card: Card
    house: House


@dataclass(frozen=True)
class HouseInSum(Refusal):
    """Under `sums:no`."""

    code, rule = "house-in-sum", "C2"
    card: Card
    house: House


@dataclass(frozen=True)
class SetLeftBehind(Refusal):
    code, rule = "set-left-behind", "C3"
    card: Card
    missed: Things


@dataclass(frozen=True)
class LargerCapture(Refusal):
    """Under `take:most`."""

    code, rule = "larger-capture", "C3"
    card: Card
    named: Things
    larger: Things


@dataclass(frozen=True)
class HouseOutOfRange(Refusal):
    code, rule = "house-out-of-range", "H1"
    move: HouseMove


@dataclass(frozen=True)
class NotWholeSets(Refusal):
    """The cards named do not make the house's value."""

    code, rule = "not-whole-sets", "H2"
    move: HouseMove


@dataclass(frozen=True)
class NotWholeSetsToCement(NotWholeSets):
    rule = "H4"


@dataclass(frozen=True)
class LoneCard(Refusal):
    code, rule = "lone-card", "H2"
    card: Card


@dataclass(frozen=True)
class ValueNotHeld(Refusal):
    code, rule = "value-not-held", "H2"
    move: HouseMove


@dataclass(frozen=True)
class TooManyHouses(Refusal):
    code, rule = "too-many-houses", "H2"
    houses: tuple[House, ...]


@dataclass(frozen=True)
class NothingToCement(Refusal):
    """No house has the value, and the cards would make only one set."""

    code, rule = "nothing-to-cement", "H4"
    move: HouseMove


@dataclass(frozen=True)
class CementValueNotHeld(Refusal):
    """Under `cement:hold`."""

    code, rule = "cement-value-not-held", "H4"
    move: HouseMove


@dataclass(frozen=True)
class BreakCemented(Refusal):
    code, rule = "break-cemented", "H5"
    house: House


@dataclass(frozen=True)
class BreakOwn(Refusal):
    code, rule = "break-own", "H5"
    house: House


@dataclass(frozen=True)
class BreakTooHigh(Refusal):
    code, rule = "break-too-high", "H5"
    move: HouseMove


@dataclass(frozen=True)
class BreakWithLooseCards(Refusal):
    code, rule = "break-with-loose-cards", "H5"
    move: HouseMove


@dataclass(frozen=True)
class BreakValueNotHeld(Refusal):
    code, rule = "break-value-not-held", "H5"
    move: HouseMove


@dataclass(frozen=True)
class LastCardKept(Refusal):
    """Under `keep:yes`."""

    code, rule = "last-card-kept", "H7"
    card: Card
    house: House


@dataclass(frozen=True)
class MustCapture(Refusal):
    """`able` can capture. It is the thrown card or, under `forced:hand`, another in the hand."""

    code, rule = "must-capture", "T1"
    thrown: Card
    able: Card
    target: Things
