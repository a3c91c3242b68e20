"""Having a process's requests run one after another, unless one is slow.

Python runs one thread at a time anyway. Left to fight over that, sixteen threads spent a third more
time on the same work, and one that held SQLite's write lock kept the others waiting for seconds.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock
from time import monotonic

from django.db import connection

_own_turn: ContextVar[Event] = ContextVar("own_turn")


class RequestQueue:
    def __init__(self, longest: float) -> None:
        """After `longest` seconds the next request starts, whether or not this one has ended."""
        self._longest, self._line = longest, Lock()
        self._ended, self._lapses = Event(), 0.0
        self._ended.set()

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._line:
            self._ended.wait(max(0, self._lapses - monotonic()))
            self._ended = own = Event()
            self._lapses = monotonic() + self._longest
        _own_turn.set(own)
        try:
            yield
        finally:
            own.set()


def stand_aside() -> None:
    """Release the request lock and the database connection before a long wait."""
    _own_turn.get(Event()).set()
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
