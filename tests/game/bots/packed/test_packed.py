"""The packed deal against the engine's, in deals played at random under random switches."""

from random import Random

import pytest

from game.bots.choices import Choices, score_difference
from game.bots.exact import solve
from game.bots.packed.piles import VALUES, pack
from game.bots.packed.plays import Plays
from game.bots.packed.state import SUKKI, advance, difference, settle, state_of
from game.engine import deal_result, legal_moves, read_position, write_position
from game.engine.captures import would_clear
from game.engine.position import side_of
from game.engine.scoring import tally
from game.engine.turn import apply
from game.engine.view import view_of
from tests.helpers.engine import random_deal


@pytest.fixture(params=range(40), scope="module")
def steps(request):
    return list(random_deal(Random(request.param)))[1:]


def test_the_plays_are_the_engines_moves(steps):
    for position in (step.before for step in steps[1:]):
        choices = Choices(view_of(position, position.turn))
        listed = choices.plays.legal(choices.floor, pack(position.hand), position.turn)
        assert len(listed) == len(set(listed))
        assert set(listed) == set(choices.distinct), write_position(position)


def test_a_play_leads_where_its_move_does(steps):
    for position in (step.before for step in steps[:-1]):
        choices, side = Choices(view_of(position, position.turn)), side_of(position.turn)
        state = state_of(position, choices.floor)
        for move, play in choices.by_move.items():
            after = apply(position, move).position
            gain = tally(after, side).total - tally(position, side).total
            expected = gain, state_of(after, choices.plays.floor_of(after))
            assert advance(state, play, choices.plays.prices) == expected


def test_the_last_play_settles_to_the_engines_result(steps):
    last = steps[-1]
    view, side = view_of(last.before, last.seat), side_of(last.seat)
    choices, result = Choices(view), deal_result(last.position)
    gain, end = advance(
        state_of(last.before, choices.floor), choices.by_move[last.move], choices.plays.prices
    )
    margin = result.score[side] - result.score[1 - side]
    expected = {None: margin, side: -SUKKI, 1 - side: SUKKI}[result.sukki]
    assert difference(score_difference(view) + gain, -settle(end, choices.plays.prices)) == expected


def test_a_floor_knows_which_values_sweep_it(steps):
    for position in (step.before for step in steps):
        sweepers = sum(would_clear(position, value) << value for value in VALUES)
        assert Plays(position.rules).floor_of(position).sweepers == sweepers


@pytest.mark.parametrize(
    "position",
    [
        "hands=2H,TH/3C,9C floor=TD,KD taken=AS,AH,AD,AC,2S,9S/",
        "hands=2H,TH/2C,9C floor=TD,KD taken=AS,AH,AD,AC,2S,9S/3S,3H,3D,3C,4S,4H,4D",
        "hands=AH,5H/5C,TC floor=AD,TD taken=/AS,AC,2S,9S",
        "hands=2H,TH/3C,9C floor=TD,KD taken=AS/",
    ],
)
def test_the_search_counts_a_satthi_as_the_engine_does(position):
    def lead(now):
        if result := deal_result(now):
            return result.score[0] - result.score[1]
        return (min if now.turn else max)(lead(apply(now, m).position) for m in legal_moves(now))

    start = read_position(f"rules=classic,points:30 {position}")
    assert solve(start) == {move: lead(apply(start, move).position) for move in legal_moves(start)}
