"""What lies on the floor, with all that a search asks about it worked out once."""

from typing import NamedTuple

from game.bots.packed.piles import (
    EVERY_VALUE,
    PLAIN,
    Pile,
    ValueSet,
    sweepers,
    totals,
)
from game.bots.packed.prices import Prices
from game.engine.rules import Rules


class PackedHouse(NamedTuple):
    value: int
    owners: tuple[int, ...]
    cemented: bool
    pile: Pile
    points: int


Houses = tuple[PackedHouse, ...]  # by rising value


class Floor:
    """One object stands for each different floor in a search, so it is compared by identity."""

    __slots__ = ("houses", "loose", "prizes", "standing", "sweepers", "takers", "totals")

    def __init__(self, loose: Pile, houses: Houses, rules: Rules, prices: Prices) -> None:
        self.loose, self.houses = loose, houses
        self.totals = takers = totals(loose)
        standing, everything, may_sweep = 0, loose, EVERY_VALUE
        for value, _, cemented, _, _ in houses:
            standing |= 1 << value
            everything += PLAIN[value]
            if cemented or rules.sums == "no":
                may_sweep &= 1 << value
            else:
                takers |= self.totals << value
        self.standing: ValueSet = standing  # the houses' values
        self.takers: ValueSet = (takers | standing) & EVERY_VALUE  # those that capture
        self.sweepers: ValueSet = may_sweep and sweepers(everything) & may_sweep
        self.prizes = prices.prizes(loose)

    def loose_points_for(self, values: ValueSet) -> int:
        """The loose points that cards of these values can reach, though perhaps not together."""
        return sum(prize for prize, takers in self.prizes if takers & values)


def partner_of(seat: int) -> int:
    """With two players it is a seat that is not at the table, and so owns nothing."""
    return seat ^ 2
