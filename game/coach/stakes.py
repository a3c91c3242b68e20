"""Where the points change hands between the lines after one move and those after another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from game.engine import deal_result
from game.engine.cards import Card, Cards, in_order
from game.engine.deal import Deal
from game.engine.position import SIDES, side_of

SUKKI_WORTH = 300  # points, as in the ratings
FADING = 0.93  # for each move further off: what comes soon is easier to see, and surer
USUALLY = 0.6  # the share of a stake's lines that a detail must hold in, to be told
MOST_CARDS = 4  # named together


class Win(NamedTuple):
    side: int
    prize: Card | Literal["seep", "seep at once", "sukki"]  # of the other side


class Won(NamedTuple):
    at: int  # in the line's steps
    points: int


@dataclass(frozen=True)
class Variation(Deal):
    @cached_property
    def wins(self) -> dict[Win, Won]:
        """Each scoring card that reaches a pile, each side's first seep, and any sukki."""
        found: dict[Win, Won] = {}
        for at, step in enumerate(self.steps):
            for side in SIDES:
                for card in sorted({*step.position.taken[side]} - {*step.before.taken[side]}):
                    if points := self.start.rules.card_points(card):
                        found[Win(side, card)] = Won(at, points)
            if step.bonus:
                found.setdefault(Win(side_of(step.seat), "seep"), Won(at, step.bonus))
            if step.bonus and at <= 1:  # so that a later seep in the other line does not hide it
                found[Win(side_of(step.seat), "seep at once")] = Won(at, step.bonus)
        if (result := deal_result(self.position)) and result.sukki is not None:
            found[Win(1 - result.sukki, "sukki")] = Won(len(self.steps) - 1, SUKKI_WORTH)
        return found


@dataclass(frozen=True, slots=True)
class Stake:
    """What one side wins in the lines after one move, and not so often after the other."""

    wins: tuple[Win, ...]  # a seep, a sukki, or cards that go to a pile together
    worth: float

    @property
    def side(self) -> int:
        return self.wins[0].side

    @property
    def cards(self) -> Cards:
        return in_order(win.prize for win in self.wins if isinstance(win.prize, Card))

    def step_in(self, line: Variation) -> int | None:
        """The step of that line that wins it, if one does."""
        steps = {line.wins[win].at if win in line.wins else None for win in self.wins}
        return steps.pop() if len(steps) == 1 else None


def stakes_for(side: int, lines: Sequence[Variation], others: Sequence[Variation]) -> list[Stake]:
    """What that side wins in `lines` rather than in `others`, the greatest first."""
    here, there = _mean_points(lines), _mean_points(others)
    more_often = Counter(win for line in lines for win in line.wins)
    more_often.subtract(win for line in others for win in line.wins)

    def swing(win: Win) -> float:
        """A card that goes to the other side instead counts twice."""
        lost = Win(1 - side, win.prize)
        return here[win] - there.get(win, 0) + max(0, there.get(lost, 0) - here.get(lost, 0))

    worth = {win: swing(win) for win in here if win.side == side and more_often[win] > 0}
    groups = {group: None for win in worth for group in _groups(win, lines, worth)}
    stakes = (Stake(group, sum(worth[win] for win in group)) for group in groups)
    return sorted((each for each in stakes if each.worth > 0), key=lambda each: -each.worth)


def _mean_points(lines: Sequence[Variation]) -> dict[Win, float]:
    means: dict[Win, float] = {}
    for line in lines:
        for win, won in line.wins.items():
            means[win] = means.get(win, 0) + won.points * FADING**won.at / len(lines)
    return means


def _groups(
    win: Win, lines: Sequence[Variation], worth: dict[Win, float]
) -> Iterator[tuple[Win, ...]]:
    """A card with those that usually go with it, and then alone."""
    if isinstance(win.prize, Card):
        winning = [line.wins for line in lines if win in line.wins]
        beside = Counter(
            other
            for wins in winning
            for other in wins
            if wins[other].at == wins[win].at and isinstance(other.prize, Card)
        )
        usual = (each for each, times in beside.items() if times >= USUALLY * len(winning))
        group = sorted((each for each in usual if worth.get(each, 0) > 0), key=worth.__getitem__)
        if group:
            yield tuple(sorted(group[-MOST_CARDS:]))
    yield (win,)
