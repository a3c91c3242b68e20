"""The computer's players. Each is given a player's view, never the position."""

from collections.abc import Callable, Sequence
from random import Random

from game.bots import beginner, club, expert
from game.engine.moves import Move
from game.engine.view import View, Witnessed

Bot = Callable[[View, Sequence[Witnessed], Random], Move]

LEVELS: dict[str, Bot] = {"beginner": beginner.choose, "club": club.choose, "expert": expert.choose}


def choose_move(level: str, view: View, history: Sequence[Witnessed] = (), seed: int = 0) -> Move:
    """The same arguments always give the same move. It must be `view.seat`'s turn."""
    return LEVELS[level](view, history, Random(seed))


def rate_moves(
    view: View,
    history: Sequence[Witnessed] = (),
    seed: int = 0,
    most_nodes: int = expert.EXACT_NODES,
) -> dict[Move, float]:
    """For each legal move, the expert's estimate of the deal's final difference in score.

    It is in points, for the mover's side, and includes what has been scored so far. A sukki is
    `expert.RATED_SUKKI` (300) beyond both level and the present score, and no rating goes further.
    It must be `view.seat`'s turn. `most_nodes` lowers the search's budget.
    """
    return expert.rate(view, history, Random(seed), most_nodes)


def glance_at_moves(view: View, history: Sequence[Witnessed] = ()) -> dict[Move, float]:
    """As `rate_moves`, with a small part of the search: quick enough to come before a move."""
    return expert.rate(view, history, Random(0), expert.GLANCE_NODES)
