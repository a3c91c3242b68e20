"""A deal so far: where it started, and every move since."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.refusals import Refusal
from game.engine.turn import Played, apply, play
from game.engine.view import View, Witnessed, view_of


class RefusedMoveError(ValueError):
    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(f"move {index} is refused: {refusal.code}")
        self.index, self.refusal = index, refusal


@dataclass(frozen=True, slots=True)
class Deal:
    start: Position
    steps: tuple[Played, ...] = ()

    @property
    def position(self) -> Position:
        return self.steps[-1].position if self.steps else self.start

    def play(self, moves: Iterable[Move]) -> Self:
        """Judge and play each move in turn. Raises RefusedMoveError."""
        deal = self
        for move in moves:
            step = play(deal.position, move)
            if isinstance(step, Refusal):
                raise RefusedMoveError(len(deal.steps), step)
            deal = replace(deal, steps=(*deal.steps, step))
        return deal

    def then(self, move: Move) -> Self:
        """Play a move that is known to be legal and complete."""
        return type(self)(self.start, (*self.steps, apply(self.position, move)))

    def before(self, index: int) -> Self:
        """The deal with that move, and all since, taken back."""
        return replace(self, steps=self.steps[:index])

    def view(self, seat: int) -> View:
        return view_of(self.position, seat)

    def witnessed(self, seat: int) -> tuple[Witnessed, ...]:
        """Every move, with the table before it as that seat saw it."""
        return tuple(Witnessed(view_of(step.before, seat), step.move) for step in self.steps)
