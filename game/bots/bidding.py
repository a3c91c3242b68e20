"""The expert's bidding: it tries each bid, with its best opening, on the same random deals."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.bots.choices import Choices, moves_in
from game.bots.evaluation import evaluator
from game.bots.hidden_hands import Payoff
from game.bots.packed.plays import Plays
from game.bots.packed.state import state_of
from game.bots.search import Search
from game.engine.cards import in_order
from game.engine.dealing import FIRST_CARDS
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import apply
from game.engine.view import View, view_of

DEALS = 100
NODES = 200_000  # about twice what the hardest bid from four cards needs


def payoffs(view: View, payoff: Payoff, random: Random, most_nodes: int) -> dict[Move, float]:
    """Return each bid's mean payoff over up to `DEALS` random deals, as the budget allows."""
    search = Search(Plays(view.rules), evaluator(view.rules, view.seats, hands_are_open=False))
    totals, dealt = dict.fromkeys(moves_in(view), 0.0), 0
    for deal in islice(deals_before_the_bid(view, random), DEALS):
        for bid in totals:
            opening = apply(deal, bid).position
            choices = Choices(view_of(opening, view.seat), search.plays)
            state = state_of(opening, choices.floor)
            totals[bid] += payoff(max(search.worth(state, play, 1) for play in choices.distinct))
            search.plays.nodes += choices.nodes_to_list
        dealt += 1
        if search.plays.nodes > min(NODES, most_nodes):
            break
    return {bid: total / dealt for bid, total in totals.items()}


def deals_before_the_bid(view: View, random: Random) -> Iterator[Position]:
    """Yield random deals that fit the view, with at most four cards on the floor.

    Only a custom position can have more cards face down. A random floor of that size could be far
    beyond the limits in `notation.validation`, so the extra cards are left out of play.
    """
    while True:
        deal = view.sample_position(random)
        floor = random.sample(deal.floor, min(len(deal.floor), FIRST_CARDS))
        yield replace(deal, floor=in_order(floor))
