"""The list of a person's classes, and a class's own page for its teacher and for a pupil."""

from uuid import UUID

from django.db import transaction
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.timezone import localdate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.circles import membership
from game.circles.forms import problem_in
from game.circles.membership import CircleError
from game.circles.models import Member
from game.circles.overview import circles_of
from game.play.page.lobby import shared_tables
from game.play.stored.actions import let_bots_move
from game.players.learners import own_name_context, player_for_name
from game.players.requests import Request
from game.players.sharing import reach_of
from game.table.pages import is_htmx, require_get_or_post
from tutorial.classes import assignments, pupils
from tutorial.classes.access import member_of, staff_of
from tutorial.classes.forms import NewClassForm
from tutorial.classes.grid import LEGEND, Grid
from tutorial.classes.models import MOST_IN_A_CLASS, AssignedTask, has_card
from tutorial.classes.roster import Roster, RosterError, read_roster
from tutorial.classes.spreadsheet import workbook_of


@require_get_or_post
def classes(request: Request) -> HttpResponse:
    """List the visitor's classes. A valid POST makes one, with a pupil for each name."""
    form = NewClassForm(request.POST if request.method == "POST" else None)
    problem = problem_in(form)
    if form.is_valid():
        try:
            return _make(request, **form.cleaned_data)
        except (CircleError, RosterError) as error:
            problem = str(error)
    player = request.player
    context = own_name_context(request) | {
        "player": player,
        "circles": [place for place in circles_of(player) if place.circle.is_class],
        "title": request.POST.get("title", ""),
        "name": request.POST.get("name", player.name if player else ""),
        "names": request.POST.get("names", ""),
        "problem": problem,
        "limit": MOST_IN_A_CLASS,
        "reach": reach_of(request),
    }
    return render(request, "classes/list.html", context)


def _make(request: Request, title: str, name: str, names: str) -> HttpResponse:
    if names.strip():
        read_roster(names, [name])  # so that a list with a problem changes nothing
    player = player_for_name(request, name)
    if has_card(player):
        raise CircleError(_("A pupil with a card cannot make a class. Type your own name."))
    with transaction.atomic():
        teacher = pupils.make_class(player, title, name)
        if not names.strip():
            return redirect("class-pupils", teacher.circle_id)
        return after_adding(teacher, pupils.add_pupils(teacher, names, request.META["REMOTE_ADDR"]))


def after_adding(staff: Member, roster: Roster) -> HttpResponse:
    """Redirect to the list of pupils, which says how many were added and what was left out."""
    news = urlencode({"added": len(roster.names), "skipped": roster.headings})
    return redirect(f"{reverse('class-pupils', args=[staff.circle_id])}?{news}")


@require_get_or_post
def class_page(request: Request, class_id: UUID) -> HttpResponse:
    """Show the grid to the teacher and her helpers. Show a pupil only their own work."""
    if request.player and request.player.lost_places.filter(circle=class_id).exists():
        return redirect("circle", class_id)
    own = member_of(request, class_id)
    if request.POST.get("action") == "leave" and not (own.is_founder or hasattr(own, "card")):
        membership.leave(own)
        return redirect("home")
    if not own.is_trusted:
        context = {
            "own": own,
            "work": assignments.work_of(own),
            "has_card": hasattr(own, "card"),
            "tables": shared_tables(request.player),
        }
        return render(request, "classes/own_work.html", context)
    grid = Grid(own.circle)
    if request.GET.get("since") == grid.version:
        return HttpResponse(status=204)
    template = "classes/grid.html" if is_htmx(request) else "classes/class.html"
    return render(request, template, {"own": own, "grid": grid, "legend": LEGEND})


@require_safe
def spreadsheet(request: Request, class_id: UUID) -> FileResponse:
    """Send the grid as a workbook."""
    file = workbook_of(Grid(staff_of(request, class_id).circle))
    return FileResponse(file, as_attachment=True, filename=f"seep-class-{localdate()}.xlsx")


@require_safe
def carry_on(request: Request) -> HttpResponse:
    """Redirect a pupil to their next piece of work or, if none is left, to the home page."""
    work = assignments.next_work(request.player)
    return redirect(work.address if work else "home")


@require_get_or_post
def deal(request: Request, class_id: UUID, task_id: int) -> HttpResponse:
    """Introduce a deal that the class has been set. A POST starts it, or carries on with it."""
    own = member_of(request, class_id)
    tasks = AssignedTask.objects.filter(assignment__circle=own.circle, key=assignments.DEAL)
    task = get_object_or_404(tasks, pk=task_id)
    if request.method != "POST":
        return render(request, "classes/deal.html", {"own": own, "task": task})
    baazi = assignments.start_deal(own, task)
    let_bots_move(baazi.pk)
    return redirect(baazi)
