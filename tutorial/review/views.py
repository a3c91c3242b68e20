"""The review of a finished deal, and the way from it to the lab's board."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.jobs.client import polled_for_jobs
from game.jobs.models import Priority
from game.lab.board import Board
from game.lab.made_up import InventedCards
from game.players.requests import Request
from game.table.commands import Do
from game.table.pages import require_get_or_post, show
from game.table.sheet import Sheet
from game.wording.seats import side_names
from tutorial.review.graph import expectation_graph, score_graph
from tutorial.review.jobs import start_judging, start_keeping_mistakes
from tutorial.review.judging import Review
from tutorial.review.key_moments import key_moments, to_practise
from tutorial.review.move_list import list_moves
from tutorial.review.reviewed import ReviewedDeal


@require_get_or_post
@polled_for_jobs
def overview(request: Request, baazi_id: UUID, number: int) -> HttpResponse:
    """Show a deal's result, and its key moments as soon as the coach has found them."""
    deal = ReviewedDeal.read(request, baazi_id, number)
    viewer, pov = deal.viewer, deal.pov
    review = Review(pov, viewer.player)
    context = {
        **deal.context,
        "people": [seat for seat in pov.baazi.seats_in(number) if seat.player_id],
        "baazi": pov.baazi,
        "deal": pov.deal,
        "result": pov.position.over and Sheet.of(pov.position, pov.seat).verdict_on_the_deal,
        "scores": pov.deal.scores_for(pov.own.side),
        "deals": [(number, scores) for number, scores in viewer.own.deals if scores],
        "seated": pov.baazi.seat_of(viewer.player),
        "sides": side_names(pov.position.seats),
    }
    if not review.is_ready:
        context |= {"job": start_judging(review, Priority.REVIEW), "job_is_answer": True}
        return show(request, "review/overview.html", context)
    if review.mistakes and not deal.is_anothers:
        start_keeping_mistakes(viewer)
    if review.outdated:
        start_judging(review, Priority.BACKGROUND)
    moments = key_moments(review)
    marked = [each.move.number for each in moments if each.move.mistake]
    context |= {
        "moments": moments,
        "notes": _notes(review),
        "practise": to_practise(review),
        "moves": list_moves(review),
        "expectation": expectation_graph(review, marked),
        "graph": score_graph(pov.steps, pov.seat, marked),
    }
    return show(request, "review/overview.html", context)


def _notes(review: Review) -> list[str]:
    """Return what needs saying about the review as a whole."""
    if not review.own:
        return [_("You made no move in this deal, so there is nothing to check.")]
    notes = (
        [] if review.mistakes else [_("The coach did not find any clear mistakes in your moves.")]
    )
    if review.pov.is_lesson:
        notes.append(_("In this deal, only moves that follow the lessons count as better."))
    return notes


@require_safe
def on_the_board(request: Request, baazi_id: UUID, number: int, move: int) -> HttpResponse:
    """Redirect to the lab with the whole deal on its board, just before the move with that number.

    With `with=coach` the coach gives its opinion of that move, and with `with=lines` its two lines.
    """
    deal = ReviewedDeal.read(request, baazi_id, number)
    back = reverse("review", args=[baazi_id, number]) + deal.query
    board = Board(deal.pov.replayed, InventedCards(), deal.index(move), deal.pov.seat, back=back)
    actions = {"coach": Do.HINT, "lines": Do.SHOW_ME}
    return redirect(board.address(action=actions.get(request.GET.get("with", ""))))
