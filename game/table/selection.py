"""The cards picked on the table, and parsing cards and numbers from a form."""

import re
from dataclasses import dataclass
from typing import Any, Self

from django.http import QueryDict

from game.engine.cards import Card, Cards, in_order
from game.engine.moves import Bid, Build, Move, Take, Throw
from game.engine.notation.typed import read_cards

# Direction marks and joiners, which a right-to-left keyboard or a paste can put around digits.
INVISIBLE = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


@dataclass(frozen=True, slots=True)
class Selection:
    """What a player has picked: a card in their hand, loose floor cards, and houses by value."""

    card: Card | None = None
    loose: Cards = ()
    houses: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.card or self.loose or self.houses)

    @classmethod
    def of(cls, move: Move) -> Self:
        """Return what a player would pick to make the move."""
        if isinstance(move, Bid):
            return cls()
        if isinstance(move, Throw):
            return cls(move.card)
        if isinstance(move, Take):
            return cls(move.card, move.loose, move.houses)
        return cls(move.card, move.loose, () if isinstance(move, Build) else (move.value,))


def fields_for(move: Move) -> dict[str, Any]:
    """Return the form fields that a player would send to make the move."""
    picked, verb = Selection.of(move), type(move).__name__.lower()
    return {
        "action": f"{verb} {move.value}" if isinstance(move, Bid) else verb,
        "card": [str(picked.card)] if picked.card else [],
        "floor": list(map(str, picked.loose)),
        "house": list(picked.houses),
    }


def picked_cards(form: QueryDict, field: str) -> Cards:
    """Return the distinct cards ticked in a field, sorted. Raises ValueError for a bad card."""
    return in_order(set(read_cards(",".join(form.getlist(field)))))


def read_number(text: str) -> int:
    """Parse an integer of up to six characters, in any script's digits. Raises ValueError."""
    digits = INVISIBLE.sub("", text).strip().replace("\u2212", "-")
    if len(digits) > 6:
        raise ValueError("too long for a number on the table")
    return int(digits)
