"""The arena's fixed yardsticks. Changing either makes every recorded figure meaningless."""

from collections.abc import Sequence
from random import Random

from game.bots.choices import Choices, moves_in
from game.engine.moves import Bid, Move
from game.engine.view import View, Witnessed


def at_random(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    return random.choice(moves_in(view))


def greedy(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """The most points now, a seep's included, else the cheapest card. It bids its highest."""
    if view.bid == "?":
        return moves_in(view)[-1]
    plays = Choices(view).by_move

    def appeal(move: Move) -> tuple[int, int, int]:
        assert not isinstance(move, Bid)
        _, _, points, bonus, _ = plays[move]
        return points + bonus, -view.rules.card_points(move.card), -move.card.value

    return max(plays, key=appeal)
