"""Variations: the sequences of moves that the search expects to follow a given move."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from game.bots.bidding import deals_before_the_bid
from game.bots.choices import Choices, cards_to_play, hands_are_open
from game.bots.evaluation import evaluator
from game.bots.expert import EXACT_NODES, open_nodes
from game.bots.open_hands import depths
from game.bots.packed.plays import Plays
from game.bots.packed.state import state_of
from game.bots.sampling import likely_deals
from game.bots.search import OutOfNodesError, Search, gc_paused
from game.engine.deal import Deal
from game.engine.moves import Bid, Move
from game.engine.position import Position
from game.engine.view import History, View, view_of

DEALS = 8  # the number of deals to sample while cards are hidden
LENGTH = {2: 10, 4: 13}  # moves per variation while cards are hidden, by the number of seats
TO_THE_END = 18  # with this many cards or fewer left, a variation runs to the end of the deal
LAST_CARDS = 8  # with this many cards or fewer left, each move is searched to the end
NODES = 150_000  # the budget for playing out variations; after it, moves are chosen greedily


class Variations(NamedTuple):
    """The expected play after each of several candidate moves."""

    by_move: list[list[Deal]]  # for each move, its variation in each of the same sampled deals
    guessed_from: int  # moves from this index on are guesses, which the search did not reach


@gc_paused()
def variations_after(
    view: View, history: History, moves: Sequence[Move], most_nodes: int = EXACT_NODES
) -> Variations:
    """Play out the expected variations after each of the moves.

    `most_nodes` lowers the search's budget, which all the variations share.
    """
    if view.bid != "?" and hands_are_open(view):
        return _open_variations(view, moves, most_nodes)
    random, cards = Random(0), cards_to_play(view)
    search = Search(Plays(view.rules), evaluator(view.rules, view.seats, hands_are_open=False))
    search.limit = min(NODES, most_nodes)
    if view.bid == "?":
        deals = deals_before_the_bid(view, random)
    else:
        deals = likely_deals(view, history, random)
    length = cards + 1 if cards <= TO_THE_END else LENGTH[view.seats]
    in_each_deal = []
    for start in islice(deals, DEALS):
        in_each_deal.append([_play_out(search, start, move, length, lambda _: 1) for move in moves])
        if search.plays.nodes > search.limit:
            break
    found = [list(each) for each in zip(*in_each_deal, strict=True)]
    return Variations(found, guessed_from=length)


def _open_variations(view: View, moves: Sequence[Move], most_nodes: int) -> Variations:
    """Return one variation for each move, when every hand is known.

    Playing them out is cheap, because it reuses the transposition table of the first search.
    """
    search = Search(Plays(view.rules), evaluator(view.rules, view.seats, hands_are_open=True))
    start, cards = view.sample_position(Random(0)), cards_to_play(view)
    search.limit = min(open_nodes(view), most_nodes)
    depth = _greatest_depth(search, start, moves)
    search.limit = search.plays.nodes + min(NODES, most_nodes // 2)
    found = [[_play_out(search, start, move, cards, lambda n: depth - n)] for move in moves]
    if search.plays.nodes > search.limit:  # some moves were chosen without a search
        return Variations(found, guessed_from=1)
    return Variations(found, guessed_from=depth + 1)


def _greatest_depth(search: Search, start: Position, moves: Sequence[Move]) -> int:
    """Return the depth to which all these moves can be searched within the search's limit."""
    view, reached = view_of(start, start.turn), 0
    floor = search.plays.floor_of(view)
    plays = (search.plays.play_of(floor, move, view) for move in moves if not isinstance(move, Bid))
    state, worth = state_of(start, floor), dict.fromkeys(plays, 0)
    with suppress(OutOfNodesError):
        for depth in depths(view):
            worth = {play: search.worth_by_mtdf(worth[play], state, play, depth) for play in worth}
            reached = depth
    return reached


def _play_out(
    search: Search, start: Position, move: Move, length: int, depth_at: Callable[[int], int]
) -> Deal:
    """Play `move` and then the search's best moves, up to `length` moves in all.

    `depth_at` gives the search depth from the number of moves played so far.
    """
    variation = Deal(start).then(move)
    while len(variation.steps) < length and not variation.position.over:
        variation = variation.then(
            _best_move(search, variation.position, max(1, depth_at(len(variation.steps))))
        )
    return variation


def _best_move(search: Search, position: Position, depth: int) -> Move:
    """Return the search's best move. Ties go to the move that scores most at once."""
    view = view_of(position, position.turn)
    choices, cards = Choices(view, search.plays), cards_to_play(view)
    search.plays.nodes += choices.nodes_to_list
    best, *rivals = sorted(choices.distinct, key=lambda play: -play[2] - play[3])
    state, depth = state_of(position, choices.floor), cards - 1 if cards <= LAST_CARDS else depth
    with suppress(OutOfNodesError):
        worth = search.worth_by_mtdf(0, state, best, depth) if rivals else 0
        for rival in rivals:
            if (bound := search.null_window_search(worth + 1, state, rival, depth)) > worth:
                best, worth = rival, search.worth_by_mtdf(bound, state, rival, depth)
    return choices.move_for(best)
