"""The exact value of each move, with every card known."""

from game.bots.choices import Choices, cards_to_play, score_difference
from game.bots.packed.state import SUKKI, difference, state_of
from game.bots.search import Search, collector_paused
from game.bots.weights import OPEN_HANDS
from game.engine import legal_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import apply
from game.engine.view import view_of

__all__ = ["SUKKI", "solve"]


@collector_paused()
def solve(position: Position) -> dict[Move, int]:
    """Each legal move's final difference in score for the mover, against best play.

    It is `SUKKI` if the other side ends sukki and `-SUKKI` if the mover does. There is no budget,
    so keep to about eight cards each.
    """
    if position.bidding:
        bids = legal_moves(position)
        return {bid: max(solve(apply(position, bid).position).values()) for bid in bids}
    view = view_of(position, position.turn)
    choices = Choices(view)
    search, state = Search(choices.plays, OPEN_HANDS), state_of(position, choices.table)
    values, worth = {}, 0
    for play in choices.distinct:
        worth = search.worth_near(worth, state, play, cards_to_play(view) - 1)
        values[play] = difference(score_difference(view), worth)
    return {move: values[play] for move, play in choices.by_move.items()}
