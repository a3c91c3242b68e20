"""Rebuilding a `Deal` from its stored text, with a cache so that only new moves are replayed."""

from functools import lru_cache

from game.engine import read_move, read_position
from game.engine.deal import Deal

CACHE_SIZE = 1500  # cache entries, one for each move; a game in play needs only its last few


@lru_cache(CACHE_SIZE)
def replay(start: str, moves: tuple[str, ...]) -> Deal:
    """Return the deal after those moves. Raises ValueError for bad notation or an illegal move."""
    if not moves:
        return Deal(read_position(start))
    return replay(start, moves[:-1]).play([read_move(moves[-1])])
