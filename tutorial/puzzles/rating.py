"""The learner's rating: Weng and Lin's Bayesian update of a Bradley-Terry model, by openskill."""

from collections.abc import Sequence
from random import Random

from openskill.models import BradleyTerryFull

from tutorial.puzzles.catalogue import Puzzle

# This beta gives Elo's scale, where 400 points are odds of ten to one. Tau keeps the rating able
# to follow a learner who improves.
MODEL = BradleyTerryFull(beta=123, tau=12)
PUZZLE_DOUBT = 30
EASIER_BY = 150  # than the learner, which is a 70% chance
NEAREST = 15


def rated(rating: float, doubt: float, puzzle: Puzzle, right: bool) -> tuple[float, float]:
    teams = [[MODEL.rating(rating, doubt)], [MODEL.rating(puzzle.rating, PUZZLE_DOUBT)]]
    (learner,), _ = MODEL.rate(teams, ranks=[int(not right), int(right)])
    return learner.mu, learner.sigma


def fitting(rating: float, puzzles: Sequence[Puzzle], random: Random) -> Puzzle:
    by_fit = sorted(puzzles, key=lambda puzzle: abs(rating - EASIER_BY - puzzle.rating))
    return random.choice(by_fit[:NEAREST])
