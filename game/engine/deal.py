"""The record of a deal: its starting position and every move since."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.refusals import Refusal
from game.engine.turn import Played, apply, play
from game.engine.view import View, Witnessed, view_of


class RefusedMoveError(ValueError):
    """A move given to `Deal.play` is illegal. `index` counts moves from the start of the deal."""

    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(f"move {index} is refused: {refusal.code}")
        self.index, self.refusal = index, refusal


@dataclass(frozen=True, slots=True)
class Deal:
    """An immutable starting position and the moves played from it."""

    start: Position
    steps: tuple[Played, ...] = ()

    @property
    def position(self) -> Position:
        """The position after the latest move."""
        return self.steps[-1].position if self.steps else self.start

    def play(self, moves: Iterable[Move]) -> Self:
        """Return the deal with these moves added. Raises RefusedMoveError at an illegal one."""
        deal = self
        for move in moves:
            step = play(deal.position, move)
            if isinstance(step, Refusal):
                raise RefusedMoveError(len(deal.steps), step)
            deal = replace(deal, steps=(*deal.steps, step))
        return deal

    def then(self, move: Move) -> Self:
        """Return the deal with one move added, unchecked. It must be legal and complete."""
        return type(self)(self.start, (*self.steps, apply(self.position, move)))

    def before(self, index: int) -> Self:
        """Return the deal as it was before the move at `index`."""
        return replace(self, steps=self.steps[:index])

    def view(self, seat: int) -> View:
        """Return what `seat` can see of the current position."""
        return view_of(self.position, seat)

    def witnessed(self, seat: int) -> tuple[Witnessed, ...]:
        """Return every move so far, each with the view that `seat` had just before it."""
        return tuple(Witnessed(view_of(step.before, seat), step.move) for step in self.steps)
