"""The table's form: what was picked, and which button was pressed."""

from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlencode

from django.http import QueryDict

from game.engine.cards import Card, Cards, in_order
from game.engine.moves import Bid, Build, Move, Take, Throw
from game.engine.notation.typed import read_cards

PRESS_FIELDS = ("action", "card", "floor", "house", "number")
LONGEST_PRESS = 500  # characters; more than a table can hold


@dataclass(frozen=True, slots=True)
class Selection:
    card: Card | None = None
    loose: Cards = ()
    houses: tuple[int, ...] = ()

    @classmethod
    def read(cls, form: QueryDict) -> Self:
        """Raises ValueError."""
        played = read_cards(",".join(form.getlist("card")))
        if len(played) > 1:
            raise ValueError("more than one card from the hand")
        return cls(
            card=played[0] if played else None,
            loose=picked_cards(form, "floor"),
            houses=tuple(sorted(set(map(read_number, form.getlist("house"))))),
        )

    @classmethod
    def kept_from(cls, form: QueryDict) -> Self:
        """For a button that plays nothing, where a damaged selection is not worth a message."""
        try:
            return cls.read(form)
        except ValueError:
            return cls()

    @classmethod
    def of(cls, move: Move) -> Self:
        """What a player would pick to make the move."""
        if isinstance(move, Bid):
            return cls()
        if isinstance(move, Throw):
            return cls(move.card)
        if isinstance(move, Take):
            return cls(move.card, move.loose, move.houses)
        return cls(move.card, move.loose, () if isinstance(move, Build) else (move.value,))


def fields_for(move: Move) -> dict[str, Any]:
    """The form that a player would send to make the move."""
    picked, verb = Selection.of(move), type(move).__name__.lower()
    return {
        "action": f"{verb} {move.value}" if isinstance(move, Bid) else verb,
        "card": [str(picked.card)] if picked.card else [],
        "floor": list(map(str, picked.loose)),
        "house": list(picked.houses),
    }


def press_in(form: QueryDict) -> dict[str, list[str]]:
    """The button and the picks. In an address, they let a GET show their refusal again."""
    press = {name: form.getlist(name) for name in PRESS_FIELDS if name in form}
    return press if len(urlencode(press, doseq=True)) <= LONGEST_PRESS else {}


def read_action(form: QueryDict) -> tuple[str, int | None]:
    """The button: `take`, or a verb with a value, such as `bid 11`. Raises ValueError."""
    verb, _, value = form.get("action", "").partition(" ")
    return verb, read_number(value) if value else None


def picked_cards(form: QueryDict, field: str) -> Cards:
    """The cards ticked in a field, each once and in order. Raises ValueError."""
    return in_order(set(read_cards(",".join(form.getlist(field)))))


def read_number(text: str) -> int:
    """A small whole number, in the digits of any script. Raises ValueError."""
    digits = text.strip().replace("\u2212", "-")
    if len(digits) > 6:
        raise ValueError("too long for a number on the table")
    return int(digits)
