"""The expert bot, which chooses and rates moves by alpha-beta search.

While cards are hidden, it searches random deals that fit the play so far. Once it can deduce every
hand, it searches the real position, to the end of the deal if the budget allows.
"""

from collections.abc import Sequence
from functools import partial
from math import tanh
from random import Random

from game.bots import bidding, hidden_hands, open_hands
from game.bots.choices import Choices, cards_to_play, hands_are_open, score_difference
from game.bots.packed.state import SUKKI, difference
from game.bots.sampling import likely_deals
from game.bots.search import gc_paused
from game.engine.moves import Move
from game.engine.view import View, Witnessed

# The rating of a sukki. A score difference of 200 already decides the baazi, whatever the lead.
RATED_SUKKI = 300

# The search's budgets, in nodes.
GLANCE_NODES = 1_500
HIDDEN_NODES = 35_000
OPEN_NODES = 60_000
EXACT_NODES = 400_000  # seldom all used, but it lets the last `EXACT_CARDS` cards be solved
EXACT_CARDS = 14
CROWDED_FLOOR = 10  # with this many loose cards no budget would solve it, so use `OPEN_NODES`
LEAD_SCALE = 1.2  # times the winning lead; beyond that, ahead or behind, points matter little


@gc_paused()
def choose(
    view: View, history: Sequence[Witnessed], random: Random, most_nodes: int = EXACT_NODES
) -> Move:
    """Choose the expert's move. `most_nodes` lowers the search's budget."""
    payoff = partial(_baazi_payoff, view)
    if view.bid == "?":
        bids = bidding.payoffs(view, payoff, random, most_nodes)
        return max(bids, key=bids.__getitem__)
    choices = Choices(view)
    if len(choices.distinct) == 1:
        return choices.move_for(choices.distinct[0])
    if hands_are_open(view):
        # No chance is left in this deal, so maximising points is best whatever the lead.
        nodes = min(open_nodes(view), most_nodes)
        return choices.move_for(open_hands.best_play(view, choices, nodes))
    deals = likely_deals(view, history, random)
    plays = hidden_hands.payoffs(view, choices, deals, payoff, min(HIDDEN_NODES, most_nodes))
    return choices.move_for(max(plays, key=plays.__getitem__))


@gc_paused()
def rate(
    view: View, history: Sequence[Witnessed], random: Random, most_nodes: int = EXACT_NODES
) -> dict[Move, float]:
    """Return a rating for each legal move, as `game.bots.rate_moves` describes."""
    so_far = score_difference(view)
    payoff = partial(_final_difference, so_far)
    if not view.hand:  # the deal is over
        return {}
    if view.bid == "?":
        return bidding.payoffs(view, payoff, random, most_nodes)
    choices = Choices(view)
    if hands_are_open(view):
        worths = open_hands.worths(view, choices, min(open_nodes(view), most_nodes))
        plays = {play: payoff(worth) for play, worth in worths.items()}
    else:
        deals = likely_deals(view, history, random)
        plays = hidden_hands.payoffs(view, choices, deals, payoff, min(HIDDEN_NODES, most_nodes))
    return {move: _clamp_rating(so_far, plays[play]) for move, play in choices.by_move.items()}


def open_nodes(view: View) -> int:
    """Return the node budget when every hand is known. It is larger if solving is feasible."""
    in_reach = cards_to_play(view) <= EXACT_CARDS and len(view.floor) < CROWDED_FLOOR
    return EXACT_NODES if in_reach else OPEN_NODES


def _final_difference(so_far: int, to_come: int) -> float:
    """Convert a search's value to a rating, given the score difference so far."""
    return _clamp_rating(so_far, difference(so_far, to_come))


def _clamp_rating(so_far: int, points: float) -> float:
    """Clamp a rating to `RATED_SUKKI` beyond zero or the score so far, whichever is further.

    The range widens with the score so that moves still get different ratings for a side far behind.
    """
    return float(max(min(so_far, 0) - RATED_SUKKI, min(max(so_far, 0) + RATED_SUKKI, points)))


def _baazi_payoff(view: View, to_come: int) -> float:
    """Convert a search's value to a payoff from -1 (the baazi is lost) to 1 (it is won).

    The curve is S-shaped, so the expert plays safe when ahead and takes risks when behind.
    """
    final = difference(score_difference(view), to_come)
    if abs(final) == SUKKI:
        return final / SUKKI
    return tanh((view.own_lead + final) / (LEAD_SCALE * view.rules.scoring.winning_lead))
