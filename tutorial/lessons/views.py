"""The lesson pages: the map of all lessons, and each lesson's example, tasks and recap."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.jobs.client import polled_for_jobs
from game.players.guests import get_or_create_player
from game.players.house_rules import own_rules
from game.players.requests import Request
from game.table.feedback import Button
from game.table.moments import lesson_finished
from game.table.pages import is_htmx, require_get_or_post, show
from game.table.sheet import Sheet
from tutorial.lessons.course import LESSONS, number_of, taught_by
from tutorial.lessons.examples import example_pages
from tutorial.lessons.lesson import Course, Lesson
from tutorial.lessons.progress import CourseProgress, LessonProgress
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.exercise import show_step, step_for
from tutorial.tasks.pages.guided import guided_page
from tutorial.tasks.pages.own_rules import KnownRules


@require_safe
def course_map(request: Request) -> HttpResponse:
    course = CourseProgress(request.player)
    lessons, step, up_next = course.lessons, course.step, course.next
    context = {
        "lessons": lessons,
        "next": up_next if up_next and step and step.address == up_next.address else None,
        "step": step,
        "begun": course.begun,
        "done": sum(each.done for each in lessons),
        "stars": sum(each.stars for each in lessons),
    }
    return render(request, "lessons/map.html", context)


@require_safe
def example(request: Request, lesson_slug: str) -> HttpResponse:
    """Show the step of a lesson's worked example that `?step=` names."""
    lesson = _lesson(lesson_slug)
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
    lesson = _lesson(lesson_slug)
    slugs = [each.slug for each in lesson.tasks]
    if task_slug not in slugs:
        raise Http404
    index = slugs.index(task_slug)
    exercise = lesson.tasks[index]
    key, onward = lesson.key(exercise), Button(_("Next"), href=_task_address(lesson, index + 1))
    if isinstance(exercise, GuidedDeal):
        context = _lesson_context(request, lesson) | {"task_number": index + 1}
        return guided_page(request, exercise, context, key=key, onward=onward)
    result, moment = step_for(request, exercise, key, taught_by(lesson)), None
    if result.solved:
        moment = lesson_finished() if _progress(request, lesson).waiting == [task_slug] else None
        save_solved(get_or_create_player(request), key, result.star, missed=result.missed)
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
    """Show a lesson's recap, with a link to the lesson that follows it."""
    lesson = _lesson(lesson_slug)
    player = request.player
    known, course = KnownRules.of(player), CourseProgress(player)
    on_path = [each.lesson for each in course.on_path]
    # Off the learner's path, one lesson simply leads to the next.
    later = [each for each in LESSONS[number_of(lesson) :] if each.suits(known.rules)]
    following = next((each for each in later if each in on_path or lesson not in on_path), None)
    context = _lesson_context(request, lesson) | {"following": following}
    if not any(each.course is lesson.course for each in later):
        own = [each for each in course.on_path if each.lesson.course is lesson.course]
        context |= {"ends_course": True, "unfinished": [each for each in own if not each.done]}
    if differing_settings := lesson.differing_settings(known.rules):
        context["own_rules"] = known.note_on(differing_settings)
    return render(request, "lessons/recap.html", context)


def _lesson(slug: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.slug == slug:
            return lesson
    raise Http404


def _lesson_context(request: Request, lesson: Lesson) -> dict[str, Any]:
    return {
        "lesson": lesson,
        "first_lesson": lesson is LESSONS[0],  # the first lesson caches nothing for offline use
        "lesson_address": reverse("lesson", args=[lesson.slug]),
        "progress": _progress(request, lesson),
    }


def _progress(request: Request, lesson: Lesson) -> LessonProgress:
    return CourseProgress(request.player, lesson).of(lesson)


def _task_address(lesson: Lesson, index: int) -> str:
    """Return the URL of the lesson's task at `index`, or of its recap after the last task."""
    if index == len(lesson.tasks):
        return reverse("recap", args=[lesson.slug])
    return reverse("task", args=[lesson.slug, lesson.tasks[index].slug])
