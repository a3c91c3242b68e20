"""The pages of the weekend path, a crash course for someone who is about to play."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.view import view_of
from game.players.guests import get_or_create_player
from game.players.models import Path
from game.players.requests import Request
from game.table.feedback import Button, Line, offer, say
from game.table.pages import require_get_or_post, show
from game.table.sheet import Sheet
from game.table.table import Shows, Table
from tutorial.lessons.course import LESSONS, taught_by
from tutorial.lessons.lesson import Course
from tutorial.lessons.weekend import STOPS, Stop
from tutorial.tasks.models import save_solved, solved_by
from tutorial.tasks.pages.exercise import show_step, step_for


@require_safe
def overview(request: Request) -> HttpResponse:
    """List the weekend path's tasks, and mark those that are solved."""
    solved = solved_by(request.player, "lesson/")
    stops = [(stop, stop.address, stop.key in solved) for stop in STOPS]
    waiting = [address for _stop, address, done in stops if not done]
    context = {"stops": stops, "next": next(iter(waiting), ""), "begun": len(waiting) < len(stops)}
    return render(request, "lessons/weekend.html", context)


@require_safe
def primer(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show the explanation that comes before one of the weekend path's tasks."""
    number, stop = _find(lesson_slug, task_slug)
    table = Table(
        view_of(stop.task.start, 0),
        say(Line(str(stop.primer)))
        + offer(
            Button(_("Now you try"), href=reverse("weekend-task", args=[lesson_slug, task_slug]))
        ),
        shows=taught_by(stop.lesson) & ~Shows.LEAD,  # one task asks for the lead, so hide it
    )
    sheet = stop.task.start.over and Sheet.of(stop.task.start, 0)
    context = {"table": table, "sheet": sheet, **_context(number, stop)}
    return show(request, "lessons/weekend_task.html", context)


@require_get_or_post
def task(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show one of the weekend path's tasks, and save it under its lesson's key once solved."""
    number, stop = _find(lesson_slug, task_slug)
    player = request.player
    joining = player is not None and player.path == Path.FAMILY
    family_game = next(each for each in LESSONS if each.course is Course.FAMILY)
    last = reverse("lesson", args=[family_game.slug]) if joining else reverse("ask") + "?weekend"
    result = step_for(request, stop.task, stop.key, taught_by(stop.lesson))
    if result.solved:
        save_solved(get_or_create_player(request), stop.key, result.star)
    return show_step(
        request,
        result,
        "lessons/weekend_task.html",
        _context(number, stop),
        key=stop.key,
        onward=Button(_("Next"), href=next((each.address for each in STOPS[number:]), last)),
        compares_rules=not joining,  # the family course, which follows, covers the differences
    )


def _find(lesson_slug: str, task_slug: str) -> tuple[int, Stop]:
    """Return a stop's number, from 1, and the stop. Raises Http404 if there is no such stop."""
    for number, stop in enumerate(STOPS, 1):
        if (stop.lesson.slug, stop.task.slug) == (lesson_slug, task_slug):
            return number, stop
    raise Http404


def _context(number: int, stop: Stop) -> dict[str, object]:
    return {"stop": stop, "number": number, "count": len(STOPS)}
