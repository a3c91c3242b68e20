from contextlib import suppress
from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from game.play import actions
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.play.presses import Reply, obey
from game.play.screens import screen, verdict
from game.play.sitting import Sitting
from game.players.forms import TableForm
from game.players.guests import known_player, player_for
from game.table.commands import Press, read_press
from game.table.pages import go_to, reads_and_posts, show
from game.table.sheet import Sheet

GAMES_A_PAGE = 20


class NewGameForm(TableForm):
    bot = forms.ChoiceField(choices=[(level, level) for level in OPPONENTS], required=False)


@reads_and_posts
def lobby(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = NewGameForm(player, request)
    if form.is_valid():
        chosen, player = form.cleaned_data, player_for(request)
        player.choose(rule_choice=chosen["rules"], seats=chosen["seats"])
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
    sitting, reply = answer(own_sitting(request, baazi_id), read_press(request))
    if reply.leads_to:
        return go_to(request, reply.leads_to)
    address, moved = reply.address(request.path), request.method == "POST" and not reply.feedback
    return show(request, "play/baazi.html", screen(sitting, reply), address=address, moved=moved)


@require_safe
def score_sheet(request: HttpRequest, baazi_id: UUID, number: int) -> HttpResponse:
    sitting = own_deal(request, baazi_id, number)
    if not sitting.position.over:
        raise Http404
    sheet = Sheet.of(sitting.position, sitting.seat)
    context = {"sitting": sitting, "sheet": sheet, "lines": verdict(sitting, sheet)}
    return render(request, "play/score_sheet.html", context)


def own_deal(request: HttpRequest, baazi_id: UUID, number: int) -> Sitting:
    baazi = get_object_or_404(Baazi, pk=baazi_id, player=known_player(request))
    return Sitting(baazi, get_object_or_404(baazi.deals, number=number))


def own_sitting(request: HttpRequest, baazi_id: UUID) -> Sitting:
    if player := known_player(request):
        with suppress(Baazi.DoesNotExist):
            return Sitting.read(player, baazi_id)
    raise Http404


def answer(sitting: Sitting, press: Press) -> tuple[Sitting, Reply]:
    """Do what a press asks, and say where the baazi then stands."""
    reply = obey(sitting, press)
    if not press.posted:
        return sitting, reply
    if reply.played:  # its rows are known to be current
        return Sitting(sitting.baazi, sitting.deal), reply
    try:
        return Sitting.at(sitting.baazi), reply
    except Baazi.DoesNotExist:  # deleted meanwhile, on another device
        raise Http404 from None
