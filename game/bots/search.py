"""Alpha-beta search over states in which every card is known. Partners share one score."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from game.bots.packed.piles import contents
from game.bots.packed.plays import Play, Plays
from game.bots.packed.state import SUKKI, State, advance, settle

INFINITY = 2 * SUKKI  # greater than any state's value
SEEP_GIVEN_AWAY = 60  # the penalty for leaving a seep, used only for move ordering


class OutOfNodesError(Exception):
    """The search has used more nodes than `Search.limit` allows."""


class Search:
    """A negamax alpha-beta search with a transposition table and a node budget.

    A state's value is the points that the side to move will still gain, minus the other side's.
    """

    def __init__(self, plays: Plays, evaluate: Callable[[State], float]) -> None:
        """Set up a search that calls `evaluate` on states where it stops before the deal's end."""
        self.plays, self.prices, self.evaluate = plays, plays.prices, evaluate
        self.limit = inf  # the search raises OutOfNodesError once `plays.nodes` exceeds this
        # For each state, this stores the depth searched, the lower and upper bounds on its value,
        # and its plays with the best first.
        self._transpositions: dict[State, tuple[int, int, int, list[Play]]] = {}

    def worth(self, state: State, play: Play, depth: int) -> int:
        """Return the net points that the play gains, searching `depth` more plays after it."""
        gain, after = advance(state, play, self.prices)
        return gain - self._alpha_beta(after, depth, -INFINITY, INFINITY)

    def worth_by_mtdf(self, guess: int, state: State, play: Play, depth: int) -> int:
        """Return the same value as `worth`, using MTD(f) from a first `guess`.

        MTD(f) converges by repeated null-window searches, which is faster when the search is deep.
        """
        low, high = -INFINITY, INFINITY
        while low < high:
            threshold = max(guess, low + 1)
            guess = self.null_window_search(threshold, state, play, depth)
            if guess < threshold:
                high = guess
            else:
                low = guess
        return guess

    def null_window_search(self, threshold: int, state: State, play: Play, depth: int) -> int:
        """Test whether the play is worth at least `threshold`, with a null-window search.

        A result of `threshold` or more is a lower bound on the play's worth, and any other result
        is an upper bound.
        """
        gain, after = advance(state, play, self.prices)
        return gain - self._alpha_beta(after, depth, gain - threshold, gain - threshold + 1)

    def _alpha_beta(self, state: State, depth: int, alpha: int, beta: int) -> int:
        """Return the state's value if it is between `alpha` and `beta`, or else a bound on it.

        The search is fail-soft: a result of `alpha` or less is an upper bound, and a result of
        `beta` or more is a lower bound.
        """
        plays, prices = self.plays, self.prices
        plays.nodes += 1
        if not state.hands[0]:
            return settle(state, prices)
        if not depth:
            return round(self.evaluate(state))
        if plays.nodes > self.limit:
            raise OutOfNodesError

        known = self._transpositions.get(state)
        searched, low, high, options = known or (0, -INFINITY, INFINITY, self._ordered_plays(state))
        if searched != depth:
            low, high = -INFINITY, INFINITY
        elif low >= beta or low == high:
            return low
        elif high <= alpha:
            return high

        best, best_play, to_beat = -INFINITY, options[0], alpha
        for play in options:
            gain, after = advance(state, play, prices)
            value = gain - self._alpha_beta(after, depth - 1, gain - beta, gain - to_beat)
            if value > best:
                best, best_play = value, play
                if best >= beta:
                    break
                to_beat = max(to_beat, best)
        if best < beta:
            high = best
        if best > alpha:
            low = best
            options.remove(best_play)
            options.insert(0, best_play)
        self._transpositions[state] = (depth, low, high, options)
        return best

    def _ordered_plays(self, state: State) -> list[Play]:
        """Return the legal plays, starting with those that win points and leave no seep."""
        options = self.plays.legal(state.floor, state.hands[0], state.seat)
        if len(options) > 1:
            replier = contents(state.hands[1]).values

            def cost(play: Play) -> int:
                _, after, points, bonus, _ = play
                return (SEEP_GIVEN_AWAY if after.sweepers & replier else 0) - points - bonus

            options.sort(key=cost)
        return options


@contextmanager
def gc_paused() -> Iterator[None]:
    """Disable Python's cyclic garbage collector for the duration, in the whole process.

    A search makes no reference cycles, and looking for them takes over a third of its time.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
