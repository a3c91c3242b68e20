"""The expert's bid: each one is tried, with its best opening, on the same imagined floors."""

from dataclasses import replace
from random import Random

from game.bots import weights
from game.bots.choices import Choices, moves_in
from game.bots.hidden_hands import Payoff
from game.bots.packed.plays import Plays
from game.bots.packed.state import state_of
from game.bots.search import Search
from game.engine.cards import in_order
from game.engine.dealing import FIRST_CARDS
from game.engine.moves import Move
from game.engine.turn import apply
from game.engine.view import View, view_of

DEALS = 100


def payoffs(view: View, payoff: Payoff, random: Random) -> dict[Move, float]:
    """Each bid's mean payoff."""
    search = Search(Plays(view.rules), weights.for_hidden_hands(view.rules, view.seats))
    means = dict.fromkeys(moves_in(view), 0.0)
    for _ in range(DEALS):
        deal = view.imagine(random)
        # Only a made-up position has more cards face down, and their moves could take seconds.
        floor = random.sample(deal.floor, min(len(deal.floor), FIRST_CARDS))
        deal = replace(deal, floor=in_order(floor))
        for bid in means:
            opening = apply(deal, bid).position
            choices = Choices(view_of(opening, view.seat), search.plays)
            state = state_of(opening, choices.table)
            means[bid] += payoff(max(search.worth(state, play, 1) for play in choices.distinct))
    return {bid: total / DEALS for bid, total in means.items()}
