"""The computer's players. Each is given a player's view, never the position."""

from collections.abc import Sequence
from random import Random

from game.bots import club
from game.engine.moves import Move
from game.engine.view import View, Witnessed

LEVELS = {"club": club.choose}


def choose_move(level: str, view: View, history: Sequence[Witnessed] = (), seed: int = 0) -> Move:
    """The same arguments always give the same move. It must be `view.seat`'s turn."""
    return LEVELS[level](view, history, Random(seed))
