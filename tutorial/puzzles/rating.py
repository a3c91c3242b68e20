"""Update ratings with openskill, by Weng and Lin's Bayesian method for a Bradley-Terry model."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from tutorial.puzzles.catalogue import Puzzle

# This beta gives Elo's scale, where 400 points are odds of ten to one. Tau keeps the rating able
# to follow a learner who improves.
MODEL = BradleyTerryFull(beta=123, tau=12)
SETTLED_DEVIATION = 30
EASIER_BY = 150  # a puzzle rated this far below the learner is solved 70% of the time
NEAREST = 15  # how many puzzles the next one is picked from


class Rating(NamedTuple):
    rating: float
    deviation: float = SETTLED_DEVIATION  # its standard deviation


def after_a_contest(one: Rating, other: Rating, won: bool) -> tuple[Rating, Rating]:
    """Return both new ratings after a contest. `won` is whether `one` beat `other`."""
    teams = [[MODEL.rating(*one)], [MODEL.rating(*other)]]
    (first,), (second,) = MODEL.rate(teams, ranks=[int(not won), int(won)])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)


def rated(rating: float, deviation: float, against: float, won: bool) -> Rating:
    """Return the new rating after a win or a loss against a well-established rating, `against`."""
    return after_a_contest(Rating(rating, deviation), Rating(against), won)[0]


def pick_puzzle(
    rating: float,
    puzzles: Sequence[Puzzle],
    moved: Mapping[str, float],
    is_new: Callable[[Puzzle], bool],
    random: Random,
    path: str = "",
) -> Puzzle:
    """Pick a puzzle at random from those rated nearest to `EASIER_BY` below `rating`.

    Only new puzzles are considered, unless there are none. `moved` has the current rating, by id,
    of each puzzle that someone has tried. The puzzle suits the learning `path`, if one is given.
    """

    def misfit(puzzle: Puzzle) -> float:
        return abs(moved.get(puzzle.id, puzzle.rating) - rating + EASIER_BY)

    nearest = sorted(list(filter(is_new, puzzles)) or puzzles, key=misfit)
    suitable = list(islice((each for each in nearest if each.suits(path)), NEAREST))
    return random.choice(suitable or [each for each in puzzles if each.suits(path)])
