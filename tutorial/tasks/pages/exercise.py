"""The page of one exercise, for a lesson or a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.rules import Setting
from game.players.guests import get_or_create_player
from game.players.models import Player
from game.players.requests import Request
from game.table.commands import Do, Press, form_in
from game.table.feedback import Button, Feedback, Line, offer, refuse, say
from game.table.intent import unreadable
from game.table.moments import Moment
from game.table.pages import lab_address, show
from game.table.table import EVERYTHING, Shows
from tutorial.tasks.content.task import Exercise, Inference, Question, Task
from tutorial.tasks.judging.other_rules import settings_that_matter
from tutorial.tasks.models import save_solved
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.help_taken import had_help, note_help
from tutorial.tasks.pages.own_rules import KnownRules, state_the_scoring
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.scene import Scene
from tutorial.tasks.pages.story import looking_back, story_table
from tutorial.tasks.pages.task_scene import TaskScene

MOST_RULES_IN_A_NOTE = 4


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What surrounds an exercise."""

    key: str  # what its progress is saved under
    template: str
    context: Callable[[], dict[str, Any]]  # called after any progress has been saved
    onward: Button
    shows: Shows = EVERYTHING
    # Told of each press, with any refusal. It answers whether that moved the learner's rating.
    watch: Callable[[Scene, Feedback], bool] | None = None
    moment: Callable[[], Moment | None] = lambda: None  # asked once it has just been solved
    flags_rules: bool = True  # says where the learner's own rules differ, before they matter
    strict: bool = False  # a wrong answer loses the star, as a hint does, with no second go
    save: Callable[[Player, str, bool], None] = (
        save_solved  # with its key, and whether it is a star
    )


def exercise_page(request: Request, exercise: Exercise, frame: Frame, press: Press) -> HttpResponse:
    scene, refusal = _scene_in(form_in(request), exercise)
    if "lab" in request.GET:
        return _to_the_lab(request, exercise, scene, frame)
    if "lines" in request.GET and isinstance(scene, TaskScene) and scene.outcome == "missed":
        return _to_the_lines(request, scene, frame)
    if exercise.story and not (scene.bookmark.watched or press.posted or refusal):
        table = story_table(request, exercise, scene.bookmark, frame.shows)
        return show(request, frame.template, frame.context() | {"table": table})
    note = Feedback()
    if scene.outcome == "open" and not scene.bookmark.helped and had_help(request, frame.key):
        scene = _scene(exercise, replace(scene.bookmark, helped=1))
        note = say(
            Line(
                _("You have had help with this task, so this try counts as done with help."),
                "aside",
            )
        )
    if press.posted and not refusal:
        scene, refusal = _obey(request, press, exercise, scene, frame)
    elif "action" in press.fields and not refusal:  # a refusal, shown again
        outcome = _submit(press, scene, frame.shows)
        refusal = outcome if isinstance(outcome, Feedback) else refusal
    known = KnownRules.of(request.player).beside(exercise.start.rules)
    at_odds = _at_odds(exercise, scene, known) if frame.flags_rules else ()
    feedback = scene.feedback(frame.shows)
    if isinstance(scene, QuestionScene) and scene.outcome == "open":
        feedback += say(*state_the_scoring(exercise.start.rules, at_odds))
    feedback += (refusal or _hint(scene, press)) + note
    # While the table is in use, or if there are many differences, there is only a flag.
    noted = scene.outcome == "met" and 0 < len(at_odds) <= MOST_RULES_IN_A_NOTE
    if refusal:
        feedback += say(*known.allowing(scene.position, refusal.refused))
    elif noted:
        feedback += say(known.note_on(at_odds))
    if frame.strict and scene.outcome == "met" and scene.bookmark.helped:
        feedback += say(Line(_("It counts as a miss: you had a wrong answer or help."), "aside"))
    feedback += _ways_on(request.path, scene, frame)
    moved = press.posted and not refusal
    if moved and scene.outcome == "met":
        feedback += Feedback(moment=frame.moment())
    context: dict[str, Any] = {
        "table": scene.table(feedback, frame.shows, moved=moved and press.command is not Do.HINT),
        "outcome": scene.outcome,
        "typed": press.typed,
        "bookmark": scene.bookmark,
        "hints_taken": scene.bookmark.hint,
        "at_odds": () if noted else at_odds,
        "known_rules": known,
        "lab": scene.bookmark.address(request.path, lab=""),
        "lines": scene.bookmark.address(request.path, lines=""),
    }
    if scene.outcome == "open":
        context |= looking_back(request.path, exercise, scene.bookmark)
    address = scene.bookmark.address(request.path, **(press.for_address if refusal else {}))
    response = show(
        request,
        frame.template,
        scene.context | frame.context() | context,
        address=address,
        moved=moved,
    )
    if scene.bookmark.helped and (press.posted or scene.outcome == "open"):
        note_help(request, response, frame.key, helped=frame.strict or scene.outcome != "met")
    return response


def _at_odds(exercise: Exercise, scene: Scene, known: KnownRules) -> tuple[Setting, ...]:
    if known.rules is None:
        return ()
    moves = scene.bookmark.played() if isinstance(scene, TaskScene) else ()
    last_turn = moves if scene.outcome == "open" else moves[:-1]
    return settings_that_matter(exercise, known.rules, last_turn)


def _scene_in(form: QueryDict, exercise: Exercise) -> tuple[Scene, Feedback]:
    try:
        return _scene(exercise, Bookmark.read(form)), Feedback()
    except ValueError:
        refusal = refuse(_("Those moves do not fit this task, so it starts again."))
        return _scene(exercise, Bookmark()), refusal


def _to_the_lab(request: Request, exercise: Exercise, scene: Scene, frame: Frame) -> HttpResponse:
    """Open the lab by a redirect, so that the page itself names no hidden card."""
    position = scene.position if scene.outcome == "open" else exercise.start
    helped = scene.outcome != "met"
    response = redirect(lab_address(position, helped=int(helped)))
    note_help(request, response, frame.key, helped=helped)
    return response


def _to_the_lines(request: Request, scene: TaskScene, frame: Frame) -> HttpResponse:
    again = Bookmark(via=scene.bookmark.via, helped=1).address(request.path)
    response = redirect(scene.beside_the_solution(again).address("better"))
    note_help(request, response, frame.key, helped=True)
    return response


def _obey(
    request: Request, press: Press, exercise: Exercise, scene: Scene, frame: Frame
) -> tuple[Scene, Feedback]:
    outcome = _submit(press, scene, frame.shows)
    refusal = outcome if isinstance(outcome, Feedback) else Feedback()
    if isinstance(outcome, Bookmark):
        scene = _scene(exercise, outcome)
        if scene.outcome == "met":
            frame.save(get_or_create_player(request), frame.key, not outcome.helped)
    if frame.strict and (refusal.refuses_an_answer or scene.outcome == "missed"):
        scene = _scene(exercise, replace(scene.bookmark, helped=1))
    if frame.watch and frame.watch(scene, refusal):
        scene = _scene(exercise, replace(scene.bookmark, rated=1))
    return scene, refusal


def _scene(exercise: Exercise, bookmark: Bookmark) -> Scene:
    if isinstance(exercise, Question | Inference):
        return QuestionScene(exercise, bookmark)
    assert isinstance(exercise, Task)
    return TaskScene(exercise, bookmark)


def _submit(press: Press, scene: Scene, shows: Shows) -> Bookmark | Feedback:
    if scene.outcome != "open":
        return unreadable()
    return scene.bookmark.with_hint() if press.command is Do.HINT else scene.submit(press, shows)


def _hint(scene: Scene, press: Press) -> Feedback:
    if scene.outcome != "open" or not scene.bookmark.hint:
        return Feedback()
    return Feedback(selection=press.picked) + scene.hint()


def _ways_on(path: str, scene: Scene, frame: Frame) -> Feedback:
    was = scene.bookmark
    fresh = Bookmark(via=was.via)
    if scene.outcome == "met":
        once_more = Button(_("Do it again"), href=fresh.address(path), quiet=True)
        return offer(frame.onward) if frame.strict else offer(once_more, frame.onward)
    if scene.outcome == "missed":
        again = replace(fresh, helped=was.helped, watched=was.watched).address(path)
        skip = [replace(frame.onward, quiet=True)] if frame.onward.action else []
        return offer(*skip, Button(_("Try again"), href=again, in_place=True))
    return Feedback()
