"""The moves made so far in a task."""

from dataclasses import dataclass
from typing import TypeVar

from game.engine.deal import Deal
from game.engine.position import side_of
from game.engine.turn import Played

E = TypeVar("E")


@dataclass(frozen=True, slots=True)
class Run(Deal):
    """The moves played so far in a task. The learner has the seat that moves first."""

    @property
    def seat(self) -> int:
        return self.start.turn

    @property
    def side(self) -> int:
        return side_of(self.seat)

    @property
    def own_steps(self) -> list[Played]:
        return [step for step in self.steps if step.seat == self.seat]

    @property
    def awaits_reply(self) -> bool:
        return self.position.turn != self.seat and not self.position.over

    @property
    def side_to_move(self) -> bool:
        """Whether the next move is the learner's or their partner's."""
        return side_of(self.position.turn) == self.side

    def own_events(self, kind: type[E]) -> list[E]:
        """Return the events of this type that the learner's own moves caused."""
        return [e for step in self.own_steps for e in step.events if isinstance(e, kind)]
