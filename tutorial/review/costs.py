"""Describe what a move cost, with no more precision than the estimate has."""

from django.utils.translation import gettext as _

from game.coach.advice import Judgement
from game.coach.reasons import Chances, Reason

# The points that an estimate is rounded to. Another sample often gives the next step.
STEPS = (2, 3, 5, 10, 20, 30, 50, 75, 100)
MAX_COST_IN_POINTS = 120  # a higher cost reflects the risk of a sukki, not real points


def roughly(points: float) -> int:
    """Round an estimated cost to the nearest of `STEPS`."""
    return min(STEPS, key=lambda step: abs(step - points))


def cost_of(judgement: Judgement, reason: Reason | None) -> str:
    """Return a sentence that says what a mistake cost, in points or in the chance of a sukki."""
    if judgement.sukki:
        return _("After it you could be made sukki.")
    if reason and (tenths := _in_tenths(reason.own_sukki))["worse"] > tenths["better"] + 1:
        return (
            _("It raised your chance of sukki from about %(better)s in 10 to %(worse)s in 10.")
            % tenths
        )
    if reason and (tenths := _in_tenths(reason.their_sukki))["worse"] < tenths["better"] - 1:
        sentence = _(
            "It cut the chance of making the other side sukki from about %(better)s in 10 to "
            "%(worse)s in 10."
        )
        return sentence % tenths
    if reason and reason.exact_cost == judgement.cost:
        return _("It cost %(points)s points.") % {"points": judgement.cost}
    if judgement.cost > MAX_COST_IN_POINTS:
        return _("It was a very costly move.")
    return _("It cost about %(points)s points.") % {"points": roughly(judgement.cost)}


def _in_tenths(chances: Chances) -> dict[str, int]:
    return {name: round(10 * chance) for name, chance in chances._asdict().items()}
