"""The review's graphs: the scores, and the lead that the player could expect."""

from collections.abc import Sequence

from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played
from tutorial.plot import Plot, plot
from tutorial.review.judging import Review

GRID_STEP = 50  # points between grid lines, at least
MOST_GRID_STEPS = 8
MAX_LEAD = 199


def score_graph(steps: Sequence[Played], seat: int, marked: Sequence[int]) -> Plot:
    """Plot both sides' scores through a deal, the seat's side first. `marked` has move numbers."""
    sides = (side_of(seat), 1 - side_of(seat))
    scores = [[0, *(tally(step.position, side).total for step in steps)] for side in sides]
    # A position from the lab may start with any bonus, so the grid's step grows with the scores.
    grid_step = GRID_STEP * (max(map(max, scores)) // (MOST_GRID_STEPS * GRID_STEP) + 1)
    return plot(scores, grid_step, marked)


def expectation_graph(review: Review, marked: Sequence[int]) -> Plot | None:
    """Plot, move by move, the lead that the player could expect at the end of the deal.

    Returns None unless all the player's moves have an expected lead stored.
    """
    known = {n: each for n, each in review.moves.items() if each.expected is not None}
    if not known or len(known) < len(review.moves):
        return None  # moves that were judged before version 3 have no `expected`
    leads = [next(iter(known.values())).expected or 0]
    for index in range(len(review.pov.steps)):
        if move := known.get(index):
            leads[-1] = move.expected or 0
        leads.append(leads[-1] - (move.judgement.cost if move else 0))
    # A sukki is rated as hundreds of points, which nobody would score, so the leads are clamped.
    leads = [max(-MAX_LEAD, min(MAX_LEAD, lead)) for lead in leads]
    return plot([leads], review.pov.position.rules.scoring.total_points // 2, marked, covering=0)
