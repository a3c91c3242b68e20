"""The pages for a circle's games: starting one, watching one, and adding a game or a pad."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.circles import games, tally
from game.circles.forms import NewGameForm, SeatingForm, TitleForm, problem_in
from game.circles.membership import CircleError
from game.circles.models import CircleGame, Member
from game.circles.views import member_in
from game.engine.notation.rules import read_rules
from game.play.levels import OPPONENTS
from game.play.models import STAND_IN, Baazi
from game.play.page.drawn_table import POSITIONS, by_place, drawn_seats
from game.play.stored.actions import let_bots_move
from game.play.stored.point_of_view import PointOfView
from game.play.stored.revisions import latest_deal
from game.players.names import same_name
from game.players.requests import Request
from game.scorepad.models import Pad
from game.scorepad.scoreboard import Scoreboard
from game.table.beats import beats_of
from game.table.feedback import Button, Line, offer, say
from game.table.pages import go_to, require_get_or_post, show
from game.table.sheet import Sheet
from game.table.table import EVERYTHING, Shows, Table
from game.wording.events import describe


@require_get_or_post
def new_game(request: Request, circle_id: UUID) -> HttpResponse:
    """Show the drawn table. A valid POST starts the game, and redirects to it."""
    own = member_in(request, circle_id)
    members = list(own.circle.present)
    usual = {"seats": 2 if len(members) == 2 else 4, "bottom": own.pk}
    form = NewGameForm(members, request.POST if request.method == "POST" else None, initial=usual)
    problem = problem_in(form)
    if form.is_valid():
        try:
            return _start(own, form)
        except CircleError as error:
            problem = str(error)
    context = {
        "own": own,
        "form": form,
        "problem": problem,
        "rules": read_rules(own.circle.rules),
        "drawn": drawn_seats(request.POST or usual),
        "choices": [(each.pk, each.name) for each in members],
        "opponents": OPPONENTS,
        "usual": {"bot": STAND_IN, "length": Baazi.Purpose.BAAZI} | request.POST.dict(),
    }
    return render(request, "circles/new_game.html", context)


def _start(own: Member, form: NewGameForm) -> HttpResponse:
    chosen = form.cleaned_data
    bot, length = chosen["bot"] or STAND_IN, chosen["length"] or Baazi.Purpose.BAAZI
    hints = chosen["hints"] != "nobody"
    baazi, is_new = games.start_game(own, form.places, bot, length, hints=hints)
    let_bots_move(baazi.pk)
    if not is_new:
        return redirect(f"{own.circle.get_absolute_url()}?already")
    return redirect(baazi if own.pk in form.places else own.circle)


@require_safe
def watch(request: Request, circle_id: UUID, baazi_id: UUID) -> HttpResponse:
    """Let a member watch a game. It is drawn from the first player's side, with no hand shown."""
    own = member_in(request, circle_id, is_class=None)
    if own.circle.is_class and not own.is_trusted:  # a pupil sees no other pupil's results
        raise Http404
    baazi = get_object_or_404(own.circle.games.select_related("baazi"), baazi=baazi_id).baazi
    if request.GET.get("since") == str(baazi.revision):
        return HttpResponse(status=204)
    if baazi.seat_of(request.player):
        return go_to(request, baazi.get_absolute_url())
    deal = latest_deal(baazi_id)
    pov = PointOfView(deal, deal.baazi.seats_in(deal.number)[0])
    sheet = Sheet.of(pov.position, pov.seat) if pov.position.over else None
    steps = pov.steps[-pov.position.seats :]
    lines = [Line(describe(step, pov.seat), "move") for step in steps[-1:] if not sheet]
    back = Button(_("Back to the circle"), href=own.circle.get_absolute_url(), quiet=True)
    if own.circle.is_class:
        back = Button(_("Tables"), href=reverse("class-tables", args=[circle_id]), quiet=True)
    table = Table(
        replace(pov.view, hand=(), unseen=()),
        say(*lines) + offer(back),
        shows=EVERYTHING if pov.is_baazi else EVERYTHING & ~Shows.LEAD,
        beats=() if sheet else beats_of(steps, pov.seat),
        sitters=pov.sitters,
    )
    context = {
        "table": table,
        "sheet": sheet,
        "circle": own.circle,
        "back": back,
        "near": pov.own,
        "mover": None if sheet or deal.baazi.outcome else pov.seats[pov.position.turn],
        "is_over": deal.baazi.outcome,
        "watched_revision": deal.baazi.revision,
    }
    return show(request, "circles/watch.html", context, address=request.path)


@require_get_or_post
def circle_of_game(request: Request, baazi_id: UUID) -> HttpResponse:
    """Lead from a finished game to its circle, or offer to make one of its players."""
    own = PointOfView.read(request.player, baazi_id).own
    baazi = own.baazi
    if not (baazi.invitation and baazi.outcome):
        raise Http404
    if game := CircleGame.objects.filter(baazi=baazi).first():
        is_member = game.circle.present.filter(player=request.player).exists()
        if not is_member:
            return redirect("circles")
        return redirect(game.circle.get_absolute_url() + "?made" * (request.method == "POST"))
    form = TitleForm(request.POST if request.method == "POST" else None)
    problem = problem_in(form)
    if form.is_valid():
        try:
            return redirect(games.keep_as_circle(own, form.cleaned_data["title"]))
        except CircleError as error:
            problem = str(error)
    context = {"people": baazi.people, "problem": problem, "title": request.POST.get("title", "")}
    return render(request, "circles/from_game.html", context)


@require_safe
def circles_for_pad(request: Request, pad_id: UUID) -> HttpResponse:
    """Ask which circle a finished pad is for, unless the visitor has only one."""
    board = _finished_pad(request, pad_id)
    places = list(
        board.pad.player.memberships.filter(circle__is_class=False).select_related("circle")
    )
    if len(places) == 1:
        return redirect("circle-pad", places[0].circle_id, pad_id)
    return render(request, "circles/for_pad.html", {"pad": board.pad, "places": places})


@require_get_or_post
def add_pad(request: Request, circle_id: UUID, pad_id: UUID) -> HttpResponse:
    """Ask which members played a finished pad's game. A POST adds it to the circle's tally."""
    own, board = member_in(request, circle_id), _finished_pad(request, pad_id)
    members, seats = list(own.circle.present), len(board.players)
    posted = request.POST.dict() | {"seats": seats}
    form = SeatingForm(members, posted if request.method == "POST" else None)
    takes_out = "take-out" in request.POST
    problem = problem_in(form)
    if form.is_valid() and not takes_out and not any(form.places):
        problem = _("Put at least one person at the table.")
    elif form.is_valid():
        try:
            tally.count_pad(own, board, [] if takes_out else form.places)
            return redirect(own.circle)
        except CircleError as error:
            problem = str(error)
    positions = by_place({each: each for each in POSITIONS}, seats)
    guessed = {
        position: next((m.pk for m in members if same_name(m.name, name)), None)
        for position, name in zip(positions, board.pad.names, strict=True)
    }
    if not board.pad.names[0]:
        guessed["bottom"] = own.pk
    chosen = request.POST or guessed
    context = {
        "own": own,
        "board": board,
        "problem": problem,
        "rows": [
            (position, name, str(chosen.get(position) or ""))
            for position, name in zip(positions, board.players, strict=True)
        ],
        "members": members,
        "is_counted": own.circle.pads.filter(pad_started=board.pad.started).exists(),
    }
    return render(request, "circles/add_pad.html", context)


def _finished_pad(request: Request, pad_id: UUID) -> Scoreboard:
    """Return the visitor's own pad, scored. Raises Http404 unless its baazi has a winner."""
    board = Scoreboard(get_object_or_404(Pad.live, pk=pad_id, player=request.player))
    if not board.winner:
        raise Http404
    return board
