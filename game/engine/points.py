"""What scores, and for how much: V2, S1, E3, B1 and P1 to P4 as one value, `Rules.scoring`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.engine.cards import ACE, DECK, TEN_OF_DIAMONDS, Card, Cards, Suit

# Of the score sheet, and of a `Tally`.
Row = Literal["spades", "aces", "ten", "most_cards", "satthi", "seeps"]


@dataclass(frozen=True, slots=True, eq=False)
class Scoring:
    name: Literal["hundred", "thirty"]  # which game it is, for what is kept for each
    rows: tuple[Row, ...]  # those that can score, in order
    cards: Mapping[Card, tuple[Row, int]]  # each scoring card's row and points
    most_cards: int  # for the side with the larger pile; half each if they are level
    seep: int | None  # None where it scores the value of the card that makes it
    opening_seep: int | None
    sukki_line: int  # 0 where there is no sukki
    sukki_rows: tuple[Row, ...]  # what counts towards it
    winning_lead: int
    sukki_counts_all: bool
    whole_pack: int = 100  # the points in the cards, with those for more of them
    satthi: int = 0  # more, for a side that wins them all
    spoil_the_floor: Cards = ()  # if one is among the first four there, the cards are dealt again
    idle_switches: tuple[str, ...] = ()  # those that have no effect in this game

    @property
    def has_satthi(self) -> bool:
        return self.satthi > 0

    @property
    def every_spade_scores(self) -> bool:
        return all(card in self.cards for card in DECK if card.suit is Suit.SPADES)

    @property
    def seep_outweighs_cards(self) -> bool:
        """Whether a seep is worth more than any card, so that a safe floor comes first."""
        return self.seep is not None

    def seep_by(self, value: int, *, opening: bool = False) -> int:
        return (self.opening_seep if opening else self.seep) or value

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
        name="hundred",
        rows=rows,
        cards=cards,
        most_cards=most_cards,
        seep=50,
        opening_seep=opening_seep,
        sukki_line=sukki if isinstance(sukki, int) else 0,
        sukki_rows=rows if counts_all else ("spades", "aces"),
        winning_lead=100,
        sukki_counts_all=counts_all,
    )


_ACE, _TWO, _NINE = (Card(value, Suit.SPADES) for value in (ACE, 2, 9))
THIRTY_POINTS = Scoring(
    name="thirty",
    rows=("spades", "aces", "ten", "most_cards", "satthi", "seeps"),
    cards={
        **{card: ("aces", 1) for card in DECK if card.value == ACE},
        **{_ACE: ("spades", 1), _TWO: ("spades", 1), _NINE: ("spades", 9)},
        TEN_OF_DIAMONDS: ("ten", 12),
    },
    most_cards=4,
    seep=None,
    opening_seep=None,
    sukki_line=0,
    sukki_rows=(),
    winning_lead=30,
    sukki_counts_all=False,
    whole_pack=30,
    satthi=30,
    spoil_the_floor=(_NINE, TEN_OF_DIAMONDS),
    idle_switches=("firstseep", "ten", "sukki"),
)
