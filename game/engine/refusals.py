"""The reasons why a move can be illegal, each with the facts needed to explain it."""

from dataclasses import dataclass
from typing import ClassVar

from game.engine.cards import Card, Cards
from game.engine.moves import HouseMove
from game.engine.position import House, Things


@dataclass(frozen=True)
class Refusal:
    """The reason why a move is illegal. It is returned, not raised, and its `code` is stable."""

    code: ClassVar[str]
    rule: ClassVar[str]  # the number of the broken rule in docs/rules.md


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
    """The opening move could build or capture with the bid value, but does something else."""

    code, rule = "opening-ignores-bid", "D4"
    bid: int


@dataclass(frozen=True)
class OpeningMustThrowBid(Refusal):
    """The opening move cannot build or capture with the bid value, so must throw a card of it."""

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
    """The capture names nothing on the floor."""

    code, rule = "nothing-taken", "C1"
    card: Card


@dataclass(frozen=True)
class WrongSum(Refusal):
    """The things that the capture names do not form whole sets of the played card's value."""

    code, rule = "wrong-sum", "C1"
    card: Card
    named: Things


@dataclass(frozen=True)
class CementedHouseInSum(Refusal):
    """The capture uses a cemented house as part of a larger set."""

    code, rule = "cemented-house-in-sum", "C2"
    card: Card
    house: House


@dataclass(frozen=True)
class HouseInSum(Refusal):
    """The capture uses an uncemented house as part of a larger set, which `sums:no` forbids."""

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
    """The same card could capture more cards, which `take:most` requires it to do."""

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
    """The move's cards do not form whole sets of the house's value."""

    code, rule = "not-whole-sets", "H2"
    move: HouseMove


@dataclass(frozen=True)
class NotWholeSetsToCement(NotWholeSets):
    rule = "H4"


@dataclass(frozen=True)
class LoneCard(Refusal):
    """The move would build a house from the played card alone."""

    code, rule = "lone-card", "H2"
    card: Card


@dataclass(frozen=True)
class ValueNotHeld(Refusal):
    """The builder would have no card of the new house's value left in the hand."""

    code, rule = "value-not-held", "H2"
    move: HouseMove


@dataclass(frozen=True)
class TooManyHouses(Refusal):
    code, rule = "too-many-houses", "H2"
    houses: tuple[House, ...]


@dataclass(frozen=True)
class NothingToCement(Refusal):
    """The move cements a house that does not exist, and its cards would make only one set."""

    code, rule = "nothing-to-cement", "H4"
    move: HouseMove


@dataclass(frozen=True)
class CementValueNotHeld(Refusal):
    """The player would have no card of the house's value left, which `cement:hold` forbids."""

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
    """The break names loose cards that do not form whole sets of the house's new value."""

    code, rule = "break-with-loose-cards", "H5"
    move: HouseMove


@dataclass(frozen=True)
class BreakValueNotHeld(Refusal):
    """The player who breaks a house has no card of its new value."""

    code, rule = "break-value-not-held", "H5"
    move: HouseMove


@dataclass(frozen=True)
class LastCardKept(Refusal):
    """Under `keep:yes`, an owner may use their last card of a house's value only to capture."""

    code, rule = "last-card-kept", "H7"
    card: Card
    house: House


@dataclass(frozen=True)
class MustCapture(Refusal):
    """The throw is forbidden because the card `able` can capture `target`.

    `able` is the thrown card or, under `forced:hand`, may be another card in the hand.
    """

    code, rule = "must-capture", "T1"
    thrown: Card
    able: Card
    target: Things
