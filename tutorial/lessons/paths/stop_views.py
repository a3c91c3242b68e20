"""The pages of the family path: its map, and each stop's primer and task."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.view import view_of
from game.jobs.client import polled_for_jobs
from game.players.guests import get_or_create_player
from game.players.models import Path, Player
from game.players.requests import Request
from game.table.feedback import Button, Line, offer, say
from game.table.pages import require_get_or_post, show
from game.table.table import Table
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import PathProgress, choose_path, work_on
from tutorial.lessons.paths.plan import link_after, next_link
from tutorial.lessons.paths.stops import Stop, parts_under, stops_under
from tutorial.lessons.progress import LessonProgress
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.bookmark import PLAN, Bookmark
from tutorial.tasks.pages.exercise import show_step, step_for
from tutorial.tasks.pages.guided import guided_page
from tutorial.tasks.pages.step import scene_at


@require_safe
def family_map(request: Request) -> HttpResponse:
    """Show the family path's stops, how far there is to go, and the lessons that follow it."""
    player = request.player
    path = PathProgress(player, Path.FAMILY)
    context = {
        "path": path,
        "step": next_link(path),
        "is_own": player and player.path == Path.FAMILY,
        "parts": [
            (part, [(stop, stop.key in path.solved) for stop in part.stops])
            for part in parts_under(family_rules(player))
        ],
        "later": [LessonProgress.of(lesson, path.solved) for lesson in path.later_lessons],
    }
    return render(request, "lessons/family_map.html", context)


@require_safe
def primer(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show the explanation that comes before a stop's task, over that task's table."""
    context = _context(request, f"{lesson_slug}/{task_slug}")
    stop: Stop = context["stop"]
    exercise = stop.task(family_rules(request.player))
    words = say(Line(context["primer"])) + offer(Button(_("Now you try"), href=stop.task_address))
    if isinstance(exercise, GuidedDeal):
        context["table"] = Table(view_of(exercise.start, 0), words)
    else:
        scene = scene_at(exercise, Bookmark())
        context |= scene.context | {"table": scene.table(words, stop.shows, moved=False)}
    return show(request, "lessons/stop.html", context)


@require_get_or_post
@polled_for_jobs
def task(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show a stop's task, and save it under its lesson's key once it is solved."""
    context = _context(request, f"{lesson_slug}/{task_slug}")
    stop: Stop = context["stop"]
    exercise = stop.task(family_rules(request.player))
    if isinstance(exercise, GuidedDeal):
        if request.method == "POST":
            _work_on(get_or_create_player(request), stop)
        onward = Button(_("Next"), href=reverse("finish", args=[Path.FAMILY]))
        back = Button(_("Your path"), href=reverse("family-path"))
        return guided_page(
            request, exercise, "lessons/stop.html", context, key=stop.key, onward=onward, back=back
        )
    result = step_for(request, exercise, stop.key, stop.shows)
    if result.solved:
        player = get_or_create_player(request)
        _work_on(player, stop)
        save_solved(player, stop.key, result.star, missed=result.missed)
    address = ""
    if result.scene.outcome == "met":
        address = _address_after(request.player, stop, result.scene.bookmark.via)
    return show_step(
        request,
        result,
        "lessons/stop.html",
        context,
        key=stop.key,
        onward=Button(_("Next"), href=address),
        compares_rules=False,  # it has been set under the learner's own rules
    )


def _work_on(player: Player, stop: Stop) -> None:
    """Move the learner's place to the stop. Someone who has chosen no path has chosen this one."""
    if not player.path:
        choose_path(player, Path.FAMILY)
    work_on(player, stop.slug)


def _address_after(player: Player | None, stop: Stop, via: str) -> str:
    """Return where "Next" leads once a task on the family path is solved."""
    if via == PLAN:
        return reverse("plan")
    if player and player.path == Path.FAMILY:
        return link_after(stop.slug, PathProgress(player)).address
    stops = stops_under(family_rules(player))
    return stops[stops.index(stop) + 1].address


def _context(request: Request, source: str) -> dict[str, Any]:
    """Return the context of a stop's pages. Raises Http404 if the learner has no such stop."""
    rules = family_rules(request.player)
    stops = stops_under(rules)
    for number, stop in enumerate(stops, 1):
        if stop.source == source:
            return {
                "stop": stop,
                "primer": stop.explanation(rules),
                "number": number,
                "count": len(stops),
                "first_lesson": number == 1,
            }
    raise Http404
