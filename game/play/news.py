"""A page at a shared table asks for itself again, with `?since=` the revision that it shows."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.db import connection
from django.http import HttpRequest, HttpResponse

from game.play.models import Baazi
from game.players.guests import device_digest

GameView = Callable[[HttpRequest, UUID], HttpResponse]

# Most requests at a shared table are this one, so it is not built anew for each by the ORM.
REVISION_IF_SEATED = """
    SELECT baazi.revision FROM play_baazi baazi
    JOIN play_seat seat ON seat.baazi_id = baazi.id
    JOIN players_device device ON device.player_id = seat.player_id
    WHERE baazi.id = %s AND device.token_digest = %s
"""


def quiet_unless_changed(view: GameView) -> GameView:
    @wraps(view)
    def answer(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
        if request.method == "GET" and (since := request.GET.get("since")):
            key = Baazi._meta.pk.get_db_prep_value(baazi_id, connection)
            with connection.cursor() as cursor:
                cursor.execute(REVISION_IF_SEATED, [key, device_digest(request)])
                if [str(revision) for (revision,) in cursor.fetchall()] == [since]:
                    return HttpResponse(status=204)
        return view(request, baazi_id)

    return answer
