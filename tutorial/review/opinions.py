"""Give the coach's opinion of any move in a finished deal, including a bot's."""

from django.utils.translation import gettext as _

from game.coach.advice import clear_loss, judge_move, rival_to
from game.engine.turn import Played
from game.engine.view import View
from game.jobs.thinking import History, ratings_for, reason_for
from game.players.models import Player
from game.table.feedback import Button, Feedback, Line
from game.table.variations import TwoVariations
from game.wording.advice import instruct, things_moved
from game.wording.events import describe
from game.wording.ideas import topic_of
from game.wording.reasons import explain


def second_opinion(
    asker: Player, view: View, history: History, step: Played, back: str, *, as_taught: bool
) -> Feedback:
    """Return feedback that says whether some move was clearly better than this one, and why.

    `back` is the URL that "Show me" returns to. Raises NotReadyError while the coach is thinking.
    """
    ratings = ratings_for(asker, view, history)
    judged, rival = (
        judge_move(view, ratings, step.move, as_taught=as_taught),
        rival_to(view, step.move, ratings, ratings),
    )
    reason, shown = None, "better"
    if len(ratings) == 1:
        verdict = _("It is the only move that you can make.")
    elif judged.cost >= clear_loss(view.rules):
        reason, shown = reason_for(asker, view, history, judged.better, step.move), "worse"
        verdict = _("*Better:* %(advice)s") % {"advice": instruct(step.before, judged.better)}
    else:
        reason = reason_for(asker, view, history, step.move, rival) if rival else None
        verdict = _("No move was clearly better.")
    why = explain(reason, named=shown == "better") if reason and reason.points else ""
    address = reason and TwoVariations.of(reason, back).address(shown)
    choices = (Button(_("Show me"), href=address),) if address else ()
    lines = (
        Line(describe(step, step.seat), "move"),
        Line(f"{verdict} {why}", "hint", choices=choices, topic=topic_of(reason)),
    )
    return Feedback(lines, things_moved(step.before, step.move))
