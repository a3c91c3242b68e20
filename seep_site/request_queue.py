"""Running a process's requests one after another, with polls behind what people have pressed.

Python runs one thread at a time anyway. Left to fight over that, sixteen threads spent a third more
time on the same work, and one that held SQLite's write lock kept the others waiting for seconds.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from threading import Event, Lock, Semaphore
from time import monotonic

from django.db import connection

_own_turn: ContextVar[Event] = ContextVar("own_turn")


class TooManyPollsError(Exception):
    """So many polls are waiting that another would use up a thread that a move may need."""


class RequestQueue:
    def __init__(self, longest: float, most_polls: int) -> None:
        """After `longest` seconds the next request starts, whether or not this one has ended."""
        self._longest, self._line = longest, Lock()
        self._line_of_polls, self._room_for_polls = Lock(), Semaphore(most_polls)
        self._ended, self._lapses = Event(), 0.0
        self._ended.set()

    @contextmanager
    def turn_of_poll(self) -> Iterator[None]:
        """Wait for a turn behind other requests. Raises TooManyPollsError instead of waiting."""
        if not self._room_for_polls.acquire(blocking=False):
            raise TooManyPollsError
        try:
            with self.turn(self._line_of_polls):
                yield
        finally:
            self._room_for_polls.release()

    @contextmanager
    def turn(self, outer_line: AbstractContextManager[object] | None = None) -> Iterator[None]:
        """Wait for a turn. Requests that share an `outer_line` join the queue one at a time."""
        with outer_line or nullcontext(), self._line:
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
