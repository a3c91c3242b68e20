"""The learner's rating: Weng and Lin's Bayesian update of a Bradley-Terry model, by openskill."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from heapq import merge
from itertools import islice
from random import Random

from openskill.models import BradleyTerryFull

from tutorial.puzzles.catalogue import Puzzle

# This beta gives Elo's scale, where 400 points are odds of ten to one. Tau keeps the rating able
# to follow a learner who improves.
MODEL = BradleyTerryFull(beta=123, tau=12)
PUZZLE_DOUBT = 30
EASIER_BY = 150  # than the learner, which is a 70% chance
NEAREST = 15


def rated(rating: float, doubt: float, puzzle_rating: int, right: bool) -> tuple[float, float]:
    teams = [[MODEL.rating(rating, doubt)], [MODEL.rating(puzzle_rating, PUZZLE_DOUBT)]]
    (learner,), _ = MODEL.rate(teams, ranks=[int(not right), int(right)])
    return learner.mu, learner.sigma


def fitting(
    rating: float, by_rating: Sequence[Puzzle], is_new: Callable[[Puzzle], bool], random: Random
) -> Puzzle:
    """Puzzles near a rating. It looks outwards from the best fit, never at the whole catalogue."""
    aim = rating - EASIER_BY
    middle = bisect(by_rating, aim, key=lambda puzzle: puzzle.rating)

    def by_fit() -> Iterator[Puzzle]:
        easier = (by_rating[index] for index in reversed(range(middle)))
        harder = (by_rating[index] for index in range(middle, len(by_rating)))
        return merge(easier, harder, key=lambda puzzle: abs(aim - puzzle.rating))

    nearest = list(islice(filter(is_new, by_fit()), NEAREST))
    return random.choice(nearest or list(islice(by_fit(), NEAREST)))
