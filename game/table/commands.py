"""Parsing a press of one of the table's buttons into a typed command."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, QueryDict

from game.engine import read_move, write_move
from game.engine.moves import Move
from game.engine.notation.typed import read_cards
from game.table.events import Call
from game.table.forms import ActionForm
from game.table.hints import HINT_STEPS
from game.table.selection import Selection, picked_cards, read_number
from game.table.table import CARD_VERBS

PRESS_FIELDS = ("action", "card", "floor", "house", "number")
LONGEST_PRESS = 500  # characters in a query; no real selection of cards needs more
PLAY_ANYWAY = "anyway"  # the action that plays the move that was warned against


class Do(StrEnum):
    """The commands that take no arguments. Each value is its button's `action`."""

    HINT = "hint"
    CONTINUE = "continue"
    TAKE_BACK = "take-back"
    GIVE_UP = "give-up"
    OPEN_LAB = "lab"
    SHOW_ME = "show"
    AGREE = "agree"
    REFUSE = "refuse"
    LEAVE = "leave"
    STAND_IN = "stand-in"
    COME_BACK = "come-back"
    REMATCH = "rematch"
    CHECK = "check"
    DEAL = "deal"
    NEXT_PUZZLE = "next"


@dataclass(frozen=True, slots=True)
class MakeMove:
    """A command to bid, or to play the picked cards with a verb such as "take"."""

    verb: str
    value: int | None  # the value of the bid, or of the house that is meant
    picked: Selection


@dataclass(frozen=True, slots=True)
class PlayMove:
    """A command to play a whole move, such as one that the page has offered."""

    move: Move


@dataclass(frozen=True, slots=True)
class SetAid:
    """A command to switch one of the player's aids on or off, such as `warnings-on`."""

    name: str
    on: bool


@dataclass(frozen=True, slots=True)
class PlayAgainst:
    """A command to play against a bot of the given level."""

    level: str


Command = Do | Call | MakeMove | PlayMove | SetAid | PlayAgainst


@dataclass(frozen=True, slots=True)
class Press:
    """One submission of the table's form: the button, the picked cards and the page's state."""

    command: Command | None  # None for the answer to a question, or a form that cannot be read
    picked: Selection
    fields: dict[str, list[str]]  # the button and the picks, as they were sent
    page: str  # the request's path
    posted: bool  # False for a GET, whose move is judged again but never played
    revision: int | None  # the game's revision when the page was rendered
    hints: int  # how many steps of the hint were showing
    warned: str  # the move that the coach has already warned against, in notation
    since: int | None  # in a poll, the revision that the page is showing
    moves_seen: int  # in a poll, how many moves the page has shown

    @property
    def typed(self) -> str:
        """The text that was typed in the form's `number` field."""
        return "".join(self.fields.get("number", [])[-1:])

    @property
    def for_address(self) -> dict[str, list[str]]:
        """The query with which a GET shows the same refusal, warning or hint, or {} if too long."""
        return self.fields if len(urlencode(self.fields, doseq=True)) <= LONGEST_PRESS else {}


class PressForm(ActionForm):
    """The fields in which a table's page sends back its own state."""

    hint = forms.IntegerField(initial=0, min_value=0, max_value=HINT_STEPS)
    warned = forms.CharField(initial="")
    move = forms.CharField(initial="", max_length=LONGEST_PRESS)
    since = forms.IntegerField(min_value=0)
    seen = forms.IntegerField(initial=0, min_value=0)


def request_data(request: HttpRequest) -> QueryDict:
    """Return the body of a POST, or the query parameters of any other request."""
    return request.POST if request.method == "POST" else request.GET


def read_press(request: HttpRequest) -> Press:
    """Parse the table's form in a request. Fields that cannot be read get their defaults."""
    return press_from(request_data(request), request.path, posted=request.method == "POST")


def press_from(sent: QueryDict, page: str = "", *, posted: bool) -> Press:
    """Parse the table's form from its fields."""
    given, picked, command = PressForm.read(sent), None, None
    with suppress(ValueError):
        picked = _selection(sent)
    with suppress(ValueError):
        command = _command(given, picked)
    fields = {name: sent.getlist(name) for name in PRESS_FIELDS if name in sent}
    if isinstance(command, PlayMove):  # the move names its own cards, whatever else is ticked
        picked = Selection.of(command.move)
        fields = {"move": [write_move(command.move)]}
    return Press(
        command=command,
        picked=picked or Selection(),
        fields=fields,
        page=page,
        posted=posted,
        revision=given["revision"],
        hints=given["hint"],
        warned=given["warned"],
        since=given["since"],
        moves_seen=given["seen"],
    )


def _command(given: dict[str, Any], picked: Selection | None) -> Command:
    """Return the command for a button's `action` or `move`. Raises ValueError if there is none."""
    action = given["action"]
    match action.split():
        case [] if given["move"]:
            return PlayMove(read_move(given["move"]))
        case [word] if word == PLAY_ANYWAY:
            return PlayMove(read_move(given["warned"]))
        case [verb] if verb in CARD_VERBS and picked is not None:
            return MakeMove(verb, None, picked)
        case [verb, value] if verb in (*CARD_VERBS, "bid") and picked is not None:
            return MakeMove(verb, read_number(value), picked)
        case ["play", level]:
            return PlayAgainst(level)
        case ["call", name]:
            return Call(name)
    match action.split("-"):
        case ["warnings" | "counting" | "real_table" | "knows_seep" as aid, "on" | "off" as state]:
            return SetAid(aid, state == "on")
    return Do(action)


def _selection(form: QueryDict) -> Selection:
    """Return the cards and houses picked in the form. Raises ValueError if they are malformed."""
    played = read_cards(",".join(form.getlist("card")))
    if len(played) > 1:
        raise ValueError("more than one card from the hand")
    houses = tuple(sorted(set(map(read_number, form.getlist("house")))))
    return Selection(played[0] if played else None, picked_cards(form, "floor"), houses)
