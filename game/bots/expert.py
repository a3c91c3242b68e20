"""The strongest player: searches deals that fit the play so far, and the open end exactly."""

from collections.abc import Sequence
from functools import partial
from math import tanh
from random import Random

from game.bots import bidding, hidden_hands, open_hands
from game.bots.choices import Choices, cards_to_play, hands_are_open, score_difference
from game.bots.packed.state import SUKKI, difference
from game.bots.sampling import likely_deals
from game.bots.search import collector_paused
from game.engine.moves import Move
from game.engine.view import View, Witnessed

RATED_SUKKI = 300  # a difference of 200 already settles the baazi, whatever the lead

GLANCE_NODES = 1_500
HIDDEN_NODES = 35_000
OPEN_NODES = 60_000
EXACT_NODES = 400_000  # seldom needed, but it keeps the promise of an exact end
EXACT_CARDS = 14
CROWDED_FLOOR = 10  # loose cards; no budget would solve it, so it gets the usual one
LEAD_SCALE = 1.2  # of a winning lead; points matter less and less past it, either way


@collector_paused()
def choose(
    view: View, history: Sequence[Witnessed], random: Random, most_nodes: int = EXACT_NODES
) -> Move:
    payoff = partial(_baazi_prospects, view)
    if view.bid == "?":
        bids = bidding.payoffs(view, payoff, random, most_nodes)
        return max(bids, key=bids.__getitem__)
    choices = Choices(view)
    if len(choices.distinct) == 1:
        return choices.move_for(choices.distinct[0])
    if hands_are_open(view):
        # With nothing left to chance, the most points is best whatever the lead.
        nodes = min(open_nodes(view), most_nodes)
        return choices.move_for(open_hands.best_play(view, choices, nodes))
    deals = likely_deals(view, history, random)
    plays = hidden_hands.payoffs(view, choices, deals, payoff, min(HIDDEN_NODES, most_nodes))
    return choices.move_for(max(plays, key=plays.__getitem__))


@collector_paused()
def rate(
    view: View, history: Sequence[Witnessed], random: Random, most_nodes: int = EXACT_NODES
) -> dict[Move, float]:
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
    return {move: _on_the_scale(so_far, plays[play]) for move, play in choices.by_move.items()}


def open_nodes(view: View) -> int:
    in_reach = cards_to_play(view) <= EXACT_CARDS and len(view.floor) < CROWDED_FLOOR
    return EXACT_NODES if in_reach else OPEN_NODES


def _final_difference(so_far: int, to_come: int) -> float:
    return _on_the_scale(so_far, difference(so_far, to_come))


def _on_the_scale(so_far: int, points: float) -> float:
    """The scale stretches with the score, so that moves still differ for a side far behind."""
    return float(max(min(so_far, 0) - RATED_SUKKI, min(max(so_far, 0) + RATED_SUKKI, points)))


def _baazi_prospects(view: View, to_come: int) -> float:
    """From -1, the baazi lost, to 1. So it plays safe when ahead and takes risks when behind."""
    final = difference(score_difference(view), to_come)
    if abs(final) == SUKKI:
        return final / SUKKI
    return tanh((view.own_lead + final) / (LEAD_SCALE * view.rules.scoring.winning_lead))
