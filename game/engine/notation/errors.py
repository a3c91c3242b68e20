"""The errors raised for notation that cannot be read, or that describes an invalid position."""

from enum import StrEnum

LONGEST_QUOTE = 40


class Fault(StrEnum):
    """The error code of a `NotationError`."""

    TOO_LONG = "too-long"
    NOT_A_CARD = "not-a-card"
    CARD_TWICE = "card-twice"
    NOT_A_MOVE = "not-a-move"
    NOT_A_FIELD = "not-a-field"
    UNKNOWN_FIELD = "unknown-field"
    REPEATED_FIELD = "repeated-field"
    NO_HANDS = "no-hands"
    SEAT_COUNT = "seat-count"
    PART_COUNT = "part-count"
    OUT_OF_RANGE = "out-of-range"
    UNKNOWN_RULE = "unknown-rule"
    REPEATED_RULE = "repeated-rule"
    NOT_A_HOUSE = "not-a-house"
    HOUSE_VALUE = "house-value"
    HOUSE_NOT_SETS = "house-not-sets"
    HOUSE_TWICE = "house-twice"
    TOO_MANY_HOUSES = "too-many-houses"
    HOUSE_OWNER = "house-owner"
    OWNERS_ON_ONE_SIDE = "owners-on-one-side"
    SHARED_UNCEMENTED = "shared-uncemented"
    BID_OUT_OF_TURN = "bid-out-of-turn"
    BID_NOT_HELD = "bid-not-held"
    NOTHING_TO_BID = "nothing-to-bid"
    SEAT_RUNS_OUT = "seat-runs-out"
    TOO_MANY_LOOSE = "too-many-loose"
    TOO_MANY_GROUPS = "too-many-groups"


class NotationError(ValueError):
    """Some notation is invalid. `code` says how, and `facts` has the details for a message.

    Each fact is converted to a string and truncated, because it may quote the input.
    """

    def __init__(self, code: Fault, **facts: object) -> None:
        self.code = code
        self.facts = {name: _shorten(str(fact)) for name, fact in facts.items()}
        super().__init__(" ".join([code, *(f"{name}={fact}" for name, fact in self.facts.items())]))


def _shorten(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
