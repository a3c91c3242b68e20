"""How far a learner has climbed in a kind of drill."""

from dataclasses import dataclass
from typing import Self

from game.players.models import Player
from tutorial.drills.kinds import LEVELS
from tutorial.tasks.models import save_solved, solved_by

TO_PASS = 3  # right at the first try, with no hint


@dataclass(frozen=True, slots=True)
class Ladder:
    kind: str
    right: dict[int, int]  # by level, up to `TO_PASS`

    @classmethod
    def of(cls, player: Player | None, kind: str) -> Self:
        keys = [key for key, star in solved_by(player, f"drill/{kind}/").items() if star]
        counts = (sum(key.startswith(key_of(kind, level)) for key in keys) for level in LEVELS)
        return cls(
            kind, {level: min(TO_PASS, count) for level, count in zip(LEVELS, counts, strict=True)}
        )

    @property
    def level(self) -> int:
        """The one after the highest that has been passed."""
        passed = (level for level in LEVELS[:-1] if self.right[level] == TO_PASS)
        return max(passed, default=0) + 1

    def after(self, level: int) -> int:
        """The level of the drill that follows one at this level."""
        return min(level + 1, LEVELS[-1]) if self.right[level] == TO_PASS else level

    def climb(self, player: Player, level: int, key: str) -> None:
        """Nothing is kept past what passes the level, so the rows are few."""
        if self.right[level] < TO_PASS:
            save_solved(player, key, star=True)


def key_of(kind: str, level: int, seed: int | str = "") -> str:
    return f"drill/{kind}/{level}/{seed}"
