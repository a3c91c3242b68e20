"""The views for the lab's main page and its position editor."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine import (
    NotationError,
    Refusal,
    legal_moves,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.cards import Cards
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.notation.errors import Fault
from game.engine.notation.positions import read_unchecked
from game.engine.position import Position
from game.engine.rules import PUNJABI
from game.jobs.client import NotReadyError, polled_for_jobs
from game.lab import draft, rulings
from game.lab.editor import Editor
from game.lab.made_up import InventedCards
from game.lab.spares import with_spares
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.play.stored.actions import start_one_deal
from game.players.guests import get_or_create_player
from game.players.house_rules import name_for, own_rules, rule_choices
from game.players.requests import Request
from game.players.sharing import for_another_device, without_language_prefix
from game.table.commands import LONGEST_PRESS, Do, PlayAgainst, Press, read_press, request_data
from game.table.feedback import Feedback, Line, say
from game.table.intent import try_move
from game.table.pages import go_to, lab_address, require_get_or_post, show
from game.table.sheet import Sheet
from game.wording.advice import instruct
from game.wording.notation import explain_error

MOVES_PER_PAGE = 100  # a position can have 10,000 legal moves


@require_get_or_post
@polled_for_jobs
def lab(request: Request) -> HttpResponse:
    """Show a position with its legal moves, and a ruling or hint if one was asked for.

    Show the editor instead if the position is missing or invalid. A POST can also start a game
    against a bot from the position.
    """
    form, press = request_data(request), read_press(request)
    text = form.get("position", "")
    if not text.strip():
        return _editor_page(request, Editor(_blank(request)))
    try:
        position, spare = _read(text)
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    match press.command:
        case PlayAgainst(level) if press.posted and level in OPPONENTS and not position.over:
            return _play_on(request, position, level)
    made_up = InventedCards(spare) if spare else InventedCards.read(form)
    context: dict[str, Any] = {}
    typed = request.GET.get("move", "").strip()
    try:
        asked = _move_or_feedback(request, press, position, typed)
    except NotationError as error:
        asked = Feedback()
        context |= {"problem": explain_error(error), "typed_move": typed}
    except NotReadyError as error:
        asked = Feedback(selection=press.picked)
        context |= {"job": error.job, "job_is_answer": True}
    if isinstance(asked, Feedback):
        feedback, shared = asked, made_up.address(position)
        # The URL repeats the request, so that changing language shows the same feedback.
        again = {"move": context.get("typed_move"), "tried": form.get("tried", "")[:LONGEST_PRESS]}
        address = made_up.address(position, **again | press.for_address)
    else:
        feedback = rulings.ruling(position, asked, made_up)
        context |= {
            "alternatives": rulings.alternatives(position, asked, made_up),
            "tried": write_move(asked),
            "ruling": feedback.lines[0].text,
        }
        address = shared = made_up.address(position, move=write_move(asked))
    # List the moves last, so that a request over the player's limit for hints costs almost nothing.
    context |= _context(request, position, made_up)
    context |= for_another_device(request, without_language_prefix(shared))
    context["table"] = rulings.table_for(position, feedback, made_up)
    return show(
        request, "lab/lab.html", context, address=address, moved=press.posted and "tried" in context
    )


@require_safe
def set_up(request: Request) -> HttpResponse:
    """Show the position editor, or redirect to the lab once the position is opened."""
    text = request.GET.get("position", "")
    try:
        editor = Editor.read(text) if text else Editor(_blank(request))
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    if opened := editor.press(request.GET):
        position, spare = opened
        return go_to(request, InventedCards(spare).address(position))
    # After an error, keep the request's own URL, because only that reproduces the page.
    address = lab_address(
        editor.position, "lab-set-up", deal="on" if editor.deals_spares else "off"
    )
    return _editor_page(request, editor, None if editor.problem else address)


def _read(text: str) -> tuple[Position, Cards]:
    """Parse a position, and return it with any spare cards that uneven hands needed.

    Raises NotationError if it is invalid in another way.
    """
    try:
        return read_position(text), ()
    except NotationError as error:
        if error.code is not Fault.SEAT_RUNS_OUT:
            raise
    return with_spares(read_unchecked(text))


def _editor_page(request: Request, editor: Editor, address: str | None = None) -> HttpResponse:
    name = name_for(editor.draft.rules, request.player)
    return show(request, "lab/set_up.html", {"editor": editor, "rules_name": name}, address=address)


def _blank(request: Request) -> Position:
    return draft.blank(own_rules(request.player) or PUNJABI)


def _play_on(request: Request, position: Position, bot: str) -> HttpResponse:
    """Start a one-deal game against a bot from this position, and redirect to it."""
    start = rulings.playable(position)
    baazi = start_one_deal(get_or_create_player(request), bot, Baazi.Purpose.LAB, start, start.turn)
    return go_to(request, baazi.get_absolute_url())


def _move_or_feedback(
    request: Request, press: Press, position: Position, typed: str
) -> Move | Feedback:
    """Return the move that the request asks for a ruling on, or else the feedback to show.

    Raises NotationError if a typed move is malformed, and NotReadyError if a hint is not ready.
    """
    asks_coach = press.command is Do.HINT and not position.over
    if asks_coach and (player := get_or_create_player(request) if press.posted else request.player):
        named = request_data(request).get("tried")
        tried = _legal_move(position, named or "")
        back = InventedCards.read(request_data(request)).address(
            position, action=Do.HINT, tried=tried and named
        )
        return rulings.coach(player, position, back, tried)
    if press.posted or ("action" in press.fields and not asks_coach):
        outcome = try_move(position, press.command)
        return outcome.refused or outcome if isinstance(outcome, Feedback) else outcome.move
    if typed:
        return read_move(typed)
    return say(*_notes(request.GET, position), rulings.prompt(position))


def _legal_move(position: Position, text: str) -> Move | None:
    """Return the move that the text names, completed, or None if it is malformed or illegal."""
    try:
        verdict = judge(position, read_move(text))
    except NotationError:
        return None
    return None if isinstance(verdict, Refusal) else verdict


def _notes(form: QueryDict, position: Position) -> list[Line]:
    """Return the notes that the URL's `helped` and `turned` flags ask for."""
    notes = {
        "helped": _("Looking at a task here counts as taking a hint."),
        "turned": _("The turn has changed: you now have the next player's cards."),
    }
    return [
        Line(note, "aside") for flag, note in notes.items() if flag in form and not position.over
    ]


def _context(request: Request, position: Position, made_up: InventedCards) -> dict[str, Any]:
    text = write_position(position)
    moves = Paginator(legal_moves(position), MOVES_PER_PAGE).get_page(request.GET.get("page"))
    return {
        "text": text,
        "laid_out": rulings.preview_text(position),
        "sheet": position.over and Sheet.of(rulings.playable(position), position.turn),
        "moves": moves,
        "told": [(instruct(position, move), write_move(move)) for move in moves],
        "address": made_up.address(position),
        "rules_name": name_for(position.rules, request.player),
        "set_up": lab_address(position, "lab-set-up"),
        "opponents": OPPONENTS,
        "rule_choices": [
            (
                choice.name,
                made_up.address(replace(position, rules=choice.rules)),
                choice.rules.settings == position.rules.settings,
            )
            for choice in rule_choices(request.player).values()
        ],
    }
