"""The decision in front of a bot: the engine's legal moves, each with its packed play."""

from itertools import islice
from random import Random

from game.bots.packed.plays import Play, Plays
from game.engine import legal_moves
from game.engine.legal import iter_legal_moves
from game.engine.moves import Bid, Move
from game.engine.position import side_of
from game.engine.view import View

# What it costs to have the engine list a turn's moves, in nodes of the search.
NODES_A_LIST, NODES_A_MOVE = 30, 2


def moves_in(view: View) -> list[Move]:
    """The legal moves, which no hidden card affects."""
    return legal_moves(view.imagine(Random(0)))


def has_one_move(view: View) -> bool:
    return len(list(islice(iter_legal_moves(view.imagine(Random(0))), 2))) == 1


class Choices:
    """For any turn but the bid."""

    def __init__(self, view: View, plays: Plays | None = None) -> None:
        self.plays = plays or Plays(view.rules)
        self.floor = self.plays.floor_of(view)
        self.by_move: dict[Move, Play] = {
            move: self.plays.play_of(self.floor, move, view)
            for move in moves_in(view)
            if not isinstance(move, Bid)
        }
        # Moves that differ only in suits that score nothing are one play.
        self.distinct = list(dict.fromkeys(self.by_move.values()))

    @property
    def nodes_to_list(self) -> int:
        """What making this list cost, for a search that makes many of them."""
        return NODES_A_LIST + NODES_A_MOVE * len(self.by_move)

    def move_for(self, play: Play) -> Move:
        return next(move for move, its_play in self.by_move.items() if its_play == play)


def score_difference(view: View) -> int:
    side = side_of(view.seat)
    return view.tallies[side].total - view.tallies[1 - side].total


def cards_to_play(view: View) -> int:
    return sum(view.hand_sizes) + sum(view.later_sizes)


def hands_are_open(view: View) -> bool:
    """Whether counting shows every card: all the unseen ones are in one other hand."""
    others = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return len(view.unseen) in others
