"""The solver against a plain minimax on the engine."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.bots import choose_move, rate_moves
from game.bots.choices import score_difference
from game.bots.exact import SUKKI, solve
from game.bots.expert import RATED_SUKKI
from game.engine import deal_result, legal_moves, read_position
from game.engine.rules import PUNJABI
from game.engine.turn import apply
from game.engine.view import view_of
from tests.helpers.engine import random_deal


def minimax(position):
    return {
        move: -value_for_mover(apply(position, move).position) for move in legal_moves(position)
    }


@cache
def value_for_mover(position):
    result, side = deal_result(position), position.turn
    if result is None:
        return max(minimax(position).values())
    if result.sukki is not None:
        return -SUKKI if result.sukki == side else SUKKI
    return result.score[side] - result.score[1 - side]


def ending(seed, cards, rules=None):
    return list(random_deal(Random(seed), rules, seats=2))[-cards].before


@pytest.mark.parametrize("seed", range(25))
def test_the_end_of_a_deal_under_random_switches(seed):
    position = ending(seed, 6 + seed % 2)
    assert solve(position) == minimax(position)


@pytest.mark.parametrize("seed", range(15))
def test_an_end_with_both_sides_near_sukki(seed):
    position = ending(seed, 6)
    position = replace(position, taken=tuple(pile[:5] for pile in position.taken), bonus=(0, 0))
    assert solve(position) == minimax(position)


@pytest.mark.parametrize(
    "text",
    [
        "rules=sukki:off hands=5S/9D later=4H,KS/TD,KC floor=4C",
        "rules=classic hands=4H,9S/ later=2C/9D,2S,6H floor=5S,4C bid=9",
        "rules=sukki:off,ten:2 hands=3H/4C houses=12@10:2S,6S,6H,TD",
    ],
)
def test_small_positions(text):
    position = read_position(text)
    assert solve(position) == minimax(position)


def test_a_bid_is_worth_its_best_opening():
    position = read_position("rules=sukki:off hands=9S,KH/2D,3D floor=4S,5H bid=?")
    openings = {bid: minimax(apply(position, bid).position) for bid in legal_moves(position)}
    assert solve(position) == {bid: max(values.values()) for bid, values in openings.items()}


def test_a_finished_deal_has_no_moves():
    assert solve(read_position("hands=/ taken=KS/QS")) == {}


@pytest.mark.parametrize("seed", [0, 2])
def test_the_expert_is_exact_from_seven_cards_each(seed):
    position = ending(seed, 14, PUNJABI)
    view, values = view_of(position, position.turn), solve(position)
    assert values[choose_move("expert", view)] == max(values.values())
    so_far = score_difference(view)
    lowest, highest = min(so_far, 0) - RATED_SUKKI, max(so_far, 0) + RATED_SUKKI
    scaled = {move: max(lowest, min(highest, value)) for move, value in values.items()}
    assert rate_moves(view) == scaled
