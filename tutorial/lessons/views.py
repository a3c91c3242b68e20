"""The lesson pages: the map of all lessons, and each lesson's example, tasks and recap."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.jobs.client import polled_for_jobs
from game.players.guests import get_or_create_player
from game.players.house_rules import own_rules
from game.players.models import Path
from game.players.requests import Request
from game.table.feedback import Button
from game.table.moments import lesson_finished
from game.table.pages import is_htmx, require_get_or_post, show
from game.table.sheet import Sheet
from tutorial.lessons.course import LESSONS, LESSONS_BY_SLUG, number_of, taught_by
from tutorial.lessons.examples import example_pages
from tutorial.lessons.lesson import Course, Lesson, Stage
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import PathProgress, work_on
from tutorial.lessons.paths.plan import Link, link_after, next_link
from tutorial.lessons.paths.steps import lesson_step
from tutorial.lessons.paths.stop_views import family_map
from tutorial.lessons.paths.stops import stop_about
from tutorial.lessons.progress import LessonProgress
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.models import save_solved, solved_by
from tutorial.tasks.pages.bookmark import PLAN
from tutorial.tasks.pages.exercise import show_step, step_for
from tutorial.tasks.pages.guided import guided_page
from tutorial.tasks.pages.own_rules import KnownRules

# The stage of the map after which each path's finish line is shown.
LAST_STAGE: dict[str, Stage] = {
    Path.FROM_NOTHING: Stage.READY_TO_PLAY,
    Path.BETTER: Stage.PLAYING_WELL,
}


@require_safe
def course_map(request: Request) -> HttpResponse:
    """Show every lesson. Someone on the family path sees its map, unless the URL has `?all`."""
    path = PathProgress(request.player)
    if path.path == Path.FAMILY and "all" not in request.GET:
        return family_map(request)
    context = {
        "path": path,
        "lessons": [LessonProgress.of(lesson, path.solved) for lesson in LESSONS],
        "step": next_link(path),
        "last_stage": LAST_STAGE.get(path.path),
    }
    return render(request, "lessons/map.html", context)


@require_safe
def example(request: Request, lesson_slug: str) -> HttpResponse:
    """Show the step of a lesson's worked example that `?step=` names.

    With `?family`, redirect to the family path's stop on the same subject, if it has one.
    """
    lesson = lesson_or_404(lesson_slug)
    if "family" in request.GET and (stop := stop_about(lesson, family_rules(request.player))):
        return redirect(stop.address)
    numbered = {str(number): page for number, page in enumerate(example_pages(lesson.example), 1)}
    asked = request.GET.get("step", "1")
    if asked not in numbered:
        raise Http404
    number, page = int(asked), numbered[asked]
    buttons = [Button(_("Next"), href=f"?step={number + 1}", in_place=True)]
    if number == len(numbered):
        buttons = [Button(_("Now you try"), href=_task_address(lesson, 0))]
    if number > 1:
        buttons.insert(0, Button(_("Back"), href=f"?step={number - 1}", quiet=True, in_place=True))
    table = page.table(taught_by(lesson), buttons, animate=is_htmx(request))
    sheet = Sheet.of(page.position, 0) if page.position.over and not page.played else None
    context: dict[str, Any] = {
        "table": table,
        "sheet": sheet,
        "step": number,
        "steps": len(numbered),
    }
    known = KnownRules.of(request.player)
    context |= {"differing_settings": lesson.differing_settings(known.rules), "known_rules": known}
    return show(request, "lessons/example.html", context | _lesson_context(request, lesson))


@require_get_or_post
@polled_for_jobs
def task(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show one of a lesson's tasks, judge any posted move or answer, and save it once solved."""
    lesson = lesson_or_404(lesson_slug)
    slugs = [each.slug for each in lesson.tasks]
    if task_slug not in slugs:
        raise Http404
    index = slugs.index(task_slug)
    exercise = lesson.tasks[index]
    key, onward = lesson.key(exercise), Button(_("Next"), href=_task_address(lesson, index + 1))
    if isinstance(exercise, GuidedDeal):
        if request.method == "POST":
            work_on(get_or_create_player(request), lesson.slug)
        context = _lesson_context(request, lesson) | {"task_number": index + 1}
        back = Button(_("Back to the lesson"), href=reverse("lesson", args=[lesson.slug]))
        return guided_page(
            request, exercise, "lessons/task.html", context, key=key, onward=onward, back=back
        )
    result, moment = step_for(request, exercise, key, taught_by(lesson)), None
    if result.solved:
        player, waiting = get_or_create_player(request), _progress(request, lesson).waiting
        if task_slug in waiting:
            work_on(player, lesson.slug)
        moment = lesson_finished() if waiting == [task_slug] else None
        save_solved(player, key, result.star, missed=result.missed)
    if result.scene.bookmark.via == PLAN:
        onward = Button(_("Next"), href=reverse("plan"))
    return show_step(
        request,
        result,
        "lessons/task.html",
        _lesson_context(request, lesson) | {"task_number": index + 1},
        key=key,
        onward=onward,
        moment=moment,
        compares_rules=lesson.course is not Course.FAMILY or bool(own_rules(request.player)),
    )


@require_safe
def recap(request: Request, lesson_slug: str) -> HttpResponse:
    """Show a lesson's recap, with a link to what comes next."""
    lesson = lesson_or_404(lesson_slug)
    known, path = KnownRules.of(request.player), PathProgress(request.player)
    context = _lesson_context(request, lesson) | {"step": link_after(lesson.slug, path)}
    # Off the learner's path, or in a lesson that is being read again, one lesson leads to the next.
    later = [each for each in LESSONS[number_of(lesson) :] if each.suits(known.rules)]
    if later and path.path != Path.FAMILY and path.place != lesson.slug:
        following = lesson_step(later[0], path.solved, path.place)
        context["step"] = Link(following.label, following.address)
    if differing_settings := lesson.differing_settings(known.rules):
        context["own_rules"] = known.note_on(differing_settings)
    return render(request, "lessons/recap.html", context)


def lesson_or_404(slug: str) -> Lesson:
    if slug not in LESSONS_BY_SLUG:
        raise Http404
    return LESSONS_BY_SLUG[slug]


def _lesson_context(request: Request, lesson: Lesson) -> dict[str, Any]:
    return {
        "lesson": lesson,
        "first_lesson": lesson is LESSONS[0],  # the first lesson caches nothing for offline use
        "lesson_address": reverse("lesson", args=[lesson.slug]),
        "progress": _progress(request, lesson),
    }


def _progress(request: Request, lesson: Lesson) -> LessonProgress:
    return LessonProgress.of(lesson, solved_by(request.player, f"lesson/{lesson.slug}/"))


def _task_address(lesson: Lesson, index: int) -> str:
    """Return the URL of the lesson's task at `index`, or of its recap after the last task."""
    if index == len(lesson.tasks):
        return reverse("recap", args=[lesson.slug])
    return reverse("task", args=[lesson.slug, lesson.tasks[index].slug])
