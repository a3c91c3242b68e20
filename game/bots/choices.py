"""The legal moves of a bot's turn, their packed plays, and other facts about its view."""

from random import Random

from game.bots.packed.plays import Play, Plays
from game.engine import legal_moves
from game.engine.moves import Bid, Move
from game.engine.position import side_of
from game.engine.view import View

# The cost of having the engine list a turn's moves, in search nodes: a fixed part and one per move.
NODES_PER_LIST, NODES_PER_MOVE = 30, 2


def moves_in(view: View) -> list[Move]:
    """Return the legal moves. It must be `view.seat`'s turn, so no hidden card affects them."""
    return legal_moves(view.sample_position(Random(0)))


class Choices:
    """The legal moves of a turn, each with its packed play. It cannot be used for the bid."""

    def __init__(self, view: View, plays: Plays | None = None) -> None:
        self.plays = plays or Plays(view.rules)
        self.floor = self.plays.floor_of(view)
        self.by_move: dict[Move, Play] = {
            move: self.plays.play_of(self.floor, move, view)
            for move in moves_in(view)
            if not isinstance(move, Bid)
        }
        # Moves that differ only in suits that score nothing have the same play.
        self.distinct = list(dict.fromkeys(self.by_move.values()))

    @property
    def nodes_to_list(self) -> int:
        """The cost in search nodes of listing these moves, for callers to charge to a budget."""
        return NODES_PER_LIST + NODES_PER_MOVE * len(self.by_move)

    def move_for(self, play: Play) -> Move:
        """Return the first legal move that has this play."""
        return next(move for move, its_play in self.by_move.items() if its_play == play)


def score_difference(view: View) -> int:
    """Return the score so far in this deal of the viewer's side, minus the other side's."""
    side = side_of(view.seat)
    return view.tallies[side].total - view.tallies[1 - side].total


def cards_to_play(view: View) -> int:
    """Return how many cards are left to play in the deal, including those not yet dealt."""
    return sum(view.hand_sizes) + sum(view.later_sizes)


def hands_are_open(view: View) -> bool:
    """Return whether the viewer can deduce every hand, because one hand has every unseen card."""
    others = (size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    return len(view.unseen) in others
