"""Where the expert thinks: in other processes, so that pages stay quick meanwhile."""

import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, lru_cache
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

from game.bots import choose_move, rate_moves
from game.coach.advice import Ratings
from game.engine.moves import Move
from game.engine.view import View, Witnessed
from game.play.worker import start_worker

P = ParamSpec("P")
T = TypeVar("T")

MOST_WORKERS = 4


def bot_move(level: str, view: View, history: tuple[Witnessed, ...], seed: int) -> Move:
    if level == "expert":
        return _elsewhere(choose_move, level, view, history, seed)
    return choose_move(level, view, history, seed)  # quicker than the trip to another process


@lru_cache(maxsize=200)
def ratings(view: View, history: tuple[Witnessed, ...]) -> Ratings:
    """One seed for all, so that a hint, a warning and the review agree."""
    return _elsewhere(rate_moves, view, history)


def _elsewhere(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return _pool().submit(work, *args, **kwargs).result()
    except BrokenProcessPool:  # a worker died: start new ones
        _pool.cache_clear()
        return _pool().submit(work, *args, **kwargs).result()


@cache
def _pool() -> ProcessPoolExecutor:
    # Forking a threaded server is unsafe, and Windows cannot.
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    return ProcessPoolExecutor(workers, get_context("spawn"), start_worker)
