from contextlib import suppress
from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.play import actions
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.play.presses import Reply, handle
from game.play.screens import screen
from game.play.sitting import Sitting
from game.players.forms import TableForm
from game.players.guests import known_player, player_for
from game.table.pages import go_to, reads_and_posts, show

GAMES_A_PAGE = 20


class NewGameForm(TableForm):
    bot = forms.ChoiceField(choices=[(level, level) for level in OPPONENTS], required=False)


@reads_and_posts
def lobby(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = NewGameForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        chosen, player = form.cleaned_data, player_for(request)
        player.change(rule_choice=chosen["rules"], seats=chosen["seats"])
        bot = chosen["bot"] or "beginner"
        return redirect(actions.start_baazi(player, bot, form.chosen_rules, chosen["seats"]))
    games = Baazi.objects.filter(player=player, purpose=Baazi.Purpose.BAAZI).order_by("-started")
    finished = Paginator(games.exclude(outcome="").prefetch_related("deals"), GAMES_A_PAGE)
    context = {
        "in_play": actions.baazis_in_play(player)[:GAMES_A_PAGE],
        "form": form,
        "opponents": OPPONENTS,
        "usual": games.values_list("bot", flat=True).first() or "beginner",
        "past": finished.get_page(request.GET.get("page")),
    }
    return render(request, "play/lobby.html", context)


@reads_and_posts
def baazi_page(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    sitting, reply = answer(request, own_sitting(request, baazi_id))
    if reply.leads_to:
        return go_to(request, reply.leads_to)
    moved = request.method == "POST" and not reply.passing
    return show(request, "play/baazi.html", screen(sitting, reply), moved=moved)


def own_sitting(request: HttpRequest, baazi_id: UUID) -> Sitting:
    if player := known_player(request):
        with suppress(Baazi.DoesNotExist):
            return Sitting.read(player, baazi_id)
    raise Http404


def answer(request: HttpRequest, sitting: Sitting) -> tuple[Sitting, Reply]:
    """Do what a POST asks, and say where the baazi then stands."""
    if request.method != "POST":
        return sitting, Reply()
    reply = handle(sitting, request.POST)
    if reply.played:  # its rows are known to be current
        return Sitting(sitting.baazi, sitting.deal), reply
    return own_sitting(request, sitting.baazi.pk), reply
