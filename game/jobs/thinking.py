"""Running the coach's and the bots' searches, each within a budget of nodes.

`ratings_for` and `lines_for` run as jobs. They raise NotReadyError until a worker has answered,
and OverLimitError for a player who has asked for too many.
"""

from random import Random

from game.bots import choose_move, expert, rate_moves
from game.coach.advice import Ratings
from game.coach.lines import TwoLines, lines_after
from game.engine.cards import DECK
from game.engine.dealing import FIRST_CARDS
from game.engine.moves import Move
from game.engine.view import View, Witnessed
from game.jobs.client import answer
from game.players.models import Player

SLOW_LEVELS = ("expert",)  # the other bots are quick enough to move within a request
# A position that a user has set up gets a smaller budget, since it may be as hard as they like.
SET_UP_NODES = 30_000
SEED = 0  # the same for everyone, so that a hint and the review agree

History = tuple[Witnessed, ...]


def ratings_for(player: Player, view: View, history: History) -> Ratings:
    """Return the expert's rating of each legal move, in points."""
    return answer(player, rate_moves, view, history, SEED, budget(view, history))


def lines_for(player: Player, view: View, history: History, better: Move, worse: Move) -> TwoLines:
    """Return how the deal could go on after a better and a worse move."""
    return answer(player, lines_after, view, history, better, worse, budget(view, history))


def bot_move(level: str, view: View, history: History, seed: int) -> Move:
    """Choose a bot's move in this process. Only a job should call it for a slow level."""
    if level in SLOW_LEVELS:
        return expert.choose(view, history, Random(seed), budget(view, history))
    return choose_move(level, view, history, seed)


def budget(view: View, history: History) -> int:
    """Return the most nodes that a search may use.

    Only a whole deal that was played from its bid gets the full budget.
    """
    first = history[0].view if history else view
    at_the_bid = first.face_down == first.hand_sizes[0] == FIRST_CARDS
    whole_deal = at_the_bid and len(first.hand + first.unseen) == len(DECK)
    return expert.EXACT_NODES if whole_deal else SET_UP_NODES
