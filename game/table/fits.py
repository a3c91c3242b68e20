"""Listing which buttons are legal for which picked cards.

With this list, selection.js can highlight the right button without knowing the rules.
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from django.utils.translation import gettext as _

from game.engine import legal_moves
from game.engine.cards import without
from game.engine.houses import joined_cards
from game.engine.moves import Bid, Build, HouseMove, Move, Take
from game.engine.position import Position
from game.engine.turn import apply
from game.engine.view import View
from game.table.selection import Selection
from game.wording.names import house_name, points_name

# With more legal moves than this, the list would be larger than the page, so none is sent.
MOST_MOVES = 150


def fits_for(view: View) -> dict[str, dict[str, str]]:
    """Map each legal selection of cards to the verbs that fit it, each with a label of its gain.

    A selection's key is the values of its inputs, sorted and joined by spaces.
    """
    position = view.sample_position(Random(0))  # the result does not depend on the unseen cards
    moves = legal_moves(position)
    fits: dict[str, dict[str, str]] = defaultdict(dict)
    for move in moves if len(moves) <= MOST_MOVES else ():
        wins = _gain_label(position, move)
        for picked in _ways_to_pick(move):
            key = " ".join(sorted(map(str, (picked.card, *picked.loose, *picked.houses))))
            verb = type(move).__name__.lower()
            # The same cards may make either of two houses. The button then asks which.
            fits[key][verb] = wins if fits[key].get(verb, wins) == wins else "?"
    return dict(fits)


def _ways_to_pick(move: Move) -> Iterator[Selection]:
    """Yield each selection that makes the move. Cards that must join a house (H3) are optional."""
    if isinstance(move, Bid):
        return
    yield (whole := Selection.of(move))
    if isinstance(move, HouseMove) and (joined := joined_cards(move)):
        rest = without(move.loose, joined)
        if rest or not isinstance(move, Build):
            yield Selection(move.card, rest, whole.houses)


def _gain_label(position: Position, move: Move) -> str:
    """Return a label for what the move gains: a house, some points, or "" for a throw."""
    if isinstance(move, HouseMove):
        return house_name(move.new_value)
    if not isinstance(move, Take):
        return ""
    step = apply(position, move)
    if step.bonus:
        return _("seep +%(points)s") % {"points": step.points + step.bonus}
    return points_name(step.points)
