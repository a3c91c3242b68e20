from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine import (
    NotationError,
    legal_moves,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.cards import Cards
from game.engine.moves import Move
from game.engine.notation.errors import Fault
from game.engine.notation.positions import read_unchecked
from game.engine.position import Position
from game.engine.rules import PUNJABI
from game.lab import bench, draft
from game.lab.editor import Editor
from game.lab.made_up import MadeUp
from game.lab.spares import with_spares
from game.play.actions import start_one_deal
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.players.guests import known_player, player_for
from game.players.house_rules import name_for, own_rules, rule_choices
from game.players.limits import THINKING, spend
from game.players.sharing import for_another_device
from game.table.form import press_in
from game.table.intent import Objection, try_form
from game.table.pages import go_to, lab_address, reads_and_posts, show
from game.table.sheet import Sheet
from game.table.table import Line, Table
from game.wording.advice import instruct
from game.wording.notation import explain_error

MOVES_A_PAGE = 100  # a position can have 5,000


@reads_and_posts
def lab(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    form = request.POST if posted else request.GET
    text = form.get("position", "")
    if not text.strip():
        return _editor_page(request, Editor(_blank(request)))
    try:
        position, spare = _read(text)
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    bot = request.POST.get("action", "").removeprefix("play ")
    if bot in OPPONENTS and not position.over:
        return _play_on(request, position, bot)
    made_up = MadeUp(spare) if spare else MadeUp.read(form)
    table = bench.table_for(position)
    context = _answer(request, table, position, made_up)
    table.lines += made_up.notes(position)
    address = made_up.address(position, move=context.get("tried"))
    context |= _context(request, table, position, made_up)
    context |= for_another_device(request, address)
    if "tried" not in context:  # so that a change of language says the same again
        address = made_up.address(position, move=context.get("typed_move"), **press_in(form))
    return show(
        request, "lab/lab.html", context, address=address, moved=posted and "tried" in context
    )


@require_safe
def set_up(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("position", "")
    try:
        editor = Editor.read(text) if text else Editor(_blank(request))
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    if opened := editor.press(request.GET):
        position, spare = opened
        return go_to(request, MadeUp(spare).address(position))
    # After a slip, the request itself is the address that gives this page again.
    address = lab_address(
        editor.position, "lab-set-up", deal="on" if editor.deals_spares else "off"
    )
    return _editor_page(request, editor, None if editor.problem else address)


def _read(text: str) -> tuple[Position, Cards]:
    """Raises NotationError."""
    try:
        return read_position(text), ()
    except NotationError as error:
        if error.code is not Fault.SEAT_RUNS_OUT:
            raise
    return with_spares(read_unchecked(text))


def _editor_page(request: HttpRequest, editor: Editor, address: str | None = None) -> HttpResponse:
    name = name_for(editor.draft.rules, known_player(request))
    return show(request, "lab/set_up.html", {"editor": editor, "rules_name": name}, address=address)


def _blank(request: HttpRequest) -> Position:
    return draft.blank(own_rules(known_player(request)) or PUNJABI)


def _play_on(request: HttpRequest, position: Position, bot: str) -> HttpResponse:
    start = bench.playable(position)
    baazi = start_one_deal(player_for(request), bot, Baazi.Purpose.LAB, start, start.turn)
    return go_to(request, baazi.get_absolute_url())


def _answer(
    request: HttpRequest, table: Table, position: Position, made_up: MadeUp
) -> dict[str, Any]:
    """Put on the table what was asked for: the coach's move, a ruling, or only an invitation."""
    move, typed = None, request.GET.get("move", "").strip()
    posted = request.method == "POST"
    form = request.POST if posted else request.GET
    asks_coach = form.get("action") == "hint" and not position.over
    if asks_coach and (player := player_for(request) if posted else known_player(request)):
        spend(player, THINKING)
        bench.coach(table, position)
    elif posted or ("action" in form and not asks_coach):
        move = _move_picked(table, position, form)
    elif typed:
        try:
            move = read_move(typed)
        except NotationError as error:
            return {"problem": explain_error(error), "typed_move": typed}
    else:
        table.lines = [*_notes(request.GET, position), bench.invitation(position)]
    if move is None:
        return {}
    return {
        "alternatives": bench.rule_on(table, position, move, made_up),
        "tried": write_move(move),
    }


def _move_picked(table: Table, position: Position, form: QueryDict) -> Move | None:
    outcome = try_form(position, form)
    if isinstance(outcome, Objection) and outcome.move is None:
        table.add_objection(outcome.line, outcome.selection, outcome.marked)
    return outcome.move


def _notes(form: QueryDict, position: Position) -> list[Line]:
    notes = {
        "helped": _("Looking at a task here counts as taking a hint."),
        "turned": _("The table has turned: you now hold the next player's cards."),
    }
    return [
        Line(note, "aside") for flag, note in notes.items() if flag in form and not position.over
    ]


def _context(
    request: HttpRequest, table: Table, position: Position, made_up: MadeUp
) -> dict[str, Any]:
    text = write_position(position)
    table.state = {"position": text, **made_up.fields}
    moves = Paginator(legal_moves(position), MOVES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "table": table,
        "text": text,
        "sheet": position.over and Sheet.of(bench.playable(position), position.turn),
        "moves": moves,
        "told": [(instruct(position, move), write_move(move)) for move in moves],
        "address": made_up.address(position),
        "rules_name": name_for(position.rules, known_player(request)),
        "set_up": lab_address(position, "lab-set-up"),
        "opponents": OPPONENTS,
        "rule_choices": [
            (
                choice.name,
                made_up.address(replace(position, rules=choice.rules)),
                choice.rules.settings == position.rules.settings,
            )
            for choice in rule_choices(known_player(request)).values()
        ],
    }
