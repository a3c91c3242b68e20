"""Encoding a better and a worse variation in a URL, which holds all that their page shows."""

from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from game.coach.ideas import Idea, idea_in
from game.coach.reasons import Reason, Shown
from game.engine import read_move, read_position, write_move
from game.engine.cards import DECK
from game.engine.position import Position
from game.table.pages import lab_address, path_on_site
from game.table.selection import read_number

MOST_MOVES = len(DECK) + 1


@dataclass(frozen=True, slots=True)
class TwoVariations:
    """A better and a worse sequence of moves from one position, for "Show me" to compare."""

    start: Position
    better: Shown
    worse: Shown
    back: str = ""  # the URL of the page that linked to them
    imagined: bool = False
    idea: Idea | None = None

    @classmethod
    def of(cls, reason: Reason, back: str) -> Self:
        """Return the two variations that illustrate one of the coach's reasons."""
        return cls(
            reason.start, reason.better, reason.worse, back, reason.imagined, idea_in(reason)
        )

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """Parse the query that `address` writes. Raises ValueError if it is malformed.

        The moves are not checked for legality.
        """
        return cls(
            read_position(form.get("position", "")),
            _read_variation(form, "better"),
            _read_variation(form, "worse"),
            path_on_site(form.get("back", "")),
            "imagined" in form,
            Idea(form.get("idea", "")) if "idea" in form else None,
        )

    def address(self, variation: str = "worse", at: int = 1) -> str:
        """Return the URL that shows the "better" or "worse" variation after `at` of its moves."""
        fields: dict[str, object] = {
            "line": variation,
            "at": str(at),
            "imagined": int(self.imagined),
        }
        for name, shown in (("better", self.better), ("worse", self.worse)):
            fields[name] = ";".join(map(write_move, shown.moves))
            fields[f"{name}-turns"] = shown.turning_point is not None and shown.turning_point + 1
        return lab_address(self.start, "lab-lines", **fields, idea=self.idea, back=self.back)


def _read_variation(form: QueryDict, name: str) -> Shown:
    moves = tuple(map(read_move, form.get(name, "").split(";", MOST_MOVES)))
    turns = form.get(f"{name}-turns")
    return Shown(moves, read_number(turns) - 1 if turns else None)
