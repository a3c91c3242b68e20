"""One deal as it is entered on the pad, and the finished position that stands for it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from game.engine.cards import DECK, Cards, in_order, without
from game.engine.notation.typed import read_cards
from game.engine.position import SIDES, Position
from game.engine.rules import SCORING_CARDS, SEEP_BONUS, Rules

MOST_SEEPS = 24  # a side has that many moves


@dataclass(frozen=True, slots=True)
class Entry:
    """Side 0 is that of the pad's keeper. Making one raises ValueError if it is out of range."""

    counted: int = 0  # the side whose cards were tapped; the other has the rest
    cards: str = ""  # in notation
    seeps: tuple[int, ...] = (0, 0)  # not counting one on the opening move
    opening_seep: int | None = None  # the side that made one
    more_cards: int | None = None  # the side that took more; None if they are level

    def __post_init__(self) -> None:
        sides = self.counted in SIDES and {self.opening_seep, self.more_cards} <= {None, *SIDES}
        seeps = len(self.seeps) == len(SIDES) and all(0 <= n <= MOST_SEEPS for n in self.seeps)
        if not (
            sides and seeps and self.cards.isprintable() and {*self.tapped} <= {*SCORING_CARDS}
        ):
            raise ValueError("not a deal that a pad can hold")

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> Self:
        return replace(cls(**fields), seeps=tuple(fields["seeps"]))

    @property
    def tapped(self) -> Cards:
        return in_order(set(read_cards(self.cards)))

    def position(self, rules: Rules, seats: int, lead: int) -> Position:
        """With the keeper in seat 0. The cards that score nothing only make up the piles' sizes."""
        size = len(DECK) // 2 + {None: 0, self.counted: 1}.get(self.more_cards, -1)
        pile = in_order((self.tapped + without(DECK, SCORING_CARDS))[:size])
        piles = (pile, without(DECK, pile))
        bonus = tuple(
            SEEP_BONUS * count + rules.firstseep * (side == self.opening_seep)
            for side, count in enumerate(self.seeps)
        )
        nothing = ((),) * seats
        taken = piles[::-1] if self.counted else piles
        return Position(nothing, nothing, rules, taken=taken, bonus=bonus, lead=lead)
