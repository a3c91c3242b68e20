"""Two baseline players for the arena. Changing either invalidates the recorded results."""

from collections.abc import Sequence
from random import Random

from game.bots.choices import Choices, moves_in
from game.engine.moves import Bid, Move
from game.engine.view import View, Witnessed


def at_random(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """Choose a legal move uniformly at random."""
    return random.choice(moves_in(view))


def greedy(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    """Choose the move that scores most now, including a seep. At the bid, choose the highest.

    Ties go to the move that plays the card with the fewest points, then the lowest value.
    """
    if view.bid == "?":
        return moves_in(view)[-1]
    plays = Choices(view).by_move

    def priority(move: Move) -> tuple[int, int, int]:
        assert not isinstance(move, Bid)
        _, _, points, bonus, _ = plays[move]
        return points + bonus, -view.rules.card_points(move.card), -move.card.value

    return max(plays, key=priority)
