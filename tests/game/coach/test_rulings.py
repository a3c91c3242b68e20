import pytest

from game.coach.rulings import differences, rescorings, reversals
from game.engine import read_move, read_position
from game.engine.rules import CLASSIC, PUNJABI
from tests.helpers.engine import played

THROW = "hands=8H,QH/2C,9C floor=AS,7D,KD"


@pytest.mark.parametrize(
    ("position", "move", "changes"),
    [
        (THROW, "throw QH", [(("forced", "card"),)]),
        (f"rules=classic {THROW}", "throw QH", [(("forced", "hand"),)]),
        (THROW, "throw 8H", []),
        (THROW, "take 8H AS,7D", []),
        (
            "rules=classic hands=2H,9H/3C,JC floor=2D,KD houses=9@0:4S,5C;11@1:5D,6S",
            "cement 11 9H 2D",
            [(("cement", "free"), ("keep", "no"))],
        ),
        (
            "rules=classic hands=3H,KH/3C,JC floor=TD houses=9@1:4S,5C;11@1:5D,6S;12@1:4D,8S",
            "build 13 3H TD",
            [(("limit", 2),)],
        ),
        (
            "rules=classic hands=2H,QH/2C,9C floor=3D houses=9@1:4S,5C",
            "throw 2H",
            [(("forced", "hand"), ("sums", "yes"))],
        ),
        (
            "rules=classic hands=2H,QH/2C,9C floor=3D,9D houses=9@1:4S,5C",
            "take QH 3D,9D",
            [(("take", "most"), ("sums", "yes"))],
        ),
    ],
)
def test_the_switches_that_would_reverse_a_ruling(position, move, changes):
    assert reversals(read_position(position), read_move(move)) == changes


def test_the_switches_that_would_score_a_move_otherwise():
    step = played("hands=2H,TH/5C,9C floor=TD bid=10", "take TH TD")
    assert rescorings(step) == [(("firstseep", 25),), (("ten", 2),), (("points", 30),)]


def test_only_the_differences_that_arise_in_a_position_count():
    assert differences(read_position(THROW), CLASSIC) == [("forced", "card")]
    assert differences(read_position(THROW), PUNJABI) == []
    assert differences(read_position("hands=8H/2C floor=AS,7D,KD"), CLASSIC) == []
