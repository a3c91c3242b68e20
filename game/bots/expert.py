"""The strongest player: searches deals that fit the play so far, and the open end exactly."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import fmean

from game.bots.choices import Choices, cards_to_play, moves_in, score_difference
from game.bots.evaluation import OPEN_HANDS
from game.bots.inference import likely_deals
from game.bots.packed.state import advance, difference, state_of
from game.bots.search import BEYOND, OutOfNodesError, Search
from game.engine.moves import Move
from game.engine.view import View, Witnessed

NODES = 60_000
RATED_SUKKI = 300


def choose(view: View, history: Sequence[Witnessed], random: Random) -> Move:
    moves = moves_in(view)
    if len(moves) == 1:
        return moves[0]
    ratings = rate(view, history, random)
    return max(ratings, key=ratings.__getitem__)


def rate(view: View, history: Sequence[Witnessed], random: Random) -> dict[Move, float]:
    if view.bid == "?":
        return dict.fromkeys(moves_in(view), 0.0)
    choices = Choices(view)
    is_open = len(view.hand_sizes) == 2 and not any(view.later_sizes)
    search = Search(choices.plays, OPEN_HANDS)
    deals = likely_deals(view, history, random)
    states = [state_of(deal, choices.table) for deal in islice(deals, 1 if is_open else 24)]
    ratings = {}
    with suppress(OutOfNodesError):
        for depth in range(cards_to_play(view)):
            found = {}
            for play in choices.distinct:
                values = []
                for state in states:
                    gain, after = advance(state, play, view.rules)
                    value = difference(
                        score_difference(view) + gain, -search.bound(after, depth, -BEYOND, BEYOND)
                    )
                    values.append(max(-RATED_SUKKI, min(RATED_SUKKI, value)))
                found[play] = fmean(values)
            ratings = found
            search.limit = NODES
    return {move: ratings[play] for move, play in choices.by_move.items()}
