"""Whether the site is quiet enough for work that nobody is waiting for.

Judging a move costs over ten times as much as playing it. On a busy site the workers could not keep
up with every move, and trying to would only slow the pages down.
"""

from time import monotonic, process_time

QUIET_SHARE = 0.15  # of one core, used by the process that serves pages
SAMPLE_SECONDS = 3


class LoadMeter:
    """Measures how much of a core this process has been using."""

    def __init__(self) -> None:
        self._since, self._used, self._share = monotonic(), process_time(), 0.0

    def is_quiet(self) -> bool:
        """Return whether the process used less than `QUIET_SHARE` during the latest sample."""
        if (seconds := monotonic() - self._since) >= SAMPLE_SECONDS:
            self._share = (process_time() - self._used) / seconds
            self._since, self._used = monotonic(), process_time()
        return self._share < QUIET_SHARE


meter = LoadMeter()
