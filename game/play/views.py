from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from game.play import actions
from game.play.levels import OPPONENTS
from game.play.models import Baazi, seats_at_games
from game.play.point_of_view import PointOfView
from game.play.replies import obey
from game.play.screens import screen, verdict
from game.players.forms import TableForm
from game.players.guests import known_player, player_for
from game.table.commands import read_press
from game.table.pages import go_to, reads_and_posts, show
from game.table.sheet import Sheet

GAMES_A_PAGE = 20


class NewGameForm(TableForm):
    bot = forms.ChoiceField(choices=[(level, level) for level in OPPONENTS], required=False)
    length = forms.ChoiceField(
        choices=[(each.value, each.value) for each in Baazi.FROM_THE_LOBBY], required=False
    )


@reads_and_posts
def lobby(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = NewGameForm(player, request)
    if form.is_valid():
        chosen, player = form.cleaned_data, player_for(request)
        player.choose(rule_choice=chosen["rules"], seats=chosen["seats"])
        bot, length = chosen["bot"] or "beginner", chosen["length"] or Baazi.Purpose.BAAZI
        rules = form.chosen_rules
        return redirect(actions.start_baazi(player, bot, rules, chosen["seats"], length))
    seats = seats_at_games(player).select_related("baazi").prefetch_related("baazi__seats")
    finished = Paginator(
        seats.exclude(baazi__outcome="").prefetch_related("baazi__deals"), GAMES_A_PAGE
    )
    latest = seats.first()
    bot = latest.baazi.opponent_of(latest) if latest else "beginner"
    context = {
        "in_play": seats.filter(baazi__outcome="")[:GAMES_A_PAGE],
        "form": form,
        "opponents": OPPONENTS,
        "usual": {
            **form.initial,
            "bot": bot,
            "level": OPPONENTS[bot],
            "rule_choice": form.rule_choices[form.initial["rules"]],
            "length": latest.baazi.purpose if latest else Baazi.Purpose.BAAZI,
        },
        "past": finished.get_page(request.GET.get("page")),
    }
    return render(request, "play/lobby.html", context)


@reads_and_posts
def baazi_page(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    pov = PointOfView.read(known_player(request), baazi_id)
    press = read_press(request)
    pov, reply = obey(pov, press)
    if reply.leads_to:
        return go_to(request, reply.leads_to)
    address, moved = reply.address(request.path), press.posted and not reply.feedback
    return show(request, "play/baazi.html", screen(pov, press, reply), address=address, moved=moved)


@require_safe
def score_sheet(request: HttpRequest, baazi_id: UUID, number: int) -> HttpResponse:
    pov = PointOfView.read(known_player(request), baazi_id, number)
    if not pov.position.over:
        raise Http404
    sheet = Sheet.of(pov.position, pov.seat)
    context = {"pov": pov, "sheet": sheet, "lines": verdict(pov, sheet)}
    return render(request, "play/score_sheet.html", context)
