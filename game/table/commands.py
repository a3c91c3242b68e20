"""A press of one of the table's buttons, read once into a typed command."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, QueryDict

from game.engine.notation.typed import read_cards
from game.table.events import Call
from game.table.forms import ActionForm
from game.table.hints import HINT_STEPS
from game.table.selection import Selection, picked_cards, read_number
from game.table.table import CARD_VERBS

PRESS_FIELDS = ("action", "card", "floor", "house", "number")
LONGEST_PRESS = 500  # characters; more than a table can hold


class Do(StrEnum):
    """The buttons that need nothing more. Each value is the button's `action`."""

    HINT = "hint"
    CONTINUE = "continue"
    TAKE_BACK = "take-back"
    GIVE_UP = "give-up"
    OPEN_LAB = "lab"
    SHOW_ME = "show"
    AGREE = "agree"
    REFUSE = "refuse"
    LEAVE = "leave"
    REMATCH = "rematch"
    CHECK = "check"
    DEAL = "deal"
    NEXT_PUZZLE = "next"


@dataclass(frozen=True, slots=True)
class MakeMove:
    verb: str
    value: int | None  # of a bid, or of the house that is meant
    picked: Selection


@dataclass(frozen=True, slots=True)
class SetAid:
    """`warnings-on` and its like."""

    name: str
    on: bool


@dataclass(frozen=True, slots=True)
class PlayAgainst:
    level: str


Command = Do | Call | MakeMove | SetAid | PlayAgainst


@dataclass(frozen=True, slots=True)
class Press:
    command: Command | None  # None for the answer to a question, or a form that cannot be read
    picked: Selection
    fields: dict[str, list[str]]  # the button and the picks, as they were sent
    page: str  # its path
    posted: bool  # if not, it came in the address: it is judged again, and never played
    revision: int | None  # of the game, when its table was drawn
    hints: int  # how many were showing
    warned: str  # a move that has been warned of
    since: int | None  # from a page that asks for news: the revision that it shows,
    moves_seen: int  # and how many moves

    @property
    def typed(self) -> str:
        """What is in the field for a number."""
        return "".join(self.fields.get("number", [])[-1:])

    @property
    def for_address(self) -> dict[str, list[str]]:
        """The query with which a GET shows the same refusal, warning or hint."""
        return self.fields if len(urlencode(self.fields, doseq=True)) <= LONGEST_PRESS else {}


class PressForm(ActionForm):
    hint = forms.IntegerField(initial=0, min_value=0, max_value=HINT_STEPS)
    warned = forms.CharField(initial="")
    since = forms.IntegerField(min_value=0)
    seen = forms.IntegerField(initial=0, min_value=0)


def form_in(request: HttpRequest) -> QueryDict:
    return request.POST if request.method == "POST" else request.GET


def read_press(request: HttpRequest) -> Press:
    sent = form_in(request)
    given, picked, command = PressForm.read(sent), None, None
    with suppress(ValueError):
        picked = _selection(sent)
    with suppress(ValueError):
        command = _command(given["action"], picked)
    return Press(
        command=command,
        picked=picked or Selection(),
        fields={name: sent.getlist(name) for name in PRESS_FIELDS if name in sent},
        page=request.path,
        posted=request.method == "POST",
        revision=given["revision"],
        hints=given["hint"],
        warned=given["warned"],
        since=given["since"],
        moves_seen=given["seen"],
    )


def _command(action: str, picked: Selection | None) -> Command:
    """Raises ValueError."""
    match action.split():
        case [verb] if verb in CARD_VERBS and picked is not None:
            return MakeMove(verb, None, picked)
        case [verb, value] if verb in (*CARD_VERBS, "bid") and picked is not None:
            return MakeMove(verb, read_number(value), picked)
        case ["play", level]:
            return PlayAgainst(level)
        case ["call", name]:
            return Call(name)
    match action.split("-"):
        case ["warnings" | "counting" | "real_table" as aid, "on" | "off" as state]:
            return SetAid(aid, state == "on")
    return Do(action)


def _selection(form: QueryDict) -> Selection:
    """Raises ValueError."""
    played = read_cards(",".join(form.getlist("card")))
    if len(played) > 1:
        raise ValueError("more than one card from the hand")
    houses = tuple(sorted(set(map(read_number, form.getlist("house")))))
    return Selection(played[0] if played else None, picked_cards(form, "floor"), houses)
