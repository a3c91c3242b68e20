from collections.abc import Sequence

from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played
from tutorial.plot import Plot, plot

LEVEL = 50  # points
MOST_LEVELS = 8


def score_graph(steps: Sequence[Played], seat: int, marked: Sequence[int]) -> Plot:
    """Both scores through a deal, the player's first."""
    sides = (side_of(seat), 1 - side_of(seat))
    scores = [[0, *(tally(step.position, side).total for step in steps)] for side in sides]
    # A position from the lab may start with any bonus.
    return plot(scores, LEVEL * (max(map(max, scores)) // (MOST_LEVELS * LEVEL) + 1), marked)
