"""The view for a game's table."""

from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from game.play.models import Seat
from game.play.page.polling import record_presence, skip_unchanged_polls
from game.play.page.presses import handle_press
from game.play.page.screens import screen
from game.play.page.seats import redirect_former_players, show_seats
from game.play.stored.point_of_view import PointOfView
from game.players.learners import learners_on
from game.players.requests import Request
from game.players.sharing import for_another_device, without_language_prefix
from game.table.commands import read_press
from game.table.feedback import Feedback, Line, say
from game.table.pages import go_to, require_get_or_post, show


@require_get_or_post
@skip_unchanged_polls
@redirect_former_players
def baazi_page(request: Request, baazi_id: UUID) -> HttpResponse:
    """Handle any button press and show the game's table, or its seats if it has not started."""
    if "for" in request.GET and _is_for_another_learner(request, baazi_id):
        return redirect(f"{reverse('learners')}?{urlencode({'next': request.path})}")
    pov = PointOfView.read(request.player, baazi_id)
    if pov.baazi.gathering:
        return show_seats(request, pov)
    press = read_press(request)
    pov, reply = handle_press(pov, press)
    record_presence(request, pov.own)
    if reply.redirect_url:
        return go_to(request, reply.redirect_url)
    address, moved = reply.address(request.path), press.posted and not reply.feedback
    context = screen(pov, press, reply, _say_no_new_game if "already" in request.GET else None)
    if context["waits_for"]:
        context["game_link"] = for_another_device(request, without_language_prefix(request.path))[
            "link"
        ]
    return show(request, "play/baazi.html", context, address=address, moved=moved)


def _is_for_another_learner(request: Request, baazi_id: UUID) -> bool:
    """Return whether a notice's link, which names a place, is for someone else on this device."""
    others = [each for each in learners_on(request).values() if each != request.player]
    seats = Seat.objects.filter(baazi=baazi_id, last_deal=None, player__in=others)
    return any(str(seat.place) == request.GET["for"] for seat in seats)


def _say_no_new_game(usual: Feedback) -> Feedback:
    """Add why the lobby has led to a game that was already in play."""
    why = _("This game is still going, so a new one was not started.")
    how = _("To start another, first give this one up from its menu.")
    return usual + say(Line(f"{why} {how}", "aside"))
