"""Searching when cards are hidden: every play is tried in the same likely deals.

A play that has fallen clearly behind is dropped, so that the nodes go to the close ones.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import sqrt
from statistics import fmean

from game.bots.choices import Choices, cards_to_play
from game.bots.evaluation import evaluator
from game.bots.packed.plays import Play
from game.bots.packed.state import State, state_of
from game.bots.search import OutOfNodesError, Search
from game.engine.position import Position
from game.engine.view import View

DEPTH = 2  # plays searched after the one that is tried
LAST_CARDS = 10  # from here on each deal is searched to its end
MOST_PLAYS = 16  # more are cut to this many at a glance
BATCH = 8
FEWEST_DEALS = 24
MOST_DEALS = 200
CLEARLY_BEHIND = 2.5  # standard errors
NODES_TO_DEAL = 30  # what it costs to draw a deal

Payoff = Callable[[int], float]  # from what a play gains to what that is worth to the player


def payoffs(
    view: View, choices: Choices, deals: Iterator[Position], payoff: Payoff, nodes: int
) -> dict[Play, float]:
    """Each play's mean payoff."""
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=False))
    states = (state_of(deal, choices.floor) for deal in deals)
    state = next(states)
    glance = {play: payoff(search.worth(state, play, 0)) for play in choices.distinct}
    shortlist = sorted(glance, key=glance.__getitem__, reverse=True)[:MOST_PLAYS]
    search.limit = nodes
    depth = DEPTH if cards_to_play(view) > LAST_CARDS else LAST_CARDS
    results = _race(search, shortlist, states, depth, payoff)
    if not results:
        return glance
    # A dropped play is compared with the leader in the deals that both were tried in.
    leader = max(results.values(), key=lambda found: (len(found), sum(found)))
    means = {play: fmean(leader) - fmean(_gaps(leader, found)) for play, found in results.items()}
    shift = min(means.values()) - glance[shortlist[-1]]
    return {play: means.get(play, glance[play] + shift) for play in glance}


def _race(
    search: Search, running: list[Play], states: Iterator[State], depth: int, payoff: Payoff
) -> dict[Play, list[float]]:
    """Each play's payoff in each deal that it was tried in."""
    results: dict[Play, list[float]] = {}
    with suppress(OutOfNodesError):
        for dealt, state in enumerate(islice(states, MOST_DEALS), 1):
            search.plays.nodes += NODES_TO_DEAL
            found = {play: payoff(search.worth(state, play, depth)) for play in running}
            for play in running:
                results.setdefault(play, []).append(found[play])
            if dealt >= FEWEST_DEALS and dealt % BATCH == 0:
                leader = max((results[play] for play in running), key=sum)
                running = [play for play in running if not _clearly_behind(leader, results[play])]
                if len(running) == 1:
                    break
    return results


def _gaps(leader: Sequence[float], other: Sequence[float]) -> list[float]:
    return [ahead - behind for ahead, behind in zip(leader, other, strict=False)]


def _clearly_behind(leader: Sequence[float], other: Sequence[float]) -> bool:
    gaps = _gaps(leader, other)
    mean = fmean(gaps)
    error = sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / len(gaps))
    return mean > CLEARLY_BEHIND * error
