"""The page of a guided deal: a stored game within a lesson, with the coach's hints shown free."""

from typing import Any

from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.view import view_of
from game.jobs.client import NotReadyError
from game.jobs.models import Job
from game.play.models import Baazi
from game.play.page.coaching import hint_for
from game.play.page.presses import Reply, handle_press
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
from tutorial.tasks.signals import guided_deal_played


def guided_page(
    request: Request,
    deal: GuidedDeal,
    template: str,
    context: dict[str, Any],
    *,
    key: str,
    onward: Button,
    back: Button,
) -> HttpResponse:
    """Show a guided deal or, with the template and its context, the invitation to start it."""
    player, press = request.player, read_press(request)
    baazi = _latest_game(player, deal)
    if press.posted and press.command is Do.DEAL:
        _start(get_or_create_player(request), deal)
        return go_to(request, request.path)  # a whole page, since a game has its own stylesheet
    if baazi:
        pov, reply = handle_press(PointOfView.at(baazi), press)
    elif "lab" in request.GET:
        return redirect(guessed_lab_address(view_of(deal.start, 0)))
    else:
        invitation = say(Line(str(deal.prompt))) + offer(Button(_("Start"), Do.DEAL))
        table = Table(view_of(deal.start, 0), invitation)
        return show(request, template, {"table": table, "lab": "?lab"} | context)
    if reply.redirect_url:
        return go_to(request, reply.redirect_url)
    if reply.played and pov.position.over:
        save_solved(baazi.player, key, star=not pov.own.helped)
        guided_deal_played.send(GuidedDeal, player=baazi.player, key=key, helped=pov.own.helped)
    idea, job = _automatic_hint(pov, reply, deal)
    context = screen(
        pov, press, reply, lambda usual: _with_lesson_feedback(usual + idea, pov, deal, onward)
    )
    if job:
        context |= {"job": job, "silent": False}
    context["way_back"] = back
    address, moved = reply.address(request.path), press.posted and not reply.feedback
    return show(request, "play/baazi.html", context, address=address, moved=moved)


def _latest_game(player: Player | None, deal: GuidedDeal) -> Baazi | None:
    """Return the player's latest game of this guided deal, if any.

    It is found by its number of players, because there is one guided deal for each number.
    """
    games = Baazi.objects.filter(player=player, purpose=Baazi.Purpose.LESSON)
    return (
        games.alias(players=Count("seats"))
        .filter(players=deal.start.seats)
        .order_by("started")
        .last()
    )


@transaction.atomic
def _start(player: Player, deal: GuidedDeal) -> Baazi:
    """Start a game of the guided deal, or return the one that is already in play."""
    player.lock()
    if (baazi := _latest_game(player, deal)) and not baazi.outcome:
        return baazi
    return start_one_deal(player, "beginner", Baazi.Purpose.LESSON, deal.start)


def _automatic_hint(
    pov: PointOfView, reply: Reply, deal: GuidedDeal
) -> tuple[Feedback, Job | None]:
    """Return the hint that is shown unasked on each turn, or else the job that will find it."""
    if pov.phase is not Phase.YOUR_TURN or reply.feedback or reply.job:
        return Feedback(), None
    if pov.position.bidding:
        return say(Line(str(deal.idea), "hint")), None
    if pov.position.bid:  # the table already says what the opening move must be
        return Feedback(), None
    try:
        return hint_for(pov, 1), None
    except NotReadyError as error:
        return Feedback(), error.job


def _with_lesson_feedback(
    usual: Feedback, pov: PointOfView, deal: GuidedDeal, onward: Button
) -> Feedback:
    """Add the lesson's own text and buttons to the feedback of a finished or abandoned deal."""
    match pov.phase:
        case Phase.SCORE_SHEET:
            again = Button(_("Again"), Do.DEAL, quiet=True)
            return (
                usual
                + say(Line(str(deal.why), "good"))
                + offer(usual.buttons[0], again, onward)
                + Feedback(moment=lesson_finished())
            )
        case Phase.GIVEN_UP:
            return usual + offer(Button(_("Start"), Do.DEAL))
    return usual
