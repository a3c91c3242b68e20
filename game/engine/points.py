"""What scores, and for how much: V2, S1, E3 and B1 as one value, which `Rules.scoring` gives."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.engine.cards import ACE, DECK, TEN_OF_DIAMONDS, Card, Suit

# Of the score sheet, and of a `Tally`.
Row = Literal["spades", "aces", "ten", "most_cards", "seeps"]


@dataclass(frozen=True, slots=True, eq=False)
class Scoring:
    rows: tuple[Row, ...]  # those that can score, in order
    cards: Mapping[Card, tuple[Row, int]]  # each scoring card's row and points
    most_cards: int  # for the side with the larger pile; half each if they are level
    seep: int
    opening_seep: int
    sukki_line: int  # 0 where there is no sukki
    sukki_rows: tuple[Row, ...]  # what counts towards it
    winning_lead: int
    # The search asks for these two at every node.
    ten: int
    sukki_counts_all: bool

    def needed(self, count: int) -> int:
        """How many more points a side with that many in `sukki_rows` needs, to be safe."""
        return max(0, self.sukki_line - count)


@cache
def hundred_points(ten: int, opening_seep: int, sukki: int | str) -> Scoring:
    cards: dict[Card, tuple[Row, int]] = {
        **{card: ("spades", card.value) for card in DECK if card.suit is Suit.SPADES},
        **{
            card: ("aces", 1) for card in DECK if card.value == ACE and card.suit is not Suit.SPADES
        },
        TEN_OF_DIAMONDS: ("ten", ten),
    }
    most_cards = 100 - sum(points for _row, points in cards.values())
    larger_pile: tuple[Row, ...] = ("most_cards",) if most_cards else ()
    rows: tuple[Row, ...] = ("spades", "aces", "ten", *larger_pile, "seeps")
    counts_all = sukki == 9
    return Scoring(
        rows=rows,
        cards=cards,
        most_cards=most_cards,
        seep=50,
        opening_seep=opening_seep,
        sukki_line=sukki if isinstance(sukki, int) else 0,
        sukki_rows=rows if counts_all else ("spades", "aces"),
        winning_lead=100,
        ten=ten,
        sukki_counts_all=counts_all,
    )
