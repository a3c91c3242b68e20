from random import Random

import pytest

from game.bots.fit import FEATURES, Turn, fit, least_squares, self_play
from game.bots.weights import WEIGHTS
from game.engine.rules import PUNJABI


def test_least_squares_finds_the_weights_that_made_the_rows():
    rows = [(x, y, 3 * x - 2 * y) for x in range(20) for y in range(20)]
    assert least_squares(rows) == pytest.approx([3, -2], abs=0.01)


def test_two_seats_play_the_first_hand_hidden_and_the_second_open():
    kinds = [turn.kind for turn in self_play(PUNJABI, 2, Random(0))]
    assert kinds == 24 * ["hidden"] + 24 * ["open"]


def test_each_hand_is_fitted_to_its_own_gain_less_the_reply():
    """In deal n, a unit of feature n gains 3n, and then n for the other side."""
    deals = [
        [
            Turn(kind, [100 * each for each in feature], 100 * gain, explored=False)
            for kind, gain in [("hidden", 3 * n), ("open", n)]
        ]
        for n, feature in enumerate(FEATURES)
    ]
    fitted = fit(deals, WEIGHTS["hundred"])
    assert fitted["open"] == pytest.approx(range(len(FEATURES)), abs=0.02)
    assert fitted["hidden"] == pytest.approx(range(0, 2 * len(FEATURES), 2), abs=0.02)
