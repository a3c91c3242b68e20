"""What the page needs from either kind of exercise, at one place in it."""

from typing import Any, Protocol

from django.http import QueryDict

from game.engine.position import Position
from game.table.intent import Objection
from game.table.table import Shows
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

    def submit(self, form: QueryDict, shows: Shows) -> Bookmark | Objection:
        """The place that the form leads to, or why it leads nowhere."""

    def context(self, shows: Shows) -> dict[str, Any]:
        """For the template; `table` is always in it."""
