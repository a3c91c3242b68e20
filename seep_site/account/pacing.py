"""Splitting long work into short batches, so that other visitors' requests can run in between."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic, sleep
from typing import TypeVar

from seep_site.request_queue import stand_aside

T = TypeVar("T")

DEALS_PER_BATCH = 20
LONGEST_SLEEP = 0.1  # seconds; a writer that is waiting for SQLite's lock retries this often


def in_batches(items: Iterable[T], deals_in: Callable[[T], int]) -> Iterator[list[T]]:
    """Yield the items in batches of about `DEALS_PER_BATCH` deals, sleeping between batches.

    Each sleep is as long as the batch took, up to `LONGEST_SLEEP`. It is needed because SQLite runs
    one writer at a time, and Python one thread, and neither serves those waiting in order.
    """
    batch: list[T] = []
    deals, began = 0, monotonic()
    for item in items:
        if deals >= DEALS_PER_BATCH:
            yield batch
            stand_aside()
            sleep(min(monotonic() - began, LONGEST_SLEEP))
            batch, deals, began = [], 0, monotonic()
        batch.append(item)
        deals += max(1, deals_in(item))
    if batch:
        yield batch
