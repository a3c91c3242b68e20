"""Searching when counting shows every card: ever deeper, to the end of the deal if it can."""

from contextlib import suppress
from random import Random

from game.bots.choices import Choices, cards_to_play
from game.bots.evaluation import evaluator
from game.bots.packed.plays import Play
from game.bots.packed.state import state_of
from game.bots.search import OutOfNodesError, Search
from game.engine.view import View

LEAP = 6  # this near the end, solving costs about as much as one more step would


def best_play(view: View, choices: Choices, nodes: int) -> Play:
    """Quicker than `worths`: it only has to show that the other plays are no better."""
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True))
    state = state_of(view.imagine(Random(0)), choices.floor)
    worth = {play: search.worth(state, play, 0) for play in choices.distinct}
    best = max(worth, key=worth.__getitem__)
    search.limit = nodes
    with suppress(OutOfNodesError):
        for depth in depths(view):
            worth[best] = search.worth_near(worth[best], state, best, depth)
            rivals = [play for play in worth if play is not best]
            for rival in sorted(rivals, key=worth.__getitem__, reverse=True):
                worth[rival] = search.against(worth[best] + 1, state, rival, depth)
                if worth[rival] > worth[best]:
                    best = rival
                    worth[best] = search.worth_near(worth[best], state, best, depth)
    return best


def worths(view: View, choices: Choices, nodes: int) -> dict[Play, int]:
    """What each play gains from here on, all at the greatest depth that the nodes allow."""
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True))
    state = state_of(view.imagine(Random(0)), choices.floor)
    worth = {play: search.worth(state, play, 0) for play in choices.distinct}
    search.limit = nodes
    with suppress(OutOfNodesError):
        for depth in depths(view):
            worth = {play: search.worth_near(worth[play], state, play, depth) for play in worth}
    return worth


def depths(view: View) -> list[int]:
    to_the_end = cards_to_play(view) - 1
    return [*range(1, to_the_end - LEAP + 1, 2), to_the_end]
