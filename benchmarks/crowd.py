"""Many learners at once, each making a move against `club` at a steady pace."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPException
from statistics import median, quantiles
from time import monotonic, sleep

from benchmarks.learner import Learner
from game.play.point_of_view import Phase

PACE = 3.0  # seconds from one of a learner's moves to the next


@dataclass
class Crowd:
    seconds: list[float] = field(default_factory=list)
    moves: int = 0
    errors: list[str] = field(default_factory=list)

    def report(self) -> str:
        p95 = quantiles(self.seconds, n=20)[-1]
        return (
            f"{self.moves} moves in {len(self.seconds)} requests: median "
            f"{1000 * median(self.seconds):.0f} ms, p95 {1000 * p95:.0f} ms, slowest "
            f"{1000 * max(self.seconds):.0f} ms, {len(self.errors)} errors {self.errors[:3] or ''}"
        )


def play_together(ports: list[int], count: int, duration: float) -> Crowd:
    learners = [Learner(ports[number % len(ports)]) for number in range(count)]
    for number, learner in enumerate(learners):
        learner.sit_down(bot="club")
        for _ in range(1 + number % 45):  # so that they are at every phase of a deal
            learner.step(bot="club")
    start = monotonic() + 1
    with ThreadPoolExecutor(1) as reader, ThreadPoolExecutor(count) as threads:
        for learner in learners:
            learner.reader = reader
        starts = (start + PACE * number / count for number in range(count))
        parts = list(threads.map(_play, learners, starts, [start + duration] * count))
    return Crowd(
        [each for part in parts for each in part.seconds],
        sum(part.moves for part in parts),
        [each for part in parts for each in part.errors],
    )


def _play(learner: Learner, due: float, end: float) -> Crowd:
    """By the clock, so that a slow answer does not lighten the load."""
    part = Crowd()
    learner.connection.close()  # the server may have dropped it as idle
    while due < end:
        sleep(max(0, due - monotonic()))
        due += PACE
        try:
            _one_turn(learner, part)
        except (OSError, HTTPException) as error:
            part.errors.append(str(error))
            learner.connection.close()
    return part


def _one_turn(learner: Learner, part: Crowd) -> None:
    """Any pauses, and the round; again, if its move was warned of."""
    while True:
        phase, answer = learner.step(bot="club")
        part.seconds.append(answer.seconds)
        if phase is Phase.YOUR_TURN and 'name="warned" value=""' in answer.html:
            break
    part.moves += 1
