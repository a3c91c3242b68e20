"""The page of one exercise, for a lesson or a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.players.guests import known_player, player_for
from game.players.house_rules import own_rules
from game.table.form import Selection, press_in
from game.table.hints import HINT_STEPS
from game.table.intent import Objection, unreadable
from game.table.pages import lab_address, show
from game.table.table import EVERYTHING, Button, Line, Shows, Table
from tutorial.tasks.content.task import Exercise, Question, Task
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.help_taken import had_help, note_help
from tutorial.tasks.pages.own_rules import KnownRules
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.scene import Scene
from tutorial.tasks.pages.task_scene import TaskScene


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What surrounds an exercise."""

    key: str  # what its progress is saved under
    template: str
    context: Callable[[], dict[str, Any]]  # called after any progress has been saved
    onward: Button
    shows: Shows = EVERYTHING
    # Told of each press. It answers whether that moved the learner's rating.
    watch: Callable[[Scene, Objection | None], bool] | None = None


def exercise_page(request: HttpRequest, exercise: Exercise, frame: Frame) -> HttpResponse:
    posted = request.method == "POST"
    form = request.POST if posted else request.GET
    scene, objection = _scene_in(form, exercise)
    if "lab" in request.GET:
        return _to_the_lab(request, exercise, scene, frame)
    notes = []
    if scene.outcome == "open" and not scene.bookmark.helped and had_help(request, frame.key):
        scene = _scene(exercise, replace(scene.bookmark, helped=1))
        notes = [Line(_("You have had help with this one, so this try counts as helped."), "aside")]
    if posted and not objection:
        scene, objection = _press(request, exercise, scene, frame)
    elif "action" in form and not objection:  # a refusal, shown again
        outcome = _submit(form, scene, frame.shows)
        objection = outcome if isinstance(outcome, Objection) else None
    context = scene.context(frame.shows)
    _finish_table(context["table"], request, scene, frame, objection)
    context["table"].lines += notes
    context |= frame.context() | {"outcome": scene.outcome, "typed": form.get("number", "")}
    context |= {"bookmark": scene.bookmark, "hints_taken": scene.bookmark.hint}
    context |= _other_rules(request, exercise, scene, context["table"], objection)
    context["lab"] = scene.bookmark.address(request.path, lab="")
    address = scene.bookmark.address(request.path, **(press_in(form) if objection else {}))
    moved = posted and not objection
    response = show(request, frame.template, context, address=address, moved=moved)
    if scene.bookmark.helped and (posted or scene.outcome == "open"):
        note_help(request, response, frame.key, helped=scene.outcome != "met")
    return response


def _scene_in(form: QueryDict, exercise: Exercise) -> tuple[Scene, Objection | None]:
    try:
        return _scene(exercise, Bookmark.read(form)), None
    except ValueError:
        line = Line(_("Those moves do not fit this task, so it starts again."), "bad")
        return _scene(exercise, Bookmark()), Objection(line)


def _to_the_lab(
    request: HttpRequest, exercise: Exercise, scene: Scene, frame: Frame
) -> HttpResponse:
    """By a redirect, so that the page itself names no hidden card. The lab shows them all."""
    position = scene.position if scene.outcome == "open" else exercise.start
    helped = scene.outcome != "met"
    response = redirect(lab_address(position, helped=int(helped)))
    note_help(request, response, frame.key, helped=helped)
    return response


def _press(
    request: HttpRequest, exercise: Exercise, scene: Scene, frame: Frame
) -> tuple[Scene, Objection | None]:
    outcome = _submit(request.POST, scene, frame.shows)
    objection = outcome if isinstance(outcome, Objection) else None
    if isinstance(outcome, Bookmark):
        scene = _scene(exercise, outcome)
        if scene.outcome == "met":
            save_solved(player_for(request), frame.key, star=not outcome.helped)
    if frame.watch and frame.watch(scene, objection):
        scene = _scene(exercise, replace(scene.bookmark, rated=1))
    return scene, objection


def _other_rules(
    request: HttpRequest,
    exercise: Exercise,
    scene: Scene,
    table: Table,
    objection: Objection | None,
) -> dict[str, Any]:
    """While the table is in use there is room only for a flag. Afterwards it is spelt out."""
    known = KnownRules.beside(exercise.start.rules, own_rules(known_player(request)))
    at_odds = known.at_odds_with(exercise.start)
    if objection:
        table.lines += known.allowing(scene.position, objection.move)
    elif at_odds and scene.outcome == "met":
        table.lines.append(known.note_on(at_odds))
    return {"at_odds": at_odds if scene.outcome == "open" else [], "known_rules": known}


def _scene(exercise: Exercise, bookmark: Bookmark) -> Scene:
    if isinstance(exercise, Question):
        return QuestionScene(exercise, bookmark)
    assert isinstance(exercise, Task)
    return TaskScene(exercise, bookmark)


def _submit(form: QueryDict, scene: Scene, shows: Shows) -> Bookmark | Objection:
    if scene.outcome != "open":
        return unreadable()
    if form.get("action") == "hint":
        return scene.bookmark.with_hint()
    return scene.submit(form, shows)


def _finish_table(
    table: Table, request: HttpRequest, scene: Scene, frame: Frame, objection: Objection | None
) -> None:
    table.state = scene.bookmark.fields
    asked_for_hint = request.POST.get("action") == "hint"
    if objection or asked_for_hint or request.method != "POST":
        table.flights = ()
    if asked_for_hint and scene.bookmark.hint < HINT_STEPS:
        table.selection = Selection.kept_from(request.POST)
    if objection:
        table.lines = [line for line in table.lines if line.tone != "hint"]
        table.add_objection(objection.line, objection.selection, objection.marked)
    if scene.outcome == "met":
        again = Bookmark(via=scene.bookmark.via).address(request.path)
        table.buttons = [Button(_("Do it again"), href=again, quiet=True), frame.onward]
    elif scene.outcome == "missed":
        again = Bookmark(helped=scene.bookmark.helped, via=scene.bookmark.via).address(request.path)
        skip = [replace(frame.onward, quiet=True)] if frame.onward.action else []
        table.buttons = [*skip, Button(_("Try again"), href=again, in_place=True)]
