"""The views for the lab's main page and its position editor."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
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
from game.lab.board import OPPOSITE, Board
from game.lab.coaching import Opinion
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
from game.table.commands import Do, MakeMove, PlayAgainst, Press, read_press, request_data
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
    """Show the analysis board, with a ruling or the coach's opinion if one was asked for.

    Show the editor instead if the position is missing or invalid. A POST can also start a game
    against a bot from the position.
    """
    form, press = request_data(request), read_press(request)
    text = form.get("position", "")
    if not text.strip():
        return _editor_page(request, Editor(_blank(request)))
    try:
        start, spare = _read(text)
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    try:
        board = Board.read(start, InventedCards(spare) if spare else InventedCards.read(form), form)
    except ValueError:
        cause = _("Part of this link is missing or changed, so its moves cannot be played.")
        context = {"title": _("This link no longer works"), "cause": cause}
        return render(request, "error.html", context, status=400)
    is_open = not board.position.over
    match press.command:
        case PlayAgainst(level) if press.posted and level in OPPONENTS and is_open:
            return _play_on(request, board, level)
        case Do.HINT | Do.SHOW_ME if is_open and (press.posted or request.player):
            return _ask_the_coach(request, board.for_the_mover(), press)
    return _rule_on_a_move(request, board, press)


@require_safe
def two_lines(request: Request) -> HttpResponse:
    """Redirect a shared link that names a `better` and a `worse` line to the board."""
    given = request.GET
    line = "better" if given.get("line") == "better" else "worse"
    fields = {
        "position": given.get("position"),
        "moves": given.get(line),
        "other": given.get(OPPOSITE[line]),
        "line": line,
        "at": given.get("at", "1"),
        "guessed": given.get("imagined"),
        "back": given.get("back"),
    }
    query = urlencode({name: value for name, value in fields.items() if value})
    return redirect(f"{reverse('lab')}?{query}")


def _rule_on_a_move(request: Request, board: Board, press: Press) -> HttpResponse:
    """Show the ruling on the move that was picked or typed, or else just the board."""
    typed = request.GET.get("move", "").strip()
    if not typed and not press.posted and not isinstance(press.command, MakeMove):
        told = say(*_notes(request.GET, board.position), *rulings.story(board))
        return _show(request, board, told, board.address())
    board = board.for_the_mover()
    if press.posted or not typed:
        outcome = try_move(board.position, press.command)
        asked = outcome.refused or outcome if isinstance(outcome, Feedback) else outcome.move
    else:
        try:
            asked = read_move(typed)
        except NotationError as error:
            problem = {"problem": explain_error(error), "typed_move": typed}
            return _show(request, board, Feedback(), board.address(move=typed), problem)
    if isinstance(asked, Feedback):
        return _show(request, board, asked, board.address(**press.for_address))
    feedback = rulings.ruling(board, asked)
    context = {
        "alternatives": rulings.alternatives(board.position, asked, board.made_up),
        "tried": write_move(asked),
        "ruling": feedback.lines[0].text,
    }
    return _show(request, board, feedback, board.address(move=write_move(asked)), context)


def _ask_the_coach(request: Request, board: Board, press: Press) -> HttpResponse:
    """Show the coach's opinion or, for "Show me", go to the board with its two lines."""
    tried = _legal_move(board.position, request_data(request).get("tried", ""))
    opinion = Opinion(get_or_create_player(request), board, tried or board.next_move)
    address = board.address(action=press.command, tried=tried and write_move(tried))
    try:
        if press.command is Do.SHOW_ME:
            return go_to(request, opinion.lines_address())
        return _show(request, board, opinion.feedback(), address)
    except NotReadyError as error:
        waiting = {"job": error.job, "job_is_answer": True, "poll_address": address}
        # With "Show me" in the address bar, going Back would only redirect again.
        here = board.address() if press.command is Do.SHOW_ME else address
        return _show(request, board, Feedback(selection=press.picked), here, waiting)


def _show(
    request: Request,
    board: Board,
    feedback: Feedback,
    address: str,
    more: Mapping[str, object] | None = None,
) -> HttpResponse:
    context = _context(request, board) | dict(more or {})
    shared = replace(board, back="").address(move=context.get("tried"))
    context |= for_another_device(request, without_language_prefix(shared))
    context["table"] = rulings.table_for(board, feedback, stepped="stepped" in request.GET)
    moved = request.method == "POST" and "tried" in context
    return show(request, "lab/lab.html", context, address=address, moved=moved)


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


def _play_on(request: Request, board: Board, bot: str) -> HttpResponse:
    """Start a one-deal game against a bot from the board's position, and redirect to it."""
    start, moves = (
        rulings.playable(board.deal.start),
        [write_move(s.move) for s in board.played.steps],
    )
    player = get_or_create_player(request)
    baazi = start_one_deal(player, bot, Baazi.Purpose.LAB, start, board.seat, moves)
    return go_to(request, baazi.get_absolute_url())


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


def _context(request: Request, board: Board) -> dict[str, Any]:
    position, made_up = board.position, board.made_up
    earlier, later = (board.step_to(board.at + change) for change in (-1, 1))
    moves = Paginator(legal_moves(position), MOVES_PER_PAGE).get_page(request.GET.get("page"))
    return {
        "board": board,
        "earlier": earlier and earlier.address(),
        "later": later and later.address(stepped=1),
        "has_score_parts": True,
        "text": write_position(position),
        "laid_out": rulings.preview_text(position),
        "sheet": position.over and Sheet.of(rulings.playable(position), board.seat),
        "moves": moves,
        "told": [(instruct(position, move), write_move(move)) for move in moves],
        "address": board.address(),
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
