"""An exact solver for positions in which every card is known."""

from game.bots.choices import Choices, cards_to_play, score_difference
from game.bots.evaluation import evaluator
from game.bots.packed.state import SUKKI, difference, state_of
from game.bots.search import OutOfNodesError, Search, gc_paused
from game.engine import legal_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import apply
from game.engine.view import view_of

__all__ = ["SUKKI", "TooHardError", "solve"]

NODES = 400_000


class TooHardError(ValueError):
    """The position cannot be solved within the budget."""


@gc_paused()
def solve(position: Position, most_nodes: float = NODES) -> dict[Move, int]:
    """Return the final score difference for the mover's side after each move, with best play.

    The value is `SUKKI` if the other side ends sukki, and `-SUKKI` if the mover's side does. Raises
    TooHardError if the search exceeds `most_nodes`. The default is usually enough for two hands of
    seven cards.
    """
    if position.bidding:
        openings = {bid: apply(position, bid).position for bid in legal_moves(position)}
        share = most_nodes / len(openings)
        return {bid: max(solve(opening, share).values()) for bid, opening in openings.items()}
    view = view_of(position, position.turn)
    choices = Choices(view)
    search, state = (
        Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True)),
        state_of(position, choices.floor),
    )
    search.limit = most_nodes
    values, worth = {}, 0
    try:
        for play in choices.distinct:
            worth = search.worth_by_mtdf(worth, state, play, cards_to_play(view) - 1)
            values[play] = difference(score_difference(view), worth)
    except OutOfNodesError:
        raise TooHardError("the position has too many lines of play to solve") from None
    return {move: values[play] for move, play in choices.by_move.items()}
