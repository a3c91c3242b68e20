"""The learner's place within one exercise, as it is kept in the URL.

Keeping it there means that a reload, a second tab and a change of language all preserve it, and
that no request can be stale.
"""

from dataclasses import asdict, dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.text import slugify

from game.engine import read_move
from game.engine.moves import Move
from game.table.hints import HINT_STEPS

MOST_MOVES = 30
LONGEST_VIA = 10
PLAN = "plan"  # the `via` of an exercise that was opened from the daily plan
CLASS = "class"  # the `via` of a puzzle that a teacher has set


@dataclass(frozen=True, slots=True)
class Bookmark:
    """The learner's place within an exercise, read from and written to the query string."""

    moves: str = ""  # the learner's moves, in notation, separated by ";"
    answered: str = ""  # the right answer to a question, once it has been given
    hint: int = 0  # how many hints are showing for the present move
    helped: int = 0  # 1 once any hint has been taken
    missed: int = 0  # 1 once there has been a wrong try
    rated: int = 0  # 1 once this try has changed the learner's rating
    watched: int = 0  # 1 once the exercise's story is over
    via: str = ""  # the list that the learner came from, which "Next" continues

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """Read a bookmark from a query or a form. Raises ValueError if its hint is invalid."""
        hint = int(form.get("hint") or 0)
        if not 0 <= hint <= HINT_STEPS:
            raise ValueError("no such hint")
        return cls(
            moves=form.get("moves", ""),
            answered=form.get("answered", ""),
            hint=hint,
            helped=int(bool(hint or form.get("helped"))),
            missed=int("missed" in form),
            rated=int("rated" in form),
            watched=int("watched" in form),
            via=slugify(form.get("via", ""))[:LONGEST_VIA],
        )

    @property
    def fields(self) -> dict[str, object]:
        """The fields that are set, as query parameters."""
        return {name: value for name, value in asdict(self).items() if value}

    def address(self, path: str, **more: object) -> str:
        """Return the URL of `path` with this bookmark, and any `more` parameters, as its query."""
        query = urlencode(self.fields | more, doseq=True)
        return f"{path}?{query}" if query else path

    def played(self) -> tuple[Move, ...]:
        """Parse and return the learner's moves. Raises ValueError if they cannot be read."""
        return tuple(map(read_move, self.moves.split(";", MOST_MOVES))) if self.moves else ()

    def with_hint(self) -> Self:
        return replace(self, hint=min(self.hint + 1, HINT_STEPS), helped=1)

    def with_move(self, move: str) -> Self:
        return replace(self, moves=";".join(filter(None, [self.moves, move])), hint=0)

    def with_answer(self, answer: str) -> Self:
        return replace(self, answered=answer, hint=0)
