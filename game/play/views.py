from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from game.play import actions
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.play.presses import Reply, handle
from game.play.screens import screen
from game.play.sitting import Sitting
from game.players.guests import known_player, player_for
from game.table.pages import reads_and_posts, show

GAMES_A_PAGE = 20


@reads_and_posts
def lobby(request: HttpRequest) -> HttpResponse:
    bot = request.POST.get("bot", "beginner")
    if request.method == "POST" and bot in OPPONENTS:
        return redirect(actions.start_baazi(player_for(request), bot))
    player = known_player(request)
    games = Baazi.objects.filter(player=player, purpose=Baazi.Purpose.BAAZI).order_by("-started")
    finished = Paginator(games.exclude(outcome="").prefetch_related("deals"), GAMES_A_PAGE)
    context = {
        "baazi": actions.baazi_in_play(player),
        "opponents": OPPONENTS,
        "usual": games.values_list("bot", flat=True).first() or "beginner",
        "unknown_bot": bot not in OPPONENTS,
        "past": finished.get_page(request.GET.get("page")),
    }
    return render(request, "play/lobby.html", context)


@reads_and_posts
def baazi_page(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    sitting, reply = answer(request, own_baazi(request, baazi_id))
    moved = request.method == "POST" and not reply.passing
    return show(request, "play/baazi.html", screen(sitting, reply), moved=moved)


def own_baazi(request: HttpRequest, baazi_id: UUID) -> Baazi:
    games = Baazi.objects.select_related("player")
    return get_object_or_404(games, pk=baazi_id, player=known_player(request))


def answer(request: HttpRequest, baazi: Baazi) -> tuple[Sitting, Reply]:
    """Do what a POST asks, and say where the baazi then stands."""
    if request.method != "POST":
        return Sitting.at(baazi), Reply()
    reply = handle(Sitting.at(baazi), request.POST)
    baazi.refresh_from_db(fields=["revision", "outcome", "helped"])
    return Sitting.at(baazi), reply
