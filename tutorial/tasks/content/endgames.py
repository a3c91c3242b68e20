"""Goals for the end of a deal with every hand known, judged by the exact solver."""

from functools import lru_cache

from django.utils.translation import gettext as _

from game.bots.exact import SUKKI, solve
from game.engine import deal_result
from game.engine.position import Position, side_of
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.run import Run


@lru_cache(maxsize=5000)
def worth(position: Position, side: int) -> int:
    """The side's final difference in score with best play. A sukki is `SUKKI`, either way."""
    result = deal_result(position)
    if result is None:
        best = max(solve(position).values())
        return best if side_of(position.turn) == side else -best
    if result.sukki is not None:
        return -SUKKI if result.sukki == side else SUKKI
    return result.score[side] - result.score[1 - side]


def outlook(run: Run) -> int:
    return worth(run.position, run.side)


def plays_best() -> Goal:
    def shortfall(run: Run) -> str | None:
        best, now = worth(run.start, run.side), outlook(run)
        if now == best:
            return None
        if now == -SUKKI:
            return _("Now the other side can make you sukki, whatever you play.")
        if best == SUKKI:
            return _("Now the other side can escape sukki, whatever you play.")
        sentence = _("Now, even with best play, you finish %(points)s points worse than you could.")
        return sentence % {"points": best - now}

    return Goal(shortfall, patient=True, final=True, outlook=outlook)


def avoids_sukki() -> Goal:
    def shortfall(run: Run) -> str | None:
        lost = outlook(run) == -SUKKI
        return _("Now the other side can make you sukki, whatever you play.") if lost else None

    return Goal(shortfall, patient=True, final=True, outlook=outlook)
