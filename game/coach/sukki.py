"""Proving that a move lets the other side force a sukki. A rating is never trusted for this."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

from game.bots.choices import Choices, cards_to_play, hands_are_open
from game.bots.evaluation import evaluator
from game.bots.expert import EXACT_CARDS
from game.bots.hidden_hands import LAST_CARDS
from game.bots.packed.state import SUKKI, state_of
from game.bots.search import OutOfNodesError, Search
from game.engine.cards import Cards, without
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import View

NODES = 40_000  # past this nothing is proved, and so nothing is said
SUKKI_BELOW = -SUKKI // 2


def sukki_in_sight(view: View) -> bool:
    """Return whether the player still needs points, and the deal's end is near enough to search."""
    last_hand = view.bid is None and not any(view.later_sizes)
    near = cards_to_play(view) <= (EXACT_CARDS if hands_are_open(view) else LAST_CARDS)
    return view.needed > 0 and last_hand and near


def falls_into_sukki(view: View, move: Move, instead: Move) -> bool:
    """Return whether a sukki can be forced after `move`, but not after `instead`.

    It must be forced however the unseen cards lie.
    """
    if not sukki_in_sight(view):
        return False
    choices = Choices(view)
    search = Search(choices.plays, evaluator(view.rules, view.seats, hands_are_open=True))
    search.limit = NODES

    def forced(tried: Move) -> bool:
        states = (state_of(deal, choices.floor) for deal in every_deal(view))
        play, depth = choices.by_move[tried], cards_to_play(view) - 1
        return all(
            search.null_window_search(SUKKI_BELOW, each, play, depth) < SUKKI_BELOW
            for each in states
        )

    try:
        return forced(move) and not forced(instead)
    except OutOfNodesError:
        return False


def every_deal(view: View) -> Iterator[Position]:
    """Yield each way in which the unseen cards could lie, in the last hand of a deal."""
    some = view.sample_position(Random(0))

    def hands_from(seat: int, cards: Cards) -> Iterator[tuple[Cards, ...]]:
        if seat == view.seats:
            yield ()
            return
        hands = [view.hand] if seat == view.seat else combinations(cards, view.hand_sizes[seat])
        for hand in hands:
            yield from ((hand, *rest) for rest in hands_from(seat + 1, without(cards, hand)))

    return (replace(some, hands=hands) for hands in hands_from(0, view.unseen))
