"""The interface through which the page uses both tasks and questions."""

from typing import Any, Protocol

from game.engine.position import Position
from game.table.commands import Press
from game.table.feedback import Feedback
from game.table.table import Shows, Table
from tutorial.tasks.pages.bookmark import Bookmark


class Scene(Protocol):
    """An exercise at the place that a bookmark names.

    Creating one raises ValueError if the exercise has no such place.
    """

    @property
    def bookmark(self) -> Bookmark: ...

    @property
    def position(self) -> Position:
        """The current position."""

    @property
    def outcome(self) -> str:
        """The state of the exercise: "open", "met" (solved) or "missed" (failed)."""

    def submit(self, press: Press, shows: Shows) -> Bookmark | Feedback:
        """Return the bookmark that a move or an answer leads to, or feedback that refuses it."""

    def feedback(self, shows: Shows) -> Feedback:
        """Return the prompt while the exercise is open, and the verdict after that."""

    def hint(self) -> Feedback:
        """Return the hint that the bookmark's count of hints has reached."""

    def table(self, feedback: Feedback, shows: Shows, *, moved: bool) -> Table:
        """Return the table to draw. Moves are animated only if the learner has just `moved`."""

    @property
    def context(self) -> dict[str, Any]:
        """Any extra context that the template needs."""
