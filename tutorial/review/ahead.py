"""Judging a player's moves while the deal is played, so that its review is soon ready."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from game.play.stored.point_of_view import PointOfView
from game.players.limits import OverLimitError
from game.players.requests import Request
from game.thinking import pool
from tutorial.review.judging import Review

MOVES_A_REQUEST = 2  # one more than was played meanwhile, so that it catches up


@require_POST
def judge_ahead(request: Request, baazi_id: UUID) -> HttpResponse:
    """It shows nothing, and does nothing on a busy server."""
    pov = PointOfView.read(request.player, baazi_id)
    if pool.is_idle():
        review = Review(pov)
        # The latest is left for the review itself, which then makes puzzles of the mistakes.
        count = min(MOVES_A_REQUEST, len(review.waiting[:-1]))
        with suppress(OverLimitError, pool.BusyError):
            review.judge_next(pov.player, count)
            for move in review.costliest:
                review.reason(pov.player, move)
    return HttpResponse(status=204)
