"""Where a learner is within one exercise. It lives in the address, so that a reload, a second
tab and a change of language all keep it, and no request can be stale."""

from dataclasses import asdict, dataclass
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict

from game.engine import read_move
from game.engine.moves import Move
from game.table.hints import HINT_STEPS

MOST_MOVES = 30


@dataclass(frozen=True, slots=True)
class Place:
    moves: str = ""  # the learner's own, in notation, separated by ";"
    answered: str = ""
    hint: int = 0  # how many hints are showing for the present move
    helped: int = 0  # 1 once any hint has been taken

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """Raises ValueError."""
        hint = int(form.get("hint") or 0)
        if not 0 <= hint <= HINT_STEPS:
            raise ValueError("no such hint")
        helped = int(bool(hint or form.get("helped")))
        return cls(form.get("moves", ""), form.get("answered", ""), hint, helped)

    @property
    def fields(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if value}

    def address(self, path: str) -> str:
        return f"{path}?{urlencode(self.fields)}" if self.fields else path

    def played(self) -> tuple[Move, ...]:
        """Raises ValueError."""
        return tuple(map(read_move, self.moves.split(";", MOST_MOVES))) if self.moves else ()

    def with_hint(self) -> Self:
        return type(self)(self.moves, hint=min(self.hint + 1, HINT_STEPS), helped=1)

    def with_move(self, move: str) -> Self:
        return type(self)(";".join(filter(None, [self.moves, move])), helped=self.helped)
