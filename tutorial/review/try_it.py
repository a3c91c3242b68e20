"""The page on which a position from a review is set as a puzzle."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from game.coach.advice import Ratings, judge_move
from game.coach.reasons import reason_against, reason_for
from game.coach.scale import clear_loss
from game.engine.turn import Played
from game.engine.view import View
from game.jobs.client import NotReadyError, polled_for_jobs
from game.jobs.thinking import ratings_for
from game.play.models import Baazi
from game.play.stored.actions import start_one_deal
from game.play.stored.point_of_view import PointOfView
from game.players.requests import Request
from game.table.commands import Do, Press, read_press
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.intent import try_move
from game.table.pages import go_to, require_get_or_post, show
from game.table.selection import Selection
from game.table.table import EVERYTHING, Shows, Table
from game.wording.reasons import explain, look_for, topic_of
from tutorial.review.judging import Review
from tutorial.review.reviewed import ReviewedDeal


@require_get_or_post
@polled_for_jobs
def try_it(request: Request, baazi_id: UUID, number: int, move: int) -> HttpResponse:
    """Ask for the best move where the player made that one. Any move about as good solves it."""
    deal, press = ReviewedDeal.read(request, baazi_id, number), read_press(request)
    pov, index = deal.pov, deal.own_index(move)
    if press.posted and press.command is Do.CONTINUE:
        return go_to(request, _play_on(deal, index).get_absolute_url())
    view, history = Review(pov, deal.viewer.player).known_at(index)
    back = reverse("review", args=[baazi_id, number]) + deal.query
    context: dict[str, object] = {"back": back, "move": move, **deal.context}
    try:
        ratings = ratings_for(deal.viewer.player, view, history)
        feedback = _feedback(pov, index, view, ratings, press, back)
    except NotReadyError as error:
        feedback = Feedback(selection=press.picked)
        context |= {"job": error.job, "job_is_answer": True}
    context["table"] = Table(view, feedback, shows=EVERYTHING & ~Shows.LEAD, sitters=pov.sitters)
    return show(request, "review/try_it.html", context, address=deal.address_of(request, press))


def _feedback(
    pov: PointOfView, index: int, view: View, ratings: Ratings, press: Press, back: str
) -> Feedback:
    """Return the task, a hint, or the verdict on the move that was pressed."""
    step, task = pov.steps[index], say(Line(_("Find the best move.")))
    better = judge_move(view, ratings, step.move, as_taught=pov.is_lesson).better
    if press.command is None:
        return task
    if press.command is Do.HINT:
        hint = Line(look_for(reason_for(view, better, ratings)), "hint")
        return task + Feedback((hint,), selection=press.picked)
    tried = try_move(step.before, press.command)
    if isinstance(tried, Feedback):
        return tried
    if judge_move(view, ratings, tried.move, as_taught=pov.is_lesson).cost >= clear_loss(
        view.rules
    ):
        return _missed(tried, step, hint=look_for(reason_against(view, better, tried.move)))
    reason = reason_for(view, tried.move, ratings)
    praise = _("*Right!*")
    line = Line(f"{praise} {explain(reason)}", "good", topic=topic_of(reason))
    buttons = (
        Button(_("Play on"), Do.CONTINUE, quiet=True),
        Button(_("Back to the review"), href=back),
    )
    return Feedback((line,), selection=Selection.of(tried.move)) + offer(*buttons)


def _missed(tried: Played, original: Played, hint: str) -> Feedback:
    same = tried.move == original.move
    verdict = _("That is the move you made before.") if same else _("There is a better move.")
    return Feedback((Line(verdict, "bad"), Line(hint, "hint")))


def _play_on(deal: ReviewedDeal, index: int) -> Baazi:
    """Start a one-deal game that repeats this deal up to, but not including, move `index`."""
    pov = deal.pov
    level, start, moves = (
        pov.baazi.opponent_of(pov.own),
        pov.steps[0].before,
        pov.deal.moves[:index],
    )
    return start_one_deal(deal.viewer.player, level, Baazi.Purpose.RETRY, start, pov.seat, moves)
