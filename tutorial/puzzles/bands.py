"""Group a theme's puzzles by difficulty, with how far a learner has got in each group."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby

from tutorial.puzzles.catalogue import Puzzle, puzzles_of


@dataclass(frozen=True, slots=True)
class Band:
    """The puzzles of one theme that have the same difficulty: easy, medium or hard."""

    name: str
    level: int  # from 1, the easiest
    puzzles: list[tuple[Puzzle, bool]]  # each with whether it is solved

    @property
    def solved(self) -> int:
        return sum(done for _puzzle, done in self.puzzles)

    @property
    def next(self) -> Puzzle | None:
        """The easiest puzzle that is not yet solved."""
        return next((puzzle for puzzle, done in self.puzzles if not done), None)


def bands_of(theme: str, solved: Container[str]) -> list[Band]:
    """Return the theme's bands, easiest first. `solved` has the keys of the solved puzzles."""
    by_band = groupby(puzzles_of(theme), lambda puzzle: (puzzle.difficulty, puzzle.level))
    return [
        Band(name, level, [(puzzle, puzzle.key in solved) for puzzle in puzzles])
        for (name, level), puzzles in by_band
    ]
