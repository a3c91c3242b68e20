import pytest

from game.bots import LEVELS, choose_move
from game.engine import read_position, write_move
from game.engine.set_up import whole_deck
from game.engine.view import view_of

TABLE = "rules=classic floor=7D,QH,KD houses=11@2:5C,6S taken=TS,QS/KS,9S"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "hands",
    ["2H,4S/3C,8C/2D,JH/3D,9C", "3H,4H/2C,KC/2D,JH/3D,9C"],
    ids=["with a spade", "against a break"],
)
def test_a_bot_cements_its_partners_house_without_holding_the_value(level, hands):
    position = read_position(whole_deck(f"{TABLE} hands={hands}"))
    assert write_move(choose_move(level, view_of(position, 0))).startswith("cement 11 4")
