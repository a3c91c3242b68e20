"""A goal for the last rounds, judged over every way that the unseen cards could lie."""

from functools import lru_cache
from statistics import fmean

from django.utils.translation import gettext as _

from game.engine import legal_moves
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.position import Position
from tutorial.tasks.content.endgames import worth
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.other_deals import other_deals


@lru_cache(maxsize=20)
def chances(start: Position, lead: int) -> dict[Move, int]:
    """Return, for each move, the percentage of possible deals that leave side 0 at least `lead`.

    The lead is the baazi's, after perfect play to the end of this deal. The position must have at
    most `FEW_UNSEEN` unseen cards, so that every arrangement of them can be tried.
    """
    deals = list(other_deals(Deal(start), tries=0))
    return {
        move: round(
            100 * fmean(start.lead + worth(d.then(move).position, 0) >= lead for d in deals)
        )
        for move in legal_moves(start)
    }


def best_chance_of(lead: int) -> Goal:
    """Return the goal of making the move that is likeliest to leave a lead of at least `lead`."""

    def shortfall(run: Run) -> str | None:
        found = chances(run.start, lead)
        if (chance := found[run.steps[0].move]) == max(found.values()):
            return None
        return _("With that move, your chance is %(chance)s in 100. Another move does better.") % {
            "chance": chance
        }

    return Goal(shortfall, after_replies=True, final=True)
