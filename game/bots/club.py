"""Takes points, and avoids leaving a floor that an unseen card could sweep."""

from collections.abc import Sequence
from random import Random

from game.engine import legal_moves
from game.engine.captures import would_clear
from game.engine.moves import Move
from game.engine.position import cards_in, side_of
from game.engine.scoring import tally
from game.engine.turn import apply
from game.engine.view import View, Witnessed


def choose(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    position = view.imagine(random)
    if position.bidding:
        return legal_moves(position)[-1]

    def worth(move: Move) -> float:
        after = apply(position, move).position
        sweepers = sum(would_clear(after, card.value) for card in view.unseen)
        exposed = view.rules.points(cards_in(after.things))
        return tally(after, side_of(view.seat)).total - 15 * sweepers - exposed / 4

    return max(legal_moves(position), key=worth)
