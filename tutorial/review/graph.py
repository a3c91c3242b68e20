from collections.abc import Sequence

from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played
from tutorial.plot import Plot, plot
from tutorial.review.judging import Review

LEVEL = 50  # points
MOST_LEVELS = 8
EDGE = 199


def score_graph(steps: Sequence[Played], seat: int, marked: Sequence[int]) -> Plot:
    """Both scores through a deal, the player's first."""
    sides = (side_of(seat), 1 - side_of(seat))
    scores = [[0, *(tally(step.position, side).total for step in steps)] for side in sides]
    # A position from the lab may start with any bonus.
    return plot(scores, LEVEL * (max(map(max, scores)) // (MOST_LEVELS * LEVEL) + 1), marked)


def expectation_graph(review: Review, marked: Sequence[int]) -> Plot | None:
    """The lead that the player could expect at the deal's end, before and after each move."""
    known = {n: each for n, each in review.moves.items() if each.expected is not None}
    if review.waiting or not known or len(known) < len(review.moves):
        return None  # or it was judged before version 3
    leads = [next(iter(known.values())).expected or 0]
    for index in range(len(review.pov.steps)):
        if move := known.get(index):
            leads[-1] = move.expected or 0
        leads.append(leads[-1] - (move.judgement.cost if move else 0))
    # A sukki is rated as hundreds of points, which nobody would score.
    leads = [max(-EDGE, min(EDGE, lead)) for lead in leads]
    return plot([leads], review.pov.position.rules.scoring.whole_pack // 2, marked, covering=0)
