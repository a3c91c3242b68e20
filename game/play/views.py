from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from game.engine.turn import Played
from game.play import actions
from game.play.models import Baazi
from game.play.screens import screen
from game.play.sitting import PAUSES, Sitting, Stage
from game.players.guests import known_player, player_for
from game.table.intent import Objection, try_form, unreadable
from game.table.pages import reads_and_posts, show
from game.table.table import Line


@reads_and_posts
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(actions.start_baazi(player_for(request), "club"))
    return render(
        request, "play/lobby.html", {"baazi": actions.baazi_in_play(known_player(request))}
    )


@reads_and_posts
def baazi_page(request: HttpRequest, baazi_id: UUID) -> HttpResponse:
    baazi = get_object_or_404(Baazi, pk=baazi_id, player=known_player(request))
    if request.method != "POST":
        return show(request, "play/baazi.html", screen(Sitting.at(baazi)))
    try:
        outcome = _act(Sitting.at(baazi), request.POST)
    except actions.StaleError:
        outcome = _stale(request.POST)
    baazi.refresh_from_db()
    if isinstance(outcome, Objection):
        return show(request, "play/baazi.html", screen(Sitting.at(baazi), objection=outcome))
    context = screen(Sitting.at(baazi), just_played=[outcome] if outcome else [])
    return show(request, "play/baazi.html", context, moved=True)


def _act(sitting: Sitting, form: QueryDict) -> Played | Objection | None:
    action, stage = form.get("action"), sitting.stage
    if not form.get("revision", "").isdecimal():
        return unreadable()
    if form["revision"] != str(sitting.baazi.revision):
        raise actions.StaleError
    if action == "continue" and stage in PAUSES:
        actions.carry_on(sitting)
    elif sitting.baazi.outcome:
        return Objection(Line(_("This baazi is over."), "bad"))
    elif action == "continue" and stage is Stage.SCORE_SHEET:
        actions.carry_on(sitting)
    elif action == "give-up":
        actions.give_up(sitting)
    elif stage is Stage.THEIR_TURN:
        if action == "bot":
            return actions.play_for_bot(sitting)
        return Objection(Line(_("Wait a moment: it is your opponent's turn."), "bad"))
    elif stage is Stage.YOUR_TURN:
        outcome = try_form(sitting.position, form)
        if isinstance(outcome, Played):
            actions.record_move(sitting, outcome)
        return outcome
    else:
        return Objection(Line(_("Nothing was played. Press the button below to go on."), "bad"))
    return None


def _stale(form: QueryDict) -> Objection | None:
    if form.get("action") == "bot":  # another tab got there first, which needs no apology
        return None
    sentence = _("The game had already moved on, so nothing more was played. This is it now.")
    return Objection(Line(sentence, "bad"))
