"""The pages of a deal's review: the summary, each move, and the coach's opinion of a move."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine import write_move
from game.engine.view import view_of
from game.jobs.client import NotReadyError, polled_for_jobs
from game.jobs.models import Priority
from game.play.models import Baazi
from game.play.stored.actions import start_one_deal
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from game.players.requests import Request
from game.table.beats import beats_of
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.pages import go_to, lab_address, require_get_or_post, show
from game.table.table import Table
from game.wording.advice import things_moved
from game.wording.events import describe
from game.wording.seats import side_names
from tutorial.review.graph import expectation_graph, score_graph
from tutorial.review.jobs import start_judging, start_keeping_mistakes
from tutorial.review.judging import Review, ReviewedMove
from tutorial.review.opinions import second_opinion
from tutorial.review.verdicts import (
    Comment,
    comment,
    result_breakdown,
    summary,
    to_practise,
    why_not_a_mistake,
)


@require_get_or_post
@polled_for_jobs
def overview(request: Request, baazi_id: UUID, number: int) -> HttpResponse:
    """Show a deal's summary, or how far its judging has got."""
    viewer, pov = _finished_deal(request, baazi_id, number)
    review, job = Review(pov, viewer.player), None
    if review.waiting:
        job = start_judging(viewer.player.pk, pov.deal, pov.own.place, Priority.REVIEW)
    elif review.mistakes and pov.own == viewer.own:
        start_keeping_mistakes(viewer)
    if review.outdated and not review.waiting:
        start_judging(viewer.player.pk, pov.deal, pov.own.place, Priority.BACKGROUND)
    costliest, best = ([], []) if review.waiting else (review.costliest, review.best)
    worst_comments, best_comments = (
        [_comment(request, review, move) for move in moves] for moves in (costliest, best)
    )
    marked = [move.number for move in costliest]
    context = {
        **_reviewed_seat_context(viewer, pov),
        "people": [seat for seat in pov.baazi.seats_in(number) if seat.player_id],
        "baazi": pov.baazi,
        "deal": pov.deal,
        "scores": pov.deal.scores_for(pov.own.side),
        "deals": [(number, scores) for number, scores in viewer.own.deals if scores],
        "seated": pov.baazi.seat_of(viewer.player),
        "job": job or review.awaited_job,
        "job_is_answer": True,
        "judged": len(review.moves),
        "to_judge": len(review.own),
        "sides": side_names(pov.position.seats),
        "summary": [] if review.waiting else summary(review),
        "parts": [] if review.waiting else result_breakdown(review),
        "practise": to_practise(costliest, worst_comments),
        "worst": worst_comments,
        "best": best_comments,
        "expectation": expectation_graph(review, marked),
        "graph": score_graph(pov.steps, pov.seat, marked),
    }
    return show(request, "review/overview.html", context)


@require_get_or_post
@polled_for_jobs
def one_move(request: Request, baazi_id: UUID, number: int, move: int) -> HttpResponse:
    """Show one move with every hand face up. A POST starts a game to replay it from there."""
    viewer, pov = _finished_deal(request, baazi_id, number)
    whose = _reviewed_seat_context(viewer, pov)
    if not 1 <= move <= len(pov.steps):
        raise Http404
    index, seat = move - 1, pov.seat
    step = pov.steps[index]
    if request.method == "POST":
        return go_to(request, _try_again(viewer.player, pov, index).get_absolute_url())
    feedback = Feedback((Line(describe(step, seat), "move"),), things_moved(step.before, step.move))
    review = Review(pov, viewer.player)
    judged = review.moves.get(index)
    fix = _comment(request, review, judged) if judged and judged.mistake else None
    if fix:
        shown = (Button(_("Show me"), href=fix.lines),) if fix.lines else ()
        feedback += say(
            Line(fix.worth, "bad"),
            Line(f"{fix.better} {fix.why}", "hint", choices=shown, topic=fix.topic),
        )
    elif judged:
        seep = review.seeps.get(index)
        feedback += say(Line(why_not_a_mistake(judged, seep), "plain" if seep else "good"))
    table = Table(
        view_of(step.before, seat),
        feedback + offer(*_buttons(pov, move, whose["query"])),
        open_hands=step.before.hands,
        sitters=pov.sitters,
        beats=beats_of(pov.steps[index - 1 : index], seat),
        new_beats=1,
    )
    context = {"table": table, "deal": pov.deal, "move": move, "moves": len(pov.steps)}
    context |= {"correction": fix, "graph": score_graph(pov.steps, seat, [move])}
    context |= {"sides": side_names(step.before.seats), "job": review.awaited_job}
    context |= {"lab": lab_address(step.before, move=write_move(step.move))}
    return show(request, "review/move.html", context | whose)


@require_safe
@polled_for_jobs
def why(request: Request, baazi_id: UUID, number: int, move: int) -> HttpResponse:
    """Show the coach's opinion of any player's move, with only the cards that they could see."""
    viewer, pov = _finished_deal(request, baazi_id, number)
    if not 1 <= move <= len(pov.steps):
        raise Http404
    step, query = pov.steps[move - 1], _reviewed_seat_context(viewer, pov)["query"]
    mover, job = pov.seats[step.seat], None
    view, history = Review(pov, viewer.player).known_at(move - 1)
    as_taught, here = pov.is_lesson and not mover.bot, request.get_full_path()
    try:
        told = second_opinion(viewer.player, view, history, step, here, as_taught=as_taught)
    except NotReadyError as error:
        told, job = say(Line(describe(step, step.seat), "move")), error.job
    if mover.bot:
        sentence = _("This is all that the bot could see. Here, “you” means the bot.")
        told = say(Line(sentence, "aside")) + told
    back = reverse("review-move", args=[baazi_id, number, move]) + query
    sitters = {n: each for n, each in pov.sitters.items() if each.title or pov.baazi.shared}
    table = Table(view, told + offer(Button(_("Back"), href=back)), sitters=sitters)
    context = {"table": table, "deal": pov.deal, "move": move, "moves": len(pov.steps)}
    context |= {"reviewed": mover, "others": not mover.bot and mover != viewer.own}
    return show(request, "review/why.html", context | {"back": back, "job": job})


def _comment(request: Request, review: Review, move: ReviewedMove) -> Comment:
    return comment(move, review.reason(move), request.get_full_path())


def _finished_deal(
    request: Request, baazi_id: UUID, number: int
) -> tuple[PointOfView, PointOfView]:
    """Return the deal from the visitor's seat, and from the seat that is being reviewed.

    Raises Http404 for a deal that is still in play, because its review would show the other hands.
    """
    viewer = PointOfView.read(request.player, baazi_id, number)
    # Someone who came to the table after this deal sees it from the place that they have now.
    seats = [seat for seat in viewer.seats if seat.player_id or seat.place == viewer.own.place]
    wanted = request.GET.get("place", str(viewer.own.place))
    seat = next((seat for seat in seats if str(seat.place) == wanted), None)
    if seat is None or not (viewer.position.over or viewer.baazi.outcome):
        raise Http404
    return viewer, replace(viewer, own=seat)


def _reviewed_seat_context(viewer: PointOfView, pov: PointOfView) -> dict[str, Any]:
    """Return the template context that says whose moves are being reviewed."""
    others = pov.own != viewer.own
    return {"reviewed": pov.own, "others": others, "query": f"?place={pov.own.place}" * others}


def _try_again(player: Player, pov: PointOfView, index: int) -> Baazi:
    """Start a one-deal game that repeats this deal up to, but not including, move `index`."""
    level, start = pov.baazi.opponent_of(pov.own), pov.steps[0].before
    moves = pov.deal.moves[:index]
    return start_one_deal(player, level, Baazi.Purpose.RETRY, start, pov.seat, moves)


def _buttons(pov: PointOfView, move: int, query: str) -> list[Button]:
    deal = [pov.baazi.pk, pov.deal.number]

    def step_to(label: str, other: int, quiet: bool) -> Button:
        if not 1 <= other <= len(pov.steps):
            return Button(_("Summary"), href=reverse("review", args=deal) + query, quiet=quiet)
        address = reverse("review-move", args=[*deal, other]) + query
        return Button(label, href=address, quiet=quiet, in_place=True)

    own = pov.steps[move - 1].seat == pov.seat
    again = [Button(_("Try it again"), "again", quiet=True)] if own else []
    return [step_to(_("Back"), move - 1, True), *again, step_to(_("Next"), move + 1, False)]
