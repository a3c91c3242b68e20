"""Where the expert thinks: in other processes, so that pages stay quick meanwhile."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing import get_context
from threading import BoundedSemaphore, Lock, get_ident
from typing import ParamSpec, TypeVar

from django.db import connection

from game.thinking.request_queue import end_turn, had_to_wait
from game.thinking.worker import start_worker, start_worker_with_django

P = ParamSpec("P")
T = TypeVar("T")

MOST_WORKERS = 4
MOST_WAITING = 12  # each holds one of the server's threads, and some must stay free for pages
SPAWN = get_context("spawn")  # forking a threaded server is unsafe, and Windows cannot

_room = BoundedSemaphore(MOST_WAITING)
_waiters: set[int] = set()
_replacing = Lock()
_one_apart = Lock()


class BusyError(Exception):
    """Too many requests are already waiting for a thinking process."""


def run_apart(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run in a new process, with Django, whose memory then goes back. One runs at a time."""
    with _waiting(), _one_apart, ProcessPoolExecutor(1, SPAWN, start_worker_with_django) as pool:
        return _submit(pool, partial(work, *args, **kwargs)).result()


def stand_aside() -> None:
    """Let the next request start during a wait, and have this one's connection to PostgreSQL."""
    end_turn()
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()


def is_idle() -> bool:
    """Whether work that nobody is waiting for would be in nobody's way."""
    return not _waiters and not had_to_wait()


@contextmanager
def _waiting() -> Iterator[None]:
    if not _room.acquire(blocking=False):
        raise BusyError
    _waiters.add(get_ident())
    try:
        stand_aside()
        yield
    finally:
        _waiters.discard(get_ident())
        _room.release()


def run(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run in one of the pool's processes, and wait. Raises BusyError."""
    with _waiting():
        pool, job = _working_pool(), partial(work, *args, **kwargs)
        try:
            return _submit(pool, job).result()
        except BrokenProcessPool:  # a worker died
            return _submit(_working_pool(broken=pool), job).result()


def _submit(pool: ProcessPoolExecutor, job: Callable[[], T]) -> Future[T]:
    """Submit with Ctrl+C blocked: a worker that starts now inherits that, until it ignores it."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(job)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return pool.submit(job)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _working_pool(broken: ProcessPoolExecutor | None = None) -> ProcessPoolExecutor:
    """However many requests find a pool broken, it is replaced once."""
    with _replacing:
        if _pool() is broken:
            _pool.cache_clear()
        return _pool()


@cache
def _pool() -> ProcessPoolExecutor:
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    return ProcessPoolExecutor(workers, SPAWN, start_worker)
