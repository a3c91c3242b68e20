"""A stored deal's text as a `Deal`. A request plays only the moves that this process has not."""

from functools import lru_cache

from game.engine import read_move, read_position
from game.engine.deal import Deal

MOVES_KEPT = 1500  # a game in play needs only its latest few


@lru_cache(MOVES_KEPT)
def replay(start: str, moves: tuple[str, ...]) -> Deal:
    """Raises ValueError."""
    if not moves:
        return Deal(read_position(start))
    return replay(start, moves[:-1]).play([read_move(moves[-1])])
