"""The floor in packed form, with the facts that a search needs about it precomputed."""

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
    """A house with its cards packed into an integer, and its status and points precomputed."""

    value: int
    owners: tuple[int, ...]
    cemented: bool
    pile: Pile
    points: int


Houses = tuple[PackedHouse, ...]  # in ascending order of value


class Floor:
    """The loose cards and houses on the floor, and which card values can capture them.

    `Plays` interns floors, making one object for each distinct floor, so they compare by identity.
    """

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
        self.takers: ValueSet = (takers | standing) & EVERY_VALUE  # values that can capture
        # A card of one of these values would capture everything on the floor.
        self.sweepers: ValueSet = may_sweep and sweepers(everything) & may_sweep
        self.prizes = prices.prizes(loose)

    def loose_points_for(self, values: ValueSet) -> int:
        """Return the total points of the loose cards that a card of any of `values` could take.

        It may not be possible to take all of those cards in one capture.
        """
        return sum(prize for prize, takers in self.prizes if takers & values)


def partner_of(seat: int) -> int:
    """Return the partner's seat. With two players that seat is unused, so it owns no house."""
    return seat ^ 2
