"""One deal as entered on the pad, and how it is scored."""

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

MAX_SEEPS = 24  # a side makes 24 moves in a deal
MAX_SEEP_POINTS = MAX_SEEPS * KING
MAX_POINTS = 100
_SCORING = {str(card): card for card in SCORING_CARDS}


@dataclass(frozen=True, slots=True)
class Entry:
    """What was entered for one deal: one side's scoring cards or their total, and the seeps.

    Side 0 is the side of the pad's owner. The constructor raises ValueError if a field is out of
    range.
    """

    counted: int = 0  # the side whose cards were counted; the other has the rest
    cards: str = ""  # that side's scoring cards, in notation
    seeps: tuple[int, ...] = (0, 0)  # each side's count, apart from a seep on the opening move
    opening_seep: int | None = None  # the side that made a seep on the opening move
    more_cards: int | None = None  # the side that took more cards, or None for a tie
    points: int | None = None  # None = None | a total typed in place of `cards` and `more_cards`
    sukki: bool | None = None  # whether a side is sukki, asked if a typed total does not tell
    unchecked: bool = False  # whether the rules have since changed and need other details
    seep_points: tuple[int, ...] = (0, 0)  # each side's seep points, in the 30-point game

    def __post_init__(self) -> None:
        sides = self.counted in SIDES and {self.opening_seep, self.more_cards} <= {None, *SIDES}
        seeps = all(
            len(each) == len(SIDES) and all(0 <= n <= most for n in each)
            for each, most in ((self.seeps, MAX_SEEPS), (self.seep_points, MAX_SEEP_POINTS))
        )
        points = self.points is None or (0 <= self.points <= MAX_POINTS and not self.cards)
        if not (sides and seeps and points and {*self.tapped} <= {*SCORING_CARDS}):
            raise ValueError("not a deal that a pad can hold")

    @classmethod
    def stored(cls, fields: dict[str, Any]) -> Self:
        """Return the entry for one item of `Pad.deals`."""
        pairs: dict[str, Any] = {
            name: tuple(fields.get(name, (0, 0))) for name in ("seeps", "seep_points")
        }
        return cls(**fields | pairs)

    @property
    def tapped(self) -> Cards:
        """The cards in `cards`, without repeats. Raises ValueError if they cannot be parsed."""
        # Try the canonical spelling first, which is many times faster than the full parser.
        try:
            return tuple({_SCORING[code]: None for code in self.cards.split(",") if code})
        except KeyError:
            if not self.cards.isprintable():
                raise ValueError("not cards") from None
            return tuple(dict.fromkeys(read_cards(self.cards)))

    def tallies(self, rules: Rules) -> tuple[Tally, ...]:
        """Return each side's tally.

        For a typed total, they come from an example pile that fits the total and the `sukki`
        answer.
        """
        ways = self._possible_tallies(rules)
        if len(ways) == 1:
            return ways[0]
        fitting = (way for way in ways if _has_sukki(rules, way) == bool(self.sukki))
        return next(fitting, ways[0])

    def sukki_is_ambiguous(self, rules: Rules) -> bool:
        """Return whether sukki depends on which cards made up the typed total."""
        if self.points is None:
            return False
        return len({_has_sukki(rules, way) for way in self._possible_tallies(rules)}) > 1

    def after_rule_change(self, before: Rules, after: Rules) -> Self:
        """Return the entry, marked `unchecked` if the new rules need details not asked for."""
        old, new = before.scoring, after.scoring
        if old.name != new.name:
            return replace(self, unchecked=True)
        cards = old.cards != new.cards and (new.most_cards > 0 or self.points is not None)
        opening = new.opening_seep not in (new.seep, old.opening_seep) and any(self.seeps)
        return replace(self, unchecked=self.unchecked or cards or opening)

    def _possible_tallies(self, rules: Rules) -> list[tuple[Tally, ...]]:
        """Return the possible pairs of tallies: one for tapped cards, or several for a total."""
        seeps, more = (
            self._points_for_seeps(rules),
            {None: 0, self.counted: 1}.get(self.more_cards, -1),
        )
        piles = [(self.tapped, more)] if self.points is None else _piles_worth(self.points, rules)
        ways: list[tuple[Tally, ...]] = []
        for pile, more in piles:
            counted = tally_of(rules, pile, more, seeps[self.counted])
            other = tally_of(rules, without(SCORING_CARDS, pile), -more, seeps[1 - self.counted])
            ways.append((other, counted) if self.counted else (counted, other))
        return ways

    def _points_for_seeps(self, rules: Rules) -> Sequence[int]:
        """Return each side's points for seeps."""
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
    """Return example piles that are worth `points`, each with its lead in cards (-1, 0 or 1).

    There is one for each feasible combination of who has the ten of diamonds and, if that scores,
    who has more cards.
    """
    # A total can be too high if it was typed before the pad changed to the 30-point game.
    points = min(points, rules.scoring.total_points)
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
