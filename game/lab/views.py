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
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import PUNJABI
from game.lab import bench, draft
from game.lab.editor import Editor
from game.play.actions import start_one_deal
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.players.guests import known_player, player_for
from game.players.house_rules import own_rules, rule_choices
from game.players.limits import THINKING, spend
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
    text = (request.POST if posted else request.GET).get("position", "")
    if not text.strip():
        return _editor_page(request, Editor(_blank(request)))
    try:
        position = read_position(text)
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    bot = request.POST.get("action", "").removeprefix("play ")
    if bot in OPPONENTS and not position.over:
        return _play_on(request, position, bot)
    table = bench.table_for(position)
    context = _answer(request, table, position)
    address = lab_address(position, move=context.get("tried"))
    context |= _context(request, table, position) | {"link": request.build_absolute_uri(address)}
    return show(
        request, "lab/lab.html", context, address=address, moved=posted and "tried" in context
    )


@require_safe
def set_up(request: HttpRequest) -> HttpResponse:
    text = request.GET.get("position", "")
    try:
        editor = Editor(draft.read_draft(text) if text else _blank(request))
    except NotationError as error:
        return _editor_page(request, Editor.after_error(text, error, _blank(request)))
    if position := editor.press(request.GET):
        return go_to(request, lab_address(position))
    return _editor_page(request, editor, lab_address(editor.draft, "lab-set-up"))


def _editor_page(request: HttpRequest, editor: Editor, address: str | None = None) -> HttpResponse:
    return show(request, "lab/set_up.html", {"editor": editor}, address=address)


def _blank(request: HttpRequest) -> Position:
    return draft.blank(own_rules(known_player(request)) or PUNJABI)


def _play_on(request: HttpRequest, position: Position, bot: str) -> HttpResponse:
    start = bench.playable(position)
    baazi = start_one_deal(player_for(request), bot, Baazi.Purpose.LAB, start, start.turn)
    return go_to(request, baazi.get_absolute_url())


def _answer(request: HttpRequest, table: Table, position: Position) -> dict[str, Any]:
    """Put on the table what was asked for: the coach's move, a ruling, or only an invitation."""
    move, typed = None, request.GET.get("move", "").strip()
    if request.POST.get("action") == "hint" and not position.over:
        spend(player_for(request), THINKING)
        bench.coach(table, position)
    elif request.method == "POST":
        move = _move_picked(table, position, request.POST)
    elif typed:
        try:
            move = read_move(typed)
        except NotationError as error:
            return {"problem": explain_error(error), "typed_move": typed}
    else:
        table.lines = [*_notes(request.GET, position), bench.invitation(position)]
    if move is None:
        return {}
    return {"alternatives": bench.rule_on(table, position, move), "tried": write_move(move)}


def _move_picked(table: Table, position: Position, form: QueryDict) -> Move | None:
    outcome = try_form(position, form)
    if isinstance(outcome, Objection) and outcome.move is None:
        table.add_objection(outcome.line, outcome.selection, outcome.marked)
    return outcome.move


def _notes(form: QueryDict, position: Position) -> list[Line]:
    notes = {
        "guessed": _("The cards that you had not seen are dealt at random here."),
        "turned": _("The table has turned: you now hold the next player's cards."),
    }
    return [
        Line(note, "aside") for flag, note in notes.items() if flag in form and not position.over
    ]


def _context(request: HttpRequest, table: Table, position: Position) -> dict[str, Any]:
    text = write_position(position)
    table.state = {"position": text}
    moves = Paginator(legal_moves(position), MOVES_A_PAGE).get_page(request.GET.get("page"))
    return {
        "table": table,
        "text": text,
        "sheet": position.over and Sheet.of(bench.playable(position), position.turn),
        "moves": moves,
        "told": [(instruct(position, move), write_move(move)) for move in moves],
        "address": lab_address(position),
        "set_up": lab_address(position, "lab-set-up"),
        "opponents": OPPONENTS,
        "rule_choices": [
            (
                choice.name,
                lab_address(replace(position, rules=choice.rules)),
                choice.rules.settings == position.rules.settings,
            )
            for choice in rule_choices(known_player(request)).values()
        ],
    }
