"""The drawn table on which people are seated before a game: see play/drawn_table.html."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

# Each side of the drawing, in the order of play, with its label for a screen reader.
POSITIONS = {
    "bottom": _("The near seat"),
    "right": _("The seat on the right"),
    "top": _("The seat opposite"),
    "left": _("The seat on the left"),
}


def by_place(chosen: Mapping[str, Any], seats: int) -> list[Any]:
    """Return what was chosen for each place in a game. Two players sit opposite each other."""
    return [chosen[position] for position in POSITIONS][:: len(POSITIONS) // seats]


def drawn_seats(chosen: Mapping[str, Any]) -> list[tuple[str, object, str]]:
    """Return each position with its label and the value that is chosen for it."""
    return [(name, label, str(chosen.get(name) or "")) for name, label in POSITIONS.items()]
