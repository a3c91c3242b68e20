"""Long work in short steps, so that other visitors' moves get in between."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic, sleep
from typing import TypeVar

from seep_site.request_queue import stand_aside

T = TypeVar("T")

DEALS_A_STEP = 20
LONGEST_REST = 0.1  # seconds; a writer that is waiting for SQLite asks again this often


def in_steps(items: Iterable[T], deals_in: Callable[[T], int]) -> Iterator[list[T]]:
    """Batches of about `DEALS_A_STEP` deals. After each it rests for as long as that one took.

    SQLite has one writer, and Python one thread, at a time; and neither keeps a queue.
    """
    batch: list[T] = []
    deals, began = 0, monotonic()
    for item in items:
        if deals >= DEALS_A_STEP:
            yield batch
            stand_aside()
            sleep(min(monotonic() - began, LONGEST_REST))
            batch, deals, began = [], 0, monotonic()
        batch.append(item)
        deals += max(1, deals_in(item))
    if batch:
        yield batch
