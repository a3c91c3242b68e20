"""Playing a stored deal's moves again. A request plays only those that this process has not."""

from dataclasses import dataclass
from functools import lru_cache

from game.engine import Refusal, play, read_move, read_position
from game.engine.turn import Played

DEALS_KEPT = 250


@dataclass(slots=True)
class _Kept:
    """One field, replaced whole, so that threads need no lock."""

    line: tuple[tuple[str, Played], ...] = ()


def replay(start: str, moves: tuple[str, ...]) -> tuple[Played, ...]:
    """Raises ValueError."""
    kept = kept_for(start)
    known, line = kept.line, list[tuple[str, Played]]()
    for index, move in enumerate(moves):
        if index < len(known) and known[index][0] == move:
            line.append(known[index])
            continue
        known = ()
        step = play(line[-1][1].position if line else read_position(start), read_move(move))
        if isinstance(step, Refusal):
            raise ValueError(f"the stored move {move!r} is refused: {step.code}")
        line.append((move, step))
    kept.line = tuple(line)
    return tuple(step for _move, step in line)


@lru_cache(DEALS_KEPT)
def kept_for(start: str) -> _Kept:
    return _Kept()
