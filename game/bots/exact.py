"""The exact value of each move, with every card known."""

from game.bots.choices import Choices, cards_to_play, score_difference
from game.bots.evaluation import OPEN_HANDS
from game.bots.packed.state import SUKKI, advance, difference, state_of
from game.bots.search import Search
from game.engine import legal_moves
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import apply
from game.engine.view import view_of

__all__ = ["SUKKI", "solve"]


def solve(position: Position) -> dict[Move, int]:
    """Each legal move's final difference in score for the mover, against best play.

    It is `SUKKI` if the other side ends sukki and `-SUKKI` if the mover does. There is no budget:
    each further card in the hands takes about three times as long.
    """
    if position.over:
        return {}
    if position.bidding:
        bids = legal_moves(position)
        return {bid: max(solve(apply(position, bid).position).values()) for bid in bids}
    view = view_of(position, position.turn)
    choices = Choices(view)
    search, state = Search(choices.plays, OPEN_HANDS), state_of(position, choices.table)
    values, reply = {}, 0
    for play in choices.distinct:
        gain, after = advance(state, play, position.rules)
        reply = search.value(after, cards_to_play(view) - 1, reply)
        values[play] = difference(score_difference(view) + gain, -reply)
    return {move: values[play] for move, play in choices.by_move.items()}
