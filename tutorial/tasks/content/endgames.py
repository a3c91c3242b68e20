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
    """Return the side's final score minus the other side's, if both play perfectly from here.

    The result is `SUKKI` if the other side ends sukki, and `-SUKKI` if this side does.
    """
    result = deal_result(position)
    if result is None:
        best = max(solve(position).values())
        return best if side_of(position.turn) == side else -best
    if result.sukki is not None:
        return -SUKKI if result.sukki == side else SUKKI
    return result.score[side] - result.score[1 - side]


def outlook(run: Run) -> int:
    """Return the `worth` of the run's current position to the learner's side."""
    return worth(run.position, run.side)


def plays_best() -> Goal:
    """Return the goal of finishing the deal with the best result that perfect play can get."""

    def shortfall(run: Run) -> str | None:
        best, now = worth(run.start, run.side), outlook(run)
        if now == best:
            return None
        if now == -SUKKI:
            return _("Now the other side can make you sukki, whatever you play.")
        if best == SUKKI:
            return _("Now the other side can escape sukki, whatever you play.")
        sentence = _("Now, even if you play your best, you finish %(points)s points worse off.")
        return sentence % {"points": best - now}

    return Goal(shortfall, after_replies=True, final=True, outlook=outlook)


def avoids_sukki() -> Goal:
    """Return the goal of finishing the deal without being sukki, against perfect play."""

    def shortfall(run: Run) -> str | None:
        lost = outlook(run) == -SUKKI
        return _("Now the other side can make you sukki, whatever you play.") if lost else None

    return Goal(shortfall, after_replies=True, final=True, outlook=outlook)
