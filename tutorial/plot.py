"""Compute the coordinates of a line graph, for templates/plot.html."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 280, 120


@dataclass(frozen=True, slots=True)
class Plot:
    """A line graph in SVG coordinates."""

    lines: list[str]  # the `points` attribute of each series' polyline
    levels: list[tuple[int, int]]  # the value and y of each grid line
    marks: list[tuple[int, int, int]]  # the index, x and y of each marked value


def plot(
    series: Sequence[Sequence[float]],
    step: int,
    marked: Sequence[int] = (),
    covering: int | None = None,
) -> Plot:
    """Scale the series to fit the graph, with a grid line at each multiple of `step`.

    `marked` has the indexes to mark in the first series. The y axis is extended to include
    `covering`, if that is given.
    """
    values = [value for each in (*series, [covering]) for value in each if value is not None]
    bottom, top = int(min(values) // step) * step, int(max(values) // step + 1) * step

    def x(place: int) -> int:
        return round(WIDTH * place / max(1, len(series[0]) - 1))

    def y(value: float) -> int:
        return round(HEIGHT * (top - value) / (top - bottom))

    return Plot(
        lines=[" ".join(f"{x(n)},{y(value)}" for n, value in enumerate(each)) for each in series],
        levels=[(value, y(value)) for value in range(bottom, top + 1, step)],
        marks=[(place, x(place), y(series[0][place])) for place in marked],
    )
