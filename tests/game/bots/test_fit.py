from random import Random

import pytest

from game.bots.fit import fit, least_squares, self_play
from game.engine.rules import PUNJABI


def test_least_squares_finds_the_weights_that_made_the_rows():
    rows = [(x, y, 3 * x - 2 * y) for x in range(20) for y in range(20)]
    assert least_squares(rows) == pytest.approx([3, -2], abs=0.01)


def test_two_seats_fit_weights_for_each_hand():
    assert list(fit([self_play(PUNJABI, 2, Random(0))])) == ["HIDDEN_HANDS", "OPEN_HANDS"]
