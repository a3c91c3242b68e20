"""Describe what a move cost, with no more precision than the estimate has."""

from django.utils.translation import gettext as _

from game.coach.advice import Judgement

# The points that an estimate is rounded to. Another sample often gives the next step.
STEPS = (2, 3, 5, 10, 20, 30, 50, 75, 100)
MAX_COST_IN_POINTS = 120  # a higher cost reflects the risk of a sukki, not real points


def roughly(points: float) -> int:
    """Round an estimated cost to the nearest of `STEPS`."""
    return min(STEPS, key=lambda step: abs(step - points))


def cost_of(judgement: Judgement) -> str:
    """Return a sentence that says what a mistake cost."""
    if judgement.sukki:
        return _("After it, you could have ended up sukki.")
    if judgement.cost > MAX_COST_IN_POINTS:
        return _("It was a very costly move.")
    return _("It cost about %(points)s points.") % {"points": roughly(judgement.cost)}
