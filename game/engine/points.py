"""What scores in the 100-point and 30-point games, and how much (V2, S1, E3, B1, P1 to P4)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from game.engine.cards import ACE, DECK, TEN_OF_DIAMONDS, Card, Cards, Suit

# A row of the score sheet. Each is also a field of `Tally`.
Row = Literal["spades", "aces", "ten", "most_cards", "satthi", "seeps"]


@dataclass(frozen=True, slots=True, eq=False)
class Scoring:
    """All the numbers needed to score a deal under some rules. Get one from `Rules.scoring`.

    A side that ends a deal with too few points is *sukki*, and loses the baazi (E3). In the
    30-point game, a side that wins all 30 points has a *satthi*, which doubles them (P3).
    """

    name: Literal["hundred", "thirty"]  # the key for per-game data, such as the bots' weights
    rows: tuple[Row, ...]  # the rows that can score, in order
    cards: Mapping[Card, tuple[Row, int]]  # each scoring card's row and points
    most_cards: int  # points for the side with the larger pile; half each if the piles are equal
    seep: int | None  # points for a seep, or None if it scores the value of the card played
    opening_seep: int | None  # the same, for a seep on the opening move
    sukki_threshold: int  # the fewest points that avoid sukki, or 0 if there is no sukki
    sukki_rows: tuple[Row, ...]  # the rows that count towards `sukki_threshold`
    winning_lead: int  # the lead that wins the baazi
    sukki_counts_all: bool  # whether the whole score counts towards `sukki_threshold`
    total_points: int = 100  # the total of the card points and `most_cards`
    satthi: int = 0  # extra points for a side that wins all of `total_points`
    redeal_cards: Cards = ()  # one of these among the first four floor cards forces a redeal
    idle_switches: tuple[str, ...] = ()  # the switches that have no effect in this game

    @property
    def has_satthi(self) -> bool:
        return self.satthi > 0

    @property
    def every_spade_scores(self) -> bool:
        return all(card in self.cards for card in DECK if card.suit is Suit.SPADES)

    @property
    def seep_outweighs_cards(self) -> bool:
        """Whether a seep is worth more than any card, so that preventing one matters most."""
        return self.seep is not None

    def seep_points(self, value: int, *, opening: bool = False) -> int:
        """Return the points for a seep made with a card of this value."""
        return (self.opening_seep if opening else self.seep) or value

    def needed(self, count: int) -> int:
        """Return how many more points a side needs to avoid sukki, given its `sukki_rows` total."""
        return max(0, self.sukki_threshold - count)


@cache
def hundred_points(ten: int, opening_seep: int, sukki: int | str) -> Scoring:
    """Return the 100-point game's scoring for these values of `ten`, `firstseep` and `sukki`."""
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
        sukki_threshold=sukki if isinstance(sukki, int) else 0,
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
    sukki_threshold=0,
    sukki_rows=(),
    winning_lead=30,
    sukki_counts_all=False,
    total_points=30,
    satthi=30,
    redeal_cards=(_NINE, TEN_OF_DIAMONDS),
    idle_switches=("firstseep", "ten", "sukki"),
)
