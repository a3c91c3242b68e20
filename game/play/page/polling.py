"""Polling for changes to a game. A page requests its own URL with `?since=` its revision.

Polls are also how the site knows who is at the table, and who is away.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from uuid import UUID

from django.db import connection
from django.http import HttpResponse
from django.utils.timezone import now

from game.jobs.client import polled_job_changed
from game.play.models import Baazi, Seat
from game.play.stored.revisions import change
from game.players.requests import Request

GameView = Callable[[Request, UUID], HttpResponse]

SEEN_EVERY = timedelta(seconds=20)  # `Seat.seen` is written no more often than this

# This is raw SQL to avoid the ORM's overhead, since most requests in a shared game are polls.
REVISION_IF_SEATED = """
    SELECT baazi.revision, seat.id, seat.seen < %s FROM play_baazi baazi
    JOIN play_seat seat ON seat.baazi_id = baazi.id AND seat.last_deal IS NULL
    WHERE baazi.id = %s AND seat.player_id = %s
"""


def skip_unchanged_polls(view: GameView) -> GameView:
    """Decorate a view so that a poll gets a 204 unless the game or an awaited job has changed."""

    @wraps(view)
    def answer(request: Request, baazi_id: UUID) -> HttpResponse:
        if request.method == "GET" and request.player and (since := request.GET.get("since")):
            key = Baazi._meta.pk.get_db_prep_value(baazi_id, connection)
            lately = connection.ops.adapt_datetimefield_value(now() - SEEN_EVERY)
            with connection.cursor() as cursor:
                cursor.execute(REVISION_IF_SEATED, [lately, key, request.player.pk])
                rows = cursor.fetchall()
            for revision, seat_id, not_seen_lately in rows:
                if str(revision) == since and not polled_job_changed(request):
                    if not_seen_lately and _page_is_visible(request):
                        Seat.objects.filter(pk=seat_id).update(seen=now())
                    return HttpResponse(status=204)
        return view(request, baazi_id)

    return answer


def record_presence(request: Request, seat: Seat) -> None:
    """Record that the seat's player has the game on their screen.

    It is written at most once per `SEEN_EVERY`. It is also written as soon as they see that their
    turn has come, which cancels the push notice about that turn.
    """
    baazi = seat.baazi
    sees_news = seat.seen <= baazi.moved_at and seat.is_awaited
    is_due = sees_news or seat.seen < now() - SEEN_EVERY
    if baazi.invitation and is_due and _page_is_visible(request):
        change(seat, seen=now())


def _page_is_visible(request: Request) -> bool:
    return "Seep-Hidden" not in request.headers  # poll.js sends it from a hidden tab
