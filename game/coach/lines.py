"""Working out how a deal could go on after each of two moves, for "Show me"."""

from typing import NamedTuple

from game.bots.choices import hands_are_open
from game.bots.expert import EXACT_NODES
from game.bots.variations import variations_after
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.position import Position, side_of
from game.engine.scoring import tally
from game.engine.view import History, View


class TwoLines(NamedTuple):
    """The play after a better and a worse move, from one position that fits the player's view."""

    start: Position
    better: tuple[Move, ...]
    worse: tuple[Move, ...]
    imagined: bool  # whether the cards that the player has not seen are only a guess


def lines_after(
    view: View, history: History, better: Move, worse: Move, most_nodes: int = EXACT_NODES
) -> TwoLines:
    """Return both moves' lines. If cards are hidden, they are from a typical imagined deal.

    A typical deal is the middle one of those in which the better move does better.
    """
    found, side = variations_after(view, history, (better, worse), most_nodes), side_of(view.seat)

    def gain(pair: tuple[Deal, Deal]) -> int:
        good, bad = (
            tally(each.position, side).total - tally(each.position, 1 - side).total for each in pair
        )
        return good - bad

    pairs = sorted(zip(found.by_move[0], found.by_move[1], strict=True), key=gain)
    agreeing = [pair for pair in pairs if gain(pair) > 0] or pairs[-1:]
    good, bad = agreeing[len(agreeing) // 2]
    one, other = (tuple(s.move for s in each.steps[: found.guessed_from]) for each in (good, bad))
    return TwoLines(good.start, one, other, view.bid == "?" or not hands_are_open(view))
