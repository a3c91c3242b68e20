"""A whole deal as a lesson's task: a stored game, with the coach's idea always showing."""

from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.view import view_of
from game.play.models import Baazi
from game.play.page.coaching import hint_for
from game.play.page.presses import Reply, obey
from game.play.page.screens import screen
from game.play.stored.actions import start_one_deal
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.guests import get_or_create_player
from game.players.models import Player
from game.players.requests import Request
from game.table.commands import Do, read_press
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.moments import lesson_finished
from game.table.pages import go_to, guessed_lab_address, show
from game.table.table import Table
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.exercise import Frame


def guided_page(request: Request, deal: GuidedDeal, frame: Frame) -> HttpResponse:
    player, press = request.player, read_press(request)
    baazi = _latest(player, deal)
    if press.posted and press.command is Do.DEAL:
        baazi = _start(get_or_create_player(request), deal)
        pov, reply = PointOfView.at(baazi), Reply()
    elif baazi:
        pov, reply = obey(PointOfView.at(baazi), press)
    elif "lab" in request.GET:
        return redirect(guessed_lab_address(view_of(deal.start, 0)))
    else:
        invitation = say(Line(str(deal.prompt))) + offer(Button(_("Start"), Do.DEAL))
        table = Table(view_of(deal.start, 0), invitation)
        return show(request, frame.template, {"table": table, "lab": "?lab"} | frame.context())
    if reply.leads_to:
        return go_to(request, reply.leads_to)
    if reply.played and pov.position.over:
        save_solved(baazi.player, frame.key, star=not pov.own.helped)
    context = screen(pov, press, reply, lambda usual: _guide(usual, pov, reply, deal, frame))
    context["way_back"] = Button(_("Back to the lesson"), href=frame.context()["lesson_address"])
    address, moved = reply.address(request.path), press.posted and not reply.feedback
    return show(request, "play/baazi.html", context, address=address, moved=moved)


def _latest(player: Player | None, deal: GuidedDeal) -> Baazi | None:
    """There is one guided deal for each number of players."""
    games = Baazi.objects.filter(player=player, purpose=Baazi.Purpose.LESSON)
    return (
        games.alias(players=Count("seats"))
        .filter(players=deal.start.seats)
        .order_by("started")
        .last()
    )


@transaction.atomic
def _start(player: Player, deal: GuidedDeal) -> Baazi:
    player.lock()
    if (baazi := _latest(player, deal)) and not baazi.outcome:
        return baazi
    return start_one_deal(player, "beginner", Baazi.Purpose.LESSON, deal.start)


def _guide(
    usual: Feedback, pov: PointOfView, reply: Reply, deal: GuidedDeal, frame: Frame
) -> Feedback:
    match pov.phase:
        case Phase.YOUR_TURN if not reply.feedback and pov.position.bidding:
            return usual + say(Line(str(deal.idea), "hint"))
        case Phase.YOUR_TURN if not reply.feedback and not pov.position.bid:
            return usual + hint_for(pov, 1)
        case Phase.SCORE_SHEET:
            again = Button(_("Again"), Do.DEAL, quiet=True)
            return (
                say(Line(str(deal.why), "good"))
                + usual
                + offer(usual.buttons[0], again, frame.onward)
                + Feedback(moment=lesson_finished())
            )
        case Phase.GIVEN_UP:
            return usual + offer(Button(_("Start"), Do.DEAL))
    return usual
