"""Alpha-beta over states in which every card is known. Partners share one score."""

from math import inf

from game.bots.evaluation import Weights, evaluate
from game.bots.packed.piles import contents
from game.bots.packed.plays import Play, Plays
from game.bots.packed.state import SUKKI, State, advance, settle

BEYOND = 2 * SUKKI  # no value reaches it


class OutOfNodesError(Exception):
    pass


class Search:
    """Values are what the side to move will gain from here on, less what the other side will."""

    def __init__(self, plays: Plays, weights: Weights) -> None:
        self.plays, self.rules, self.weights = plays, plays.rules, weights
        self.limit = inf  # on `plays.work`, which counts nodes too
        # For each state: the depth searched, bounds on its value, and the plays, the best first.
        self._known: dict[State, tuple[int, int, int, list[Play]]] = {}

    def value(self, state: State, depth: int, guess: int = 0) -> int:
        """MTD(f): close in on the value with yes-or-no searches."""
        low, high = -BEYOND, BEYOND
        while low < high:
            bar = max(guess, low + 1)
            guess = self.bound(state, depth, bar - 1, bar)
            if guess < bar:
                high = guess
            else:
                low = guess
        return guess

    def bound(self, state: State, depth: int, alpha: int, beta: int) -> int:
        """The value if it is between `alpha` and `beta`; otherwise a bound on it, beyond them."""
        plays, rules = self.plays, self.rules
        plays.work += 1
        hand = state[1][0]
        if not hand:
            return settle(state, rules)
        if not depth:
            return round(evaluate(state, self.weights))
        if plays.work > self.limit:
            raise OutOfNodesError

        low, high = -BEYOND, BEYOND
        if known := self._known.get(state):
            options = known[3]
            if known[0] == depth:
                _, low, high, _ = known
                if low >= beta or low == high:
                    return low
                if high <= alpha:
                    return high
        else:
            options = plays.legal(state[0], hand, state[3])
            if len(options) > 1:
                replier = contents(state[1][1]).values
                options.sort(
                    key=lambda play: (60 if play[1].sweepers & replier else 0) - play[2] - play[3]
                )

        best, best_play = -BEYOND, options[0]
        for play in options:
            gain, after = advance(state, play, rules)
            value = gain - self.bound(
                after, depth - 1, gain - beta, gain - (alpha if alpha > best else best)
            )
            if value > best:
                best, best_play = value, play
                if best >= beta:
                    break
        if best > alpha:
            low = best
            if best_play is not options[0]:
                options.remove(best_play)
                options.insert(0, best_play)
        if best < beta:
            high = best
        self._known[state] = (depth, low, high, options)
        return best
