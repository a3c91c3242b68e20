"""Monte Carlo search for when cards are hidden: each play is tried in the same sampled deals.

A play that falls clearly behind is dropped, so that the budget is spent on the close ones.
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
LAST_CARDS = 10  # with this many cards or fewer left, each deal is searched to its end
MAX_PLAYS = 16  # only this many are searched: the best by static evaluation
BATCH = 8  # deals between checks for plays to drop
MIN_DEALS = 24  # no play is dropped before this many deals
MAX_DEALS = 200
CLEARLY_BEHIND = 2.5  # a play is dropped if it trails the leader by this many standard errors
NODES_PER_DEAL = 30  # the cost of sampling a deal

Payoff = Callable[[int], float]  # a utility function, applied to the net points that a play gains


def payoffs(
    view: View, choices: Choices, deals: Iterator[Position], payoff: Payoff, nodes: int
) -> dict[Play, float]:
    """Return each play's estimated mean payoff over the deals, within a budget of `nodes`."""
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=False))
    states = (state_of(deal, choices.floor) for deal in deals)
    state = next(states)
    static = {play: payoff(search.worth(state, play, 0)) for play in choices.distinct}
    shortlist = sorted(static, key=static.__getitem__, reverse=True)[:MAX_PLAYS]
    search.limit = nodes
    depth = DEPTH if cards_to_play(view) > LAST_CARDS else LAST_CARDS
    results = _race(search, shortlist, states, depth, payoff)
    if not results:
        return static
    # A dropped play is compared with the leader in the deals that both were tried in.
    leader = max(results.values(), key=lambda found: (len(found), sum(found)))
    means = {play: fmean(leader) - fmean(_gaps(leader, found)) for play, found in results.items()}
    # A play that missed the shortlist keeps its static value, shifted to rank no higher than any
    # play that was searched.
    shift = min(means.values()) - static[shortlist[-1]]
    return {play: means.get(play, static[play] + shift) for play in static}


def _race(
    search: Search, running: list[Play], states: Iterator[State], depth: int, payoff: Payoff
) -> dict[Play, list[float]]:
    """Search the plays in one deal after another, dropping those that fall clearly behind.

    Return each play's payoffs in the deals that it was tried in.
    """
    results: dict[Play, list[float]] = {}
    with suppress(OutOfNodesError):
        for dealt, state in enumerate(islice(states, MAX_DEALS), 1):
            search.plays.nodes += NODES_PER_DEAL
            found = {play: payoff(search.worth(state, play, depth)) for play in running}
            for play in running:
                results.setdefault(play, []).append(found[play])
            if dealt >= MIN_DEALS and dealt % BATCH == 0:
                leader = max((results[play] for play in running), key=sum)
                running = [play for play in running if not _clearly_behind(leader, results[play])]
                if len(running) == 1:
                    break
    return results


def _gaps(leader: Sequence[float], other: Sequence[float]) -> list[float]:
    """Return the leader's payoff minus the other's, for each deal that both were tried in."""
    return [ahead - behind for ahead, behind in zip(leader, other, strict=False)]


def _clearly_behind(leader: Sequence[float], other: Sequence[float]) -> bool:
    gaps = _gaps(leader, other)
    mean = fmean(gaps)
    error = sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / len(gaps))
    return mean > CLEARLY_BEHIND * error
