"""The teacher's pages about work: setting it, one task's wrong moves, and the tables."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.timezone import now
from django.views.decorators.http import require_safe

from game.circles.forms import problem_in
from game.circles.membership import CircleError
from game.circles.views import is_id
from game.engine.position import SEAT_COUNTS
from game.play.stored.actions import let_bots_move
from game.players.requests import Request
from game.table.pages import require_get_or_post
from tutorial.classes import assignments, tables
from tutorial.classes.access import staff_of
from tutorial.classes.forms import TablesForm, WorkForm
from tutorial.classes.grid import Mark
from tutorial.classes.mistakes import commonest_mistakes
from tutorial.classes.models import AssignedTask, Assignment
from tutorial.classes.pupils import pupils_of
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content.task import GuidedDeal
from tutorial.teaching.exercises import exercise_for
from tutorial.teaching.projector import address_of


@require_get_or_post
def set_work(request: Request, class_id: UUID) -> HttpResponse:
    """Offer the lessons, the themes and a deal, and list what is set. A POST changes that."""
    own = staff_of(request, class_id)
    if is_id(number := request.POST.get("take-away", "")):
        assignments.take_away(own, int(number))
        return redirect(request.path)
    form = WorkForm(request.POST if request.method == "POST" else None)
    problem = problem_in(form)
    if form.is_valid():
        chosen = form.cleaned_data
        lessons = [each.slug for each in LESSONS if each.slug in chosen["lessons"]]
        try:
            assignments.set_work(own, lessons, chosen["theme"], chosen["deal"])
            return redirect(own.circle)
        except CircleError as error:
            problem = str(error)
    already = list(own.circle.assignments.all())
    taught = {each.subject for each in already if each.kind == Assignment.Kind.LESSON}
    context = {
        "own": own,
        "problem": problem,
        "lessons": [(n, each) for n, each in enumerate(LESSONS, 1) if each.slug not in taught],
        "ticked": request.POST.getlist("lessons"),
        "themes": THEMES.values(),
        "puzzle_count": assignments.PUZZLES_AT_A_TIME,
        "already": already,
    }
    return render(request, "classes/set_work.html", context)


@require_safe
def task_page(request: Request, class_id: UUID, task_id: int) -> HttpResponse:
    """Show how the class is doing in one task, and its commonest wrong moves."""
    own = staff_of(request, class_id)
    task = get_object_or_404(AssignedTask, pk=task_id, assignment__circle=own.circle)
    names: dict[tuple[str, str], list[str]] = {}
    work = task.work.filter(member__in=pupils_of(own.circle)).select_related("member")
    for each in work.order_by("state", "member__name"):
        mark = Mark(each.state, each.misses)
        name = f"{each.member.name} ({each.score})" if each.score else each.member.name
        names.setdefault((mark.kind, mark.words), []).append(name)
    context = {"own": own, "task": task, "names": names.items()}
    exercise = None if task.key == assignments.DEAL else exercise_for(task.key).task
    if exercise and not isinstance(exercise, GuidedDeal):
        context |= {
            "exercise": exercise,
            "mistakes": commonest_mistakes(task),
            "on_projector": address_of(task.key),
        }
    return render(request, "classes/task.html", context)


@require_get_or_post
def table_page(request: Request, class_id: UUID) -> HttpResponse:
    """List the tables in play and the other pupils. A POST seats those, or clears the tables."""
    own, problem = staff_of(request, class_id), ""
    if "clear" in request.POST:
        tables.clear_tables(own)
        return redirect(request.path)
    if (form := TablesForm(request.POST)).is_valid():
        present = [int(each) for each in request.POST.getlist("present") if is_id(each)]
        try:
            for baazi in tables.seat_pupils(own, present, form.cleaned_data["seats"]):
                let_bots_move(baazi.pk)
            return redirect(request.path)
        except CircleError as error:
            problem = str(error)
    lately, waiting = now() - tables.PRESENT_FOR, tables.not_seated(own.circle)
    context = {
        "own": own,
        "problem": problem,
        "games": tables.games_in_play(own.circle).order_by("started").prefetch_related("seats"),
        "waiting": [
            (each, bool(each.seen and each.seen > lately))
            for each in sorted(waiting, key=lambda each: each.name.casefold())
        ],
        "rules": [assignments.rules_for(own.circle, seats) for seats in SEAT_COUNTS],
    }
    return render(request, "classes/tables.html", context)
