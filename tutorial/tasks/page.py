"""The page of one exercise, for a lesson or a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.rules import PUNJABI
from game.players.guests import known_player, player_for
from game.players.house_rules import own_rules
from game.table.form import Selection
from game.table.hints import HINT_STEPS
from game.table.intent import Objection, unreadable
from game.table.pages import lab_address, show
from game.table.table import EVERYTHING, Button, Line, Shows, Table
from tutorial.tasks.models import save_solved
from tutorial.tasks.own_rules import allowed_at_home, note_on, settings_at_odds
from tutorial.tasks.place import Place
from tutorial.tasks.question_scene import QuestionScene
from tutorial.tasks.scene import Scene
from tutorial.tasks.task import Exercise, Question, Task
from tutorial.tasks.task_scene import TaskScene


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What surrounds an exercise."""

    key: str  # what its progress is saved under
    template: str
    context: Callable[[], dict[str, Any]]  # called after any progress has been saved
    onward: Button
    shows: Shows = EVERYTHING
    watch: Callable[[Scene, Objection | None], None] | None = None  # told of each press


def exercise_page(request: HttpRequest, exercise: Exercise, frame: Frame) -> HttpResponse:
    posted = request.method == "POST"
    objection = None
    try:
        scene = _scene(exercise, Place.read(request.POST if posted else request.GET))
    except ValueError:
        scene = _scene(exercise, Place())
        objection = Objection(
            Line(_("Those moves do not fit this task, so it starts again."), "bad")
        )
    if "lab" in request.GET:  # a redirect, so that the page itself names no hidden card
        return redirect(lab_address(scene.position if scene.outcome == "open" else exercise.start))
    if posted and not objection:
        outcome = _submit(request, scene, frame.shows)
        if isinstance(outcome, Objection):
            objection = outcome
        else:
            scene = _scene(exercise, outcome)
            if scene.outcome == "met":
                save_solved(player_for(request), frame.key, star=not outcome.helped)
        if frame.watch:
            frame.watch(scene, objection)
    context = scene.context(frame.shows)
    _finish_table(context["table"], request, scene, frame, objection)
    context |= frame.context() | {"outcome": scene.outcome, "typed": request.POST.get("number", "")}
    context |= {"hints_taken": scene.place.hint}
    context |= _own_rules(request, exercise, scene, context["table"], objection)
    address = scene.place.address(request.path)
    context["lab"] = f"{address}{'&' if scene.place.fields else '?'}lab"
    return show(request, frame.template, context, address=address, moved=posted and not objection)


def _own_rules(
    request: HttpRequest,
    exercise: Exercise,
    scene: Scene,
    table: Table,
    objection: Objection | None,
) -> dict[str, Any]:
    """While the table is in use there is room only for a flag. Afterwards it is spelt out."""
    # Someone who has chosen no rules knows those of the lessons.
    usual = None if exercise.start.rules.preset == PUNJABI.preset else PUNJABI
    own = own_rules(known_player(request)) or usual
    at_odds = settings_at_odds(exercise.start, own)
    if objection:
        table.lines += allowed_at_home(scene.position, objection.move, own)
    elif at_odds and scene.outcome == "met":
        table.lines.append(note_on(at_odds))
    return {"at_odds": at_odds if scene.outcome == "open" else []}


def _scene(exercise: Exercise, place: Place) -> Scene:
    if isinstance(exercise, Question):
        return QuestionScene(exercise, place)
    assert isinstance(exercise, Task)
    return TaskScene(exercise, place)


def _submit(request: HttpRequest, scene: Scene, shows: Shows) -> Place | Objection:
    if scene.outcome != "open":
        return unreadable()
    if request.POST.get("action") == "hint":
        return scene.place.with_hint()
    return scene.submit(request.POST, shows)


def _finish_table(
    table: Table, request: HttpRequest, scene: Scene, frame: Frame, objection: Objection | None
) -> None:
    table.state = scene.place.fields
    asked_for_hint = request.POST.get("action") == "hint"
    if objection or asked_for_hint or request.method != "POST":
        table.flights = ()
    if asked_for_hint and scene.place.hint < HINT_STEPS:
        table.selection = Selection.kept_from(request.POST)
    if objection:
        table.lines = [line for line in table.lines if line.tone != "hint"]
        table.add_objection(objection.line, objection.selection, objection.marked)
    if scene.outcome == "met":
        table.buttons = [Button(_("Do it again"), href=request.path, quiet=True), frame.onward]
    elif scene.outcome == "missed":
        again = Place(helped=scene.place.helped).address(request.path)
        skip = [replace(frame.onward, quiet=True)] if frame.onward.action else []
        table.buttons = [*skip, Button(_("Try again"), href=again, in_place=True)]
