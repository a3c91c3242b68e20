"""Play a lesson's worked example. The engine makes every move, so none can be illegal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine import read_move, read_position
from game.engine.deal import Deal
from game.engine.position import House, Position, Things
from game.engine.turn import Played
from game.engine.view import view_of
from game.table.beats import beats_of
from game.table.feedback import Button, Feedback, Line, offer
from game.table.table import Shows, Table
from game.wording.events import describe
from tutorial.lessons.lesson import Step


@dataclass(frozen=True, slots=True)
class ExamplePage:
    """One step of a worked example, with the position after its move."""

    step: Step
    position: Position
    played: tuple[Played, ...]  # its move, if it has one

    @property
    def marked(self) -> Things:
        """The cards and houses that the step highlights."""
        names = self.step.mark.split(",")
        things = (*self.position.hands[0], *self.position.things)
        return tuple(
            thing
            for thing in things
            if (f"#{thing.value}" if isinstance(thing, House) else str(thing)) in names
        )

    def table(self, shows: Shows, buttons: list[Button], *, animate: bool) -> Table:
        """Return the table to draw for this step. Its move is animated if `animate`."""
        steps = self.played
        moves = [Line(describe(s, 0, with_points=Shows.POINTS in shows), "move") for s in steps]
        return Table(
            view_of(self.position, 0),
            Feedback((*moves, Line(str(self.step.say))), self.marked) + offer(*buttons),
            shows=shows,
            open_hands=self.position.hands if self.step.open_hand else (),
            beats=beats_of(steps, 0),
            new_beats=len(steps) if animate else 0,
        )


def example_pages(steps: Sequence[Step]) -> Iterator[ExamplePage]:
    """Play the steps in order, and yield a page for each.

    Raises RefusedMoveError if a step's move is illegal.
    """
    position = read_position(steps[0].position)
    for step in steps:
        start = read_position(step.position) if step.position else position
        deal = Deal(start).play([read_move(step.move)] if step.move else [])
        position = deal.position
        yield ExamplePage(step, position, deal.steps)
