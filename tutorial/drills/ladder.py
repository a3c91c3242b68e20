"""Track which levels of each kind of drill a learner has passed."""

from dataclasses import dataclass
from typing import Self

from game.players.models import Player
from tutorial.drills.kinds import LEVELS
from tutorial.tasks.models import save_solved, solved_by

TO_PASS = 3  # a level needs this many drills right at the first try, with no hint


@dataclass(frozen=True, slots=True)
class Ladder:
    """A learner's progress through the levels of one kind of drill."""

    kind: str
    right: dict[int, int]  # the number of right answers at each level, up to `TO_PASS`

    @classmethod
    def of(cls, player: Player | None, kind: str) -> Self:
        keys = [key for key, star in solved_by(player, f"drill/{kind}/").items() if star]
        counts = (sum(key.startswith(key_of(kind, level)) for key in keys) for level in LEVELS)
        return cls(
            kind, {level: min(TO_PASS, count) for level, count in zip(LEVELS, counts, strict=True)}
        )

    @property
    def level(self) -> int:
        """The learner's current level: the one after the highest passed, up to the last level."""
        passed = (level for level in LEVELS[:-1] if self.right[level] == TO_PASS)
        return max(passed, default=0) + 1

    def after(self, level: int) -> int:
        """Return the level of the drill that follows one at this level."""
        return min(level + 1, LEVELS[-1]) if self.right[level] == TO_PASS else level

    def record_right_answer(self, player: Player, level: int, key: str) -> None:
        """Store a right answer, unless the level is already passed, which keeps the rows few."""
        if self.right[level] < TO_PASS:
            save_solved(player, key, star=True)


def key_of(kind: str, level: int, seed: int | str = "") -> str:
    """Return the key that a drill is saved under or, with no seed, the prefix for its level."""
    return f"drill/{kind}/{level}/{seed}"
