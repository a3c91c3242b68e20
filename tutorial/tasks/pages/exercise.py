"""The page of one exercise. A view calls `step_for`, saves what it needs, and calls `show_step`."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.engine.rules import Setting
from game.players.guests import get_or_create_player
from game.players.requests import Request
from game.table.commands import Do, read_press, request_data
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.moments import Moment, days_in_a_row
from game.table.pages import lab_address, lines_address, show
from game.table.table import Shows
from tutorial.tasks.content.task import Exercise
from tutorial.tasks.judging.other_rules import settings_that_matter
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.help_taken import had_help, note_help
from tutorial.tasks.pages.own_rules import KnownRules, state_the_scoring
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.step import Result, step
from tutorial.tasks.pages.story import story_context, story_table
from tutorial.tasks.pages.task_scene import TaskScene
from tutorial.tasks.signals import exercise_judged
from tutorial.tasks.streak import count_today

MOST_RULES_IN_A_NOTE = 4


def step_for(
    request: Request, exercise: Exercise, key: str, shows: Shows, *, strict: bool = False
) -> Result:
    """Apply the request's button press to the exercise, and return the result.

    `key` is what the exercise is saved under. `step` explains `strict`. Solving it counts towards
    the streak.
    """
    try:
        bookmark = Bookmark.read(request_data(request))
    except ValueError:
        bookmark = None
    helped = had_help(request, key)
    result = step(exercise, bookmark, read_press(request), shows, had_help=helped, strict=strict)
    if result.judged and request.player:
        exercise_judged.send(Exercise, player=request.player, key=key, result=result)
    if result.solved:
        return replace(result, streak=count_today(get_or_create_player(request)))
    return result


def show_step(
    request: Request,
    result: Result,
    template: str,
    context: dict[str, Any],
    *,
    key: str,
    onward: Button,
    moment: Moment | None = None,
    compares_rules: bool = True,
) -> HttpResponse:
    """Render the result of a step, or redirect to the lab if the URL asks for that.

    `onward` is the button that leads on from the solved exercise, and `moment` is the celebration
    to show. If `compares_rules`, the page says where the learner's own rules would play it
    differently.
    """
    exercise, scene, press = result.exercise, result.scene, result.press
    if to_lab := _redirect_to_lab(request, result, key):
        return to_lab
    if result.watching:
        table = story_table(request, exercise, scene.bookmark, result.shows)
        return show(request, template, context | {"table": table})
    known = KnownRules.of(request.player).beside(exercise.start.rules)
    differing_settings = _differing_rules(result, known) if compares_rules else ()
    # The feedback spells out the differences only once the exercise is solved, and if they are
    # few. Otherwise the page just flags them.
    noted = scene.outcome == "met" and 0 < len(differing_settings) <= MOST_RULES_IN_A_NOTE
    buttons = _closing_buttons(request.path, result, onward)
    feedback = _feedback(result, known, differing_settings, noted) + buttons
    if moment is None and result.streak > 1:
        moment = days_in_a_row(result.streak)
    cards_moved = result.moved and press.command is not Do.HINT
    page = {
        "table": scene.table(feedback + Feedback(moment=moment), result.shows, moved=cards_moved),
        "outcome": scene.outcome,
        "typed": press.typed,
        "bookmark": scene.bookmark,
        "hints_taken": scene.bookmark.hint,
        "differing_settings": () if noted else differing_settings,
        "known_rules": known,
        "lab": scene.bookmark.address(request.path, lab=""),
        "lines": scene.bookmark.address(request.path, lines=""),
    }
    if scene.outcome == "open":
        page |= story_context(request.path, exercise, scene.bookmark)
    address = scene.bookmark.address(request.path, **(press.for_address if result.refusal else {}))
    context = scene.context | context | page
    response = show(request, template, context, address=address, moved=result.moved)
    if scene.bookmark.helped and (press.posted or scene.outcome == "open"):
        note_help(request, response, key, helped=result.strict or scene.outcome != "met")
    return response


def _redirect_to_lab(request: Request, result: Result, key: str) -> HttpResponse | None:
    """Return a redirect to the lab if the URL has `?lab` or `?lines`, or else None.

    `?lines` compares a missed task with its solution. The page links here, and not straight to the
    lab, so that its HTML names no hidden card.
    """
    scene = result.scene
    helped = scene.outcome != "met"
    if "lab" in request.GET:
        position = scene.position if scene.outcome == "open" else result.exercise.start
        response = redirect(lab_address(position, helped=int(helped)))
    elif "lines" in request.GET and isinstance(scene, TaskScene) and scene.outcome == "missed":
        again = Bookmark(via=scene.bookmark.via, helped=1).address(request.path)
        response = redirect(lines_address(scene.compare_with_solution(), again))
    else:
        return None
    note_help(request, response, key, helped=helped)
    return response


def _differing_rules(result: Result, known: KnownRules) -> tuple[Setting, ...]:
    """Return the settings of the learner's usual rules that would change this exercise."""
    if known.rules is None:
        return ()
    scene = result.scene
    moves = scene.bookmark.played() if isinstance(scene, TaskScene) else ()
    last_turn = moves if scene.outcome == "open" else moves[:-1]
    return settings_that_matter(result.exercise, known.rules, last_turn)


def _feedback(
    result: Result, known: KnownRules, differing_settings: tuple[Setting, ...], noted: bool
) -> Feedback:
    """Return the prompt or the verdict, then any refusal or hint, and then the notes."""
    scene, is_open = result.scene, result.scene.outcome == "open"
    feedback = scene.feedback(result.shows)
    if isinstance(scene, QuestionScene) and is_open:
        feedback += say(*state_the_scoring(result.exercise.start.rules, differing_settings))
    if result.refusal:
        feedback += result.refusal
    elif is_open and scene.bookmark.hint:
        feedback += Feedback(selection=result.press.picked) + scene.hint()
    if result.helped_earlier:
        sentence = _("You have had help with this task, so this try counts as done with help.")
        feedback += say(Line(sentence, "aside"))
    if result.refusal:
        feedback += say(*known.note_if_allowed(scene.position, result.refusal.refused))
    elif noted:
        feedback += say(known.note_on(differing_settings))
    if result.strict and scene.outcome == "met" and scene.bookmark.helped:
        feedback += say(
            Line(_("It counts as a miss: you gave a wrong answer or had help."), "aside")
        )
    return feedback


def _closing_buttons(path: str, result: Result, onward: Button) -> Feedback:
    """Return the buttons of an exercise that has been solved or missed."""
    was, outcome = result.scene.bookmark, result.scene.outcome
    fresh = Bookmark(via=was.via)
    if outcome == "met":
        once_more = Button(_("Do it again"), href=fresh.address(path), quiet=True)
        return offer(onward) if result.strict else offer(once_more, onward)
    if outcome == "missed":
        again = replace(fresh, helped=was.helped, missed=was.missed, watched=was.watched).address(
            path
        )
        skip = [replace(onward, quiet=True)] if onward.action else []
        return offer(*skip, Button(_("Try again"), href=again, in_place=True))
    return Feedback()
