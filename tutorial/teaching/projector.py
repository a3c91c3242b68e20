"""Lessons and puzzles as slides for a whole room. No view here records any progress."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine import write_move
from game.players.requests import Request
from game.table.commands import MakeMove, read_press, request_data
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.hints import HINT_STEPS
from game.table.pages import is_htmx, require_get_or_post, show
from game.table.sheet import Sheet
from game.table.table import Shows
from tutorial.lessons.course import number_of, taught_by
from tutorial.lessons.examples import example_pages
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.views import lesson_or_404
from tutorial.puzzles.catalogue import PUZZLE_SHOWS, puzzles_of
from tutorial.puzzles.own import find_puzzles
from tutorial.tasks.content.task import Exercise
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.step import Result, scene_at, step
from tutorial.tasks.pages.story import story_context, story_table
from tutorial.tasks.pages.task_scene import TaskScene
from tutorial.teaching.tries import describe_try
from tutorial.teaching.worksheets import table_tasks


class Slides(NamedTuple):
    """Where a slide is in its lesson, or in its theme of puzzles."""

    title: str
    addresses: list[str]
    at: int  # the slide's index in `addresses`

    @property
    def context(self) -> dict[str, Any]:
        index, addresses = self.at, self.addresses
        return {
            "title": self.title,
            "slide": index + 1,
            "slides": len(addresses),
            "previous": addresses[index - 1] if index else "",
            "next": addresses[index + 1] if index + 1 < len(addresses) else "",
        }


@require_safe
def example(request: Request, lesson_slug: str) -> HttpResponse:
    """Show the step of a lesson's worked example that `?step=` names."""
    lesson = lesson_or_404(lesson_slug)
    pages = list(example_pages(lesson.example))
    index = {str(n + 1): n for n in range(len(pages))}.get(request.GET.get("step", "1"))
    if index is None:
        raise Http404
    page, slides = pages[index], _slides_of(lesson, index)
    onward = Button(_("Next"), href=slides.addresses[index + 1], in_place=True)
    context = {
        "table": page.table(taught_by(lesson), [onward], animate=is_htmx(request)),
        "sheet": Sheet.of(page.position, 0) if page.position.over and not page.played else None,
    }
    return show(request, "teaching/slide.html", context | slides.context)


@require_get_or_post
def task(request: Request, lesson_slug: str, task_slug: str) -> HttpResponse:
    """Show one of a lesson's tasks."""
    lesson = lesson_or_404(lesson_slug)
    for index, exercise in enumerate(table_tasks(lesson), len(lesson.example)):
        if exercise.slug == task_slug:
            return _exercise(request, exercise, taught_by(lesson), _slides_of(lesson, index))
    raise Http404


@require_safe
def recap(request: Request, lesson_slug: str) -> HttpResponse:
    """Show a lesson's last slide, which has the three things to remember."""
    lesson = lesson_or_404(lesson_slug)
    slides = _slides_of(lesson, len(lesson.example) + len(table_tasks(lesson)))
    return show(request, "teaching/last_slide.html", {"lesson": lesson} | slides.context)


@require_get_or_post
def puzzle(request: Request, puzzle_id: str) -> HttpResponse:
    """Show a puzzle. The slides around it are the other puzzles of its theme, easiest first."""
    found = next(iter(find_puzzles(request.player, [puzzle_id])), None)
    if found is None:
        raise Http404
    ids = [each.id for each in puzzles_of(found.theme.slug)]
    ids = ids if found.id in ids else [found.id]  # a puzzle from the player's own game
    addresses = [reverse("project-puzzle", args=[each]) for each in ids]
    slides = Slides(str(found.theme.title), addresses, ids.index(found.id))
    return _exercise(request, found.task, PUZZLE_SHOWS, slides)


def _slides_of(lesson: Lesson, index: int) -> Slides:
    first = reverse("project-lesson", args=[lesson.slug])
    addresses = [
        *(f"{first}?step={number}" for number in range(1, len(lesson.example) + 1)),
        *(reverse("project-task", args=[lesson.slug, each.slug]) for each in table_tasks(lesson)),
        reverse("project-recap", args=[lesson.slug]),
    ]
    return Slides(f"{number_of(lesson)}. {lesson.title}", addresses, index)


def _exercise(request: Request, exercise: Exercise, shows: Shows, slides: Slides) -> HttpResponse:
    """Show an exercise, and judge any move.

    `?answer` shows the next right move, and `?tried` shows the URL's move before it is judged.
    """
    try:
        bookmark = Bookmark.read(request_data(request))
    except ValueError:
        bookmark = None
    result = step(exercise, bookmark, read_press(request), shows)
    context, place = slides.context, result.scene.bookmark
    if result.watching:
        table = story_table(request, exercise, place, shows)
        context |= {"table": table, "next": table.feedback.buttons[0].href}
        return show(request, "teaching/slide.html", context)
    scene, address = result.scene, None
    if request.method == "POST":
        address = place.address(
            request.path, **(result.press.for_address if result.refusal else {})
        )
    played = result.moved or ("played" in request.GET and is_htmx(request))
    feedback = _feedback(request, result, context["next"])
    context |= scene.context | {
        "table": scene.table(feedback, shows, moved=played),
        "outcome": scene.outcome,
        "typed": result.press.typed,
        "answer": _answer_address(request, result),
        "seen": story_context(request.path, exercise, place).get("seen"),
    }
    return show(request, "teaching/slide.html", context, address=address, moved=result.moved)


def _feedback(request: Request, result: Result, next_slide: str) -> Feedback:
    """Return the prompt or the verdict, with any refusal, answer or pupil's try."""
    scene = result.scene
    usual = scene.feedback(result.shows)
    if scene.outcome != "open":
        start = Bookmark(watched=scene.bookmark.watched).address(request.path)
        again = Button(_("Try again"), href=start, quiet=scene.outcome == "met", in_place=True)
        onward = [Button(_("Next"), href=next_slide, in_place=True)] if next_slide else []
        return usual + offer(again, *(onward if scene.outcome == "met" else []))
    if "answer" in request.GET and isinstance(scene, TaskScene):
        hint = scene_at(scene.task, replace(scene.bookmark, hint=HINT_STEPS)).hint()
        play = Button(_("Play it"), href=_answer_address(request, result), in_place=True)
        return usual + hint + offer(play)
    if "tried" in request.GET and (told := describe_try(scene, result.press)):
        command = result.press.command
        action = request.GET.get("action", "")
        check = Button(_("Play it") if isinstance(command, MakeMove) else _("Check"), action)
        line = Line(_("Someone tried this: %(move)s") % {"move": told}, "hint", choices=(check,))
        return usual + say(line) + Feedback(selection=result.press.picked)
    return usual + result.refusal


def _answer_address(request: Request, result: Result) -> str:
    """Return the URL that shows the answer, or the next part of it. It is "" once that is shown."""
    scene = result.scene
    if scene.outcome == "met":
        return ""
    if isinstance(scene, QuestionScene):
        return scene.bookmark.with_answer(scene.quiz.answer).address(request.path)
    assert isinstance(scene, TaskScene)
    if "answer" in request.GET and scene.outcome == "open":
        move = write_move(right_moves(scene.task, scene.run)[0])
        return scene.bookmark.with_move(move).address(request.path, played=1)
    place = scene.bookmark if scene.outcome == "open" else Bookmark(watched=scene.bookmark.watched)
    return place.address(request.path, answer=1)


def address_of(key: str, tried: str = "") -> str:
    """Return the URL of the slide for the task or the puzzle with that key.

    `tried` is a query from `write_try`, for the slide to show.
    """
    kind, *names = key.split("/")
    page = reverse("project-task" if kind == "lesson" else "project-puzzle", args=names)
    return f"{page}?tried=1&{tried}" if tried else page
