"""Both scores through a deal, as the points of two lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import Played

WIDTH, HEIGHT = 280, 120  # of the plot, in the units of templates/review/graph.html
STEP = 50


@dataclass(frozen=True, slots=True)
class Graph:
    yours: str
    theirs: str
    levels: list[tuple[int, int]]  # a score, and its height
    marks: list[tuple[int, int, int]]  # a move's number, and where it is on the player's line


def score_graph(steps: Sequence[Played], seat: int, marked: Sequence[int]) -> Graph:
    side = side_of(seat)
    yours, theirs = (
        [0, *(tally(step.position, each).total for step in steps)] for each in (side, 1 - side)
    )
    top = (max(yours + theirs) // STEP + 1) * STEP

    def x(number: int) -> int:
        return round(WIDTH * number / max(1, len(steps)))

    def y(score: int) -> int:
        return round(HEIGHT * (1 - score / top))

    def line(scores: list[int]) -> str:
        return " ".join(f"{x(number)},{y(score)}" for number, score in enumerate(scores))

    levels = [(score, y(score)) for score in range(0, top + 1, STEP)]
    return Graph(line(yours), line(theirs), levels, [(n, x(n), y(yours[n])) for n in marked])
