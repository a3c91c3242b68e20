"""What the page needs from either kind of exercise, at one place in it."""

from typing import Any, Protocol

from game.engine.position import Position
from game.table.commands import Press
from game.table.feedback import Feedback
from game.table.table import Shows, Table
from tutorial.tasks.pages.bookmark import Bookmark


class Scene(Protocol):
    """Making one raises ValueError if there is no such place in the exercise."""

    @property
    def bookmark(self) -> Bookmark: ...

    @property
    def position(self) -> Position:
        """As it now stands."""

    @property
    def outcome(self) -> str:
        """`open`, `met` or `missed`."""

    def submit(self, press: Press, shows: Shows) -> Bookmark | Feedback:
        """The place that the press leads to, or why it leads nowhere."""

    def feedback(self, shows: Shows) -> Feedback:
        """The prompt, or the verdict."""

    def hint(self) -> Feedback:
        """The hint at the bookmark's step."""

    def table(self, feedback: Feedback, shows: Shows, *, moved: bool) -> Table:
        """Cards are seen to fly only if the learner has just `moved`."""

    @property
    def context(self) -> dict[str, Any]:
        """What else its template needs."""
