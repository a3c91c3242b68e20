"""One deal as it is entered on the pad: one side's scoring cards, or else only their total."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Any, Self

from game.engine.cards import KING, TEN_OF_DIAMONDS, Cards, without
from game.engine.notation.typed import read_cards
from game.engine.position import SIDES
from game.engine.rules import SCORING_CARDS, Rules
from game.engine.scoring import Tally, result_of, tally_of

MOST_SEEPS = 24  # a side has that many moves
MOST_FOR_SEEPS = MOST_SEEPS * KING
MOST_POINTS = 100
_SCORING = {str(card): card for card in SCORING_CARDS}


@dataclass(frozen=True, slots=True)
class Entry:
    """Side 0 is that of the pad's keeper. Making one raises ValueError if it is out of range."""

    counted: int = 0  # the side whose cards were counted; the other has the rest
    cards: str = ""  # in notation
    seeps: tuple[int, ...] = (0, 0)  # not counting one on the opening move
    opening_seep: int | None = None  # the side that made one
    more_cards: int | None = None  # the side that took more; None if they are level
    points: int | None = None  # typed in place of `cards` and `more_cards`
    sukki: bool | None = None  # the answer, where a typed total leaves that open
    unchecked: bool = False  # it was entered under rules that asked for other things
    seep_points: tuple[int, ...] = (0, 0)  # in the 30-point game, where seeps differ

    def __post_init__(self) -> None:
        sides = self.counted in SIDES and {self.opening_seep, self.more_cards} <= {None, *SIDES}
        seeps = all(
            len(each) == len(SIDES) and all(0 <= n <= most for n in each)
            for each, most in ((self.seeps, MOST_SEEPS), (self.seep_points, MOST_FOR_SEEPS))
        )
        points = self.points is None or (0 <= self.points <= MOST_POINTS and not self.cards)
        if not (sides and seeps and points and {*self.tapped} <= {*SCORING_CARDS}):
            raise ValueError("not a deal that a pad can hold")

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> Self:
        pairs: dict[str, Any] = {
            name: tuple(fields.get(name, (0, 0))) for name in ("seeps", "seep_points")
        }
        return cls(**fields | pairs)

    @property
    def tapped(self) -> Cards:
        try:  # as the pad writes them, which is many times quicker than reading any spelling
            return tuple({_SCORING[code]: None for code in self.cards.split(",") if code})
        except KeyError:
            if not self.cards.isprintable():
                raise ValueError("not cards") from None
            return tuple(dict.fromkeys(read_cards(self.cards)))

    def tallies(self, rules: Rules) -> tuple[Tally, ...]:
        """Each side's tally. For a typed total, of one pile that fits it and the sukki answer."""
        ways = self._ways(rules)
        if len(ways) == 1:
            return ways[0]
        fitting = (way for way in ways if _has_sukki(rules, way) == bool(self.sukki))
        return next(fitting, ways[0])

    def sukki_is_open(self, rules: Rules) -> bool:
        """Whether that turns on which cards made up the typed total."""
        if self.points is None:
            return False
        return len({_has_sukki(rules, way) for way in self._ways(rules)}) > 1

    def rescored(self, before: Rules, after: Rules) -> Self:
        """Marked for checking, if the new rules need something that was not asked."""
        old, new = before.scoring, after.scoring
        if old.name != new.name:
            return replace(self, unchecked=True)
        cards = old.cards != new.cards and (new.most_cards > 0 or self.points is not None)
        opening = new.opening_seep not in (new.seep, old.opening_seep) and any(self.seeps)
        return replace(self, unchecked=self.unchecked or cards or opening)

    def _ways(self, rules: Rules) -> list[tuple[Tally, ...]]:
        seeps, more = self._for_seeps(rules), {None: 0, self.counted: 1}.get(self.more_cards, -1)
        piles = [(self.tapped, more)] if self.points is None else _piles_worth(self.points, rules)
        ways: list[tuple[Tally, ...]] = []
        for pile, more in piles:
            counted = tally_of(rules, pile, more, seeps[self.counted])
            other = tally_of(rules, without(SCORING_CARDS, pile), -more, seeps[1 - self.counted])
            ways.append((other, counted) if self.counted else (counted, other))
        return ways

    def _for_seeps(self, rules: Rules) -> Sequence[int]:
        usual, opening = rules.scoring.seep, rules.scoring.opening_seep
        if usual is None or opening is None:
            return self.seep_points
        return [
            usual * n + opening * (side == self.opening_seep) for side, n in enumerate(self.seeps)
        ]


def _has_sukki(rules: Rules, tallies: tuple[Tally, ...]) -> bool:
    return result_of(rules, tallies).sukki is not None


@lru_cache(maxsize=500)
def _piles_worth(points: int, rules: Rules) -> list[tuple[Cards, int]]:
    """A pile and its lead in cards, for each way that this and the ten of diamonds can fall."""
    points = min(points, rules.scoring.whole_pack)  # one typed for the other game awaits checking
    richest_first = sorted(without(SCORING_CARDS, [TEN_OF_DIAMONDS]), key=rules.card_points)[::-1]
    piles = []
    for ten, more in product(
        [(), (TEN_OF_DIAMONDS,)], (0, 1, -1) if rules.scoring.most_cards else (0,)
    ):
        pile: Cards = ten
        for card in richest_first:
            if tally_of(rules, (*pile, card), more, 0).card_points <= points:
                pile = (*pile, card)
        if tally_of(rules, pile, more, 0).card_points == points:
            piles.append((pile, more))
    return piles
