"""Iterative deepening for when every hand is known, to the end of the deal if nodes allow."""

from contextlib import suppress
from random import Random

from game.bots.choices import Choices, cards_to_play
from game.bots.evaluation import evaluator
from game.bots.packed.plays import Play
from game.bots.packed.state import state_of
from game.bots.search import OutOfNodesError, Search
from game.engine.view import View

# Depths that are less than this far from the end of the deal are skipped, because solving costs
# about as much as one more iteration would.
FINAL_DEPTH_JUMP = 6
LEAST_GROWTH = 5  # an iteration seldom multiplies the nodes used so far by less than this


def best_play(view: View, choices: Choices, nodes: int) -> Play:
    """Return the best play that a search finds within a budget of `nodes`.

    This is faster than `worths`, because it only has to prove that the other plays are no better.
    """
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True))
    state = state_of(view.sample_position(Random(0)), choices.floor)
    worth = {play: search.worth(state, play, 0) for play in choices.distinct}
    best = max(worth, key=worth.__getitem__)
    search.limit = nodes
    with suppress(OutOfNodesError):
        for depth in depths(view):
            worth[best] = search.worth_by_mtdf(worth[best], state, best, depth)
            rivals = [play for play in worth if play is not best]
            for rival in sorted(rivals, key=worth.__getitem__, reverse=True):
                worth[rival] = search.null_window_search(worth[best] + 1, state, rival, depth)
                if worth[rival] > worth[best]:
                    best = rival
                    worth[best] = search.worth_by_mtdf(worth[best], state, best, depth)
    return best


def worths(view: View, choices: Choices, nodes: int) -> dict[Play, int]:
    """Return the net points that each play gains, at the greatest depth that `nodes` allows."""
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True))
    state = state_of(view.sample_position(Random(0)), choices.floor)
    worth = {play: search.worth(state, play, 0) for play in choices.distinct}
    search.limit = nodes
    with suppress(OutOfNodesError):
        for depth in depths(view):
            if search.plays.nodes * LEAST_GROWTH > nodes:
                break  # this iteration would run out of nodes, and be thrown away
            worth = {play: search.worth_by_mtdf(worth[play], state, play, depth) for play in worth}
    return worth


def depths(view: View) -> list[int]:
    """Return the depths for iterative deepening: 1, 3, 5 and so on, then the end of the deal."""
    to_the_end = cards_to_play(view) - 1
    return [*range(1, to_the_end - FINAL_DEPTH_JUMP + 1, 2), to_the_end]
