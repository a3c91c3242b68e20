"""Alpha-beta over states in which every card is known. Partners share one score."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from game.bots.packed.piles import contents
from game.bots.packed.plays import Play, Plays
from game.bots.packed.state import SUKKI, State, advance, settle

BEYOND = 2 * SUKKI  # no value reaches it
SEEP_GIVEN_AWAY = 60  # for ordering plays only


class OutOfNodesError(Exception):
    pass


class Search:
    """A state's value is what the side to move will gain from it, less what the other will."""

    def __init__(self, plays: Plays, evaluate: Callable[[State], float]) -> None:
        """`evaluate` estimates a state's value where the search stops short of the deal's end."""
        self.plays, self.prices, self.evaluate = plays, plays.prices, evaluate
        self.limit = inf  # on `plays.nodes`
        # For each state: the depth searched, bounds on its value, and its plays, the best first.
        self._known: dict[State, tuple[int, int, int, list[Play]]] = {}

    def worth(self, state: State, play: Play, depth: int) -> int:
        """What the play gains, with `depth` more plays searched after it."""
        gain, after = advance(state, play, self.prices)
        return gain - self._bound(after, depth, -BEYOND, BEYOND)

    def worth_near(self, guess: int, state: State, play: Play, depth: int) -> int:
        """The same by MTD(f), which closes in with yes-or-no searches: quicker when deep."""
        low, high = -BEYOND, BEYOND
        while low < high:
            bar = max(guess, low + 1)
            guess = self.against(bar, state, play, depth)
            if guess < bar:
                high = guess
            else:
                low = guess
        return guess

    def against(self, bar: int, state: State, play: Play, depth: int) -> int:
        """A bound on the play's worth that says which side of the bar it is. Level is above."""
        gain, after = advance(state, play, self.prices)
        return gain - self._bound(after, depth, gain - bar, gain - bar + 1)

    def _bound(self, state: State, depth: int, alpha: int, beta: int) -> int:
        """The value if it is between `alpha` and `beta`; otherwise a bound on it, beyond them."""
        plays, prices = self.plays, self.prices
        plays.nodes += 1
        if not state.hands[0]:
            return settle(state, prices)
        if not depth:
            return round(self.evaluate(state))
        if plays.nodes > self.limit:
            raise OutOfNodesError

        known = self._known.get(state)
        searched, low, high, options = known or (0, -BEYOND, BEYOND, self._ordered_plays(state))
        if searched != depth:
            low, high = -BEYOND, BEYOND
        elif low >= beta or low == high:
            return low
        elif high <= alpha:
            return high

        best, best_play, to_beat = -BEYOND, options[0], alpha
        for play in options:
            gain, after = advance(state, play, prices)
            value = gain - self._bound(after, depth - 1, gain - beta, gain - to_beat)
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
        self._known[state] = (depth, low, high, options)
        return best

    def _ordered_plays(self, state: State) -> list[Play]:
        """The likeliest to be best come first: those that win points and give no seep."""
        options = self.plays.legal(state.floor, state.hands[0], state.seat)
        if len(options) > 1:
            replier = contents(state.hands[1]).values

            def cost(play: Play) -> int:
                _, after, points, bonus, _ = play
                return (SEEP_GIVEN_AWAY if after.sweepers & replier else 0) - points - bonus

            options.sort(key=cost)
        return options


@contextmanager
def collector_paused() -> Iterator[None]:
    """A search makes no reference cycles, and looking for them takes over a third of its time."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
