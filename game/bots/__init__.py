"""The computer players, and move ratings. They see a player's view, never the position."""

from collections.abc import Callable, Sequence
from random import Random

from game.bots import beginner, club, expert
from game.engine.moves import Move
from game.engine.view import View, Witnessed

Bot = Callable[[View, Sequence[Witnessed], Random], Move]

LEVELS: dict[str, Bot] = {"beginner": beginner.choose, "club": club.choose, "expert": expert.choose}


def choose_move(level: str, view: View, history: Sequence[Witnessed] = (), seed: int = 0) -> Move:
    """Return the move that the bot of this level plays. It must be `view.seat`'s turn.

    The same arguments always give the same move.
    """
    return LEVELS[level](view, history, Random(seed))


def rate_moves(
    view: View,
    history: Sequence[Witnessed] = (),
    seed: int = 0,
    most_nodes: int = expert.EXACT_NODES,
) -> dict[Move, float]:
    """Return the expert's estimate of the deal's final score difference after each legal move.

    A rating is in points, for the mover's side, and includes what has been scored so far. Ratings
    are clamped to `expert.RATED_SUKKI` (300) points beyond zero or the current score difference,
    whichever is further, and a sukki is rated at that limit.

    It must be `view.seat`'s turn. `most_nodes` lowers the search's budget.
    """
    return expert.rate(view, history, Random(seed), most_nodes)


def rate_moves_quickly(view: View, history: Sequence[Witnessed] = ()) -> dict[Move, float]:
    """Rate the moves like `rate_moves`, with a search small enough to run before each move."""
    return expert.rate(view, history, Random(0), expert.GLANCE_NODES)
