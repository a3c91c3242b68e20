"""A lesson as a sheet to print, for pupils or with its answers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from game.engine.view import view_of
from game.table.faces import rich
from game.table.feedback import Feedback
from game.table.selection import Selection
from game.table.table import Shows, Table
from game.wording.events import describe
from tutorial.lessons.course import number_of, taught_by
from tutorial.lessons.examples import example_pages
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.views import lesson_or_404
from tutorial.tasks.content.quiz import Choose, Quiz, TapCards
from tutorial.tasks.content.task import Exercise, GuidedDeal, Inference, Question, Task
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.step import scene_at
from tutorial.teaching.answers import in_words, reasons_for, right_runs, tell_run
from tutorial.teaching.layout import Item, floor_after_the_bid, hidden_hands, layout_of, numbers_of

LABELS = {
    "name": _("Your name"),
    "example": _("Example"),
    "story": _("What has been played"),
    "answer": _("The right answer"),
    "answers": _("Each of these is right"),
    "mistake": _("If a pupil goes wrong:"),
    "hands": _("The cards that are face down"),
}


def table_tasks(lesson: Lesson) -> list[Exercise]:
    """Return the lesson's tasks that are one position on a table, and not a whole deal."""
    return [task for task in lesson.tasks if not isinstance(task, GuidedDeal)]


@dataclass(frozen=True)
class Writer:
    """Turns text into HTML in the page's language and, if `with_english`, in English beside it.

    Text is given as a function, so that it can be made once in each language.
    """

    with_english: bool

    def sentences(self, make: Callable[[], Iterable[object]]) -> list[SafeString]:
        own = [str(each) for each in make()]
        if not self.with_english:
            return [rich(each) for each in own if each]
        with translation.override("en"):
            english = [str(each) for each in make()]
        return [_beside(*pair) for pair in zip(own, english, strict=True) if pair[0]]

    def items(self, make: Callable[[], Iterable[Item]]) -> list[tuple[SafeString, SafeString]]:
        labels = self.sentences(lambda: (label for label, _value in make()))
        values = self.sentences(lambda: (value for _label, value in make()))
        return list(zip(labels, values, strict=True))


def _beside(own: str, english: str) -> SafeString:
    if own == english:  # cards and numbers
        return rich(own)
    with translation.override("en"):
        second = rich(english)
    return format_html('{} <span class="english" lang="en" dir="ltr">{}</span>', rich(own), second)


@require_safe
def worksheet(request: HttpRequest, lesson_slug: str) -> HttpResponse:
    """Show a lesson's sheet. `?answers` gives the teacher's copy, and `?english` adds English."""
    lesson = lesson_or_404(lesson_slug)
    if not table_tasks(lesson):
        raise Http404
    has_answers, shows = "answers" in request.GET, taught_by(lesson)
    writer = Writer("english" in request.GET and translation.get_language() != "en")
    context = {
        "lesson": lesson,
        "number": number_of(lesson),
        "has_answers": has_answers,
        "with_english": writer.with_english,
        "heading": writer.sentences(lambda: [lesson.title])[0],
        "labels": dict(zip(LABELS, writer.sentences(LABELS.values), strict=True)),
        "idea": writer.sentences(lambda: lesson.recap),
        "example": _example(lesson, writer),
        "tasks": [_task(task, shows, writer, has_answers) for task in table_tasks(lesson)],
    }
    return render(request, "teaching/worksheet.html", context)


def _example(lesson: Lesson, writer: Writer) -> dict[str, Any] | None:
    """Return the first move of the lesson's worked example, if any, with its cards picked."""
    steps = (step for page in example_pages(lesson.example) for step in page.played)
    step = next((each for each in steps if each.seat == 0 and not each.before.bidding), None)
    if step is None:
        return None
    picked, shows = Feedback(selection=Selection.of(step.move)), taught_by(lesson)
    return {
        "table": Table(view_of(step.before, 0), picked, shows=shows),
        "told": writer.sentences(lambda: [describe(step, 0, with_points=Shows.POINTS in shows)]),
    }


def _task(exercise: Exercise, shows: Shows, writer: Writer, has_answers: bool) -> dict[str, Any]:
    """Return one task's part of the sheet's context."""

    def table() -> Table:
        return scene_at(exercise, Bookmark()).table(Feedback(), shows, moved=False)

    def quiz() -> Quiz | None:
        return exercise.quiz() if isinstance(exercise, Question | Inference) else None

    def story() -> Iterator[str]:
        return (describe(step, exercise.seat) for step in exercise.told.steps)

    def choices() -> Iterable[str]:
        asked = quiz()
        return asked.choices.values() if isinstance(asked, Choose) else ()

    turns = exercise.turns if isinstance(exercise, Task) else 1
    pencil_label = _("Your answer") if quiz() else _("Your moves") if turns > 1 else _("Your move")
    part = {
        "slug": exercise.slug,
        "table": table(),
        "quiz": quiz(),
        "story": writer.sentences(story),
        "prompt": writer.sentences(lambda: [exercise.on_paper or exercise.prompt])[0],
        "numbers": writer.items(lambda: numbers_of(table(), quiz())),
        "layout": writer.items(
            lambda: [*layout_of(table(), quiz()), *floor_after_the_bid(exercise)]
        ),
        "choices": writer.sentences(choices),
        "lines": 0 if isinstance(quiz(), Choose | TapCards) else turns,
        "pencil_label": writer.sentences(lambda: [pencil_label])[0],
    }
    return part | _answers(exercise, writer) if has_answers else part


def _answers(exercise: Exercise, writer: Writer) -> dict[str, Any]:
    """Return what the teacher's copy adds to a task."""
    mistake = {"mistake": writer.sentences(lambda: [exercise.trap.note] if exercise.trap else [])}
    if isinstance(exercise, Question | Inference):
        return mistake | {
            "answers": writer.sentences(
                lambda: [in_words(exercise.quiz(), exercise.quiz().answer)]
            ),
            "reasons": writer.sentences(lambda: [exercise.quiz().working, exercise.why]),
        }
    assert isinstance(exercise, Task)
    runs = right_runs(exercise)
    has_replies = not exercise.open_hand and any(len(run.steps) > 1 for run in runs)
    return mistake | {
        "answers": writer.sentences(lambda: map(tell_run, runs)),
        "reasons": writer.sentences(lambda: reasons_for(exercise, runs)),
        "hands": has_replies and writer.items(lambda: hidden_hands(exercise.start, exercise.seat)),
    }
