"""A whole deal as a lesson's task: a stored game, with the coach's idea always showing."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.view import view_of
from game.play.actions import start_one_deal
from game.play.coaching import show_hint
from game.play.models import Baazi
from game.play.presses import Reply
from game.play.screens import screen
from game.play.sitting import Sitting, Stage
from game.play.views import answer
from game.players.guests import known_player, player_for
from game.players.limits import THINKING, spend
from game.players.models import Player
from game.table.pages import go_to, guessed_lab_address, show
from game.table.table import Button, Line, Table
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.exercise import Frame


def guided_page(request: HttpRequest, deal: GuidedDeal, frame: Frame) -> HttpResponse:
    player, posted = known_player(request), request.method == "POST"
    baazi = _latest(player)
    if player and posted and request.POST.get("action") != "hint":  # the guide thinks unasked
        spend(player, THINKING)
    if request.POST.get("action") == "deal":
        baazi = _start(player_for(request), deal)
        sitting, reply = Sitting.at(baazi), Reply()
    elif baazi:
        sitting, reply = answer(request, Sitting.at(baazi))
    elif "lab" in request.GET:
        return redirect(guessed_lab_address(view_of(deal.start, 0)))
    else:
        lines, buttons = [Line(str(deal.prompt))], [Button(_("Start"), "deal")]
        table = Table(view=view_of(deal.start, 0), lines=lines, buttons=buttons)
        return show(request, frame.template, {"table": table, "lab": "?lab"} | frame.context())
    if reply.leads_to:
        return go_to(request, reply.leads_to)
    if reply.played and sitting.position.over:
        save_solved(baazi.player, frame.key, star=not sitting.baazi.helped)
    context = screen(sitting, reply)
    _guide(context["table"], sitting, reply, deal, frame)
    context["way_back"] = Button(_("Back to the lesson"), href=frame.context()["lesson_address"])
    address, moved = reply.address(request.path), posted and not reply.passing
    return show(request, "play/baazi.html", context, address=address, moved=moved)


def _latest(player: Player | None) -> Baazi | None:
    """The course has one guided deal."""
    games = Baazi.objects.filter(player=player, purpose=Baazi.Purpose.LESSON)
    return games.order_by("started").last()


@transaction.atomic
def _start(player: Player, deal: GuidedDeal) -> Baazi:
    player.lock()
    if (baazi := _latest(player)) and not baazi.outcome:
        return baazi
    return start_one_deal(player, "beginner", Baazi.Purpose.LESSON, deal.start)


def _guide(table: Table, sitting: Sitting, reply: Reply, deal: GuidedDeal, frame: Frame) -> None:
    if sitting.stage is Stage.YOUR_TURN and not reply.passing:
        table.state["hint"] = 1  # the idea is free, so the Hint button goes on to the card
        if sitting.position.bidding:
            table.lines.append(Line(str(deal.idea), "hint"))
        elif not sitting.position.bid:
            show_hint(table, sitting, 1)
    elif sitting.stage is Stage.SCORE_SHEET:
        table.lines.insert(0, Line(str(deal.why), "good"))
        table.buttons = [*table.actions[:1], Button(_("Again"), "deal", quiet=True), frame.onward]
    elif sitting.stage is Stage.GIVEN_UP:
        table.buttons = [Button(_("Start"), "deal")]
