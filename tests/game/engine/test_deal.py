import pytest

from game.engine import read_move, read_position
from game.engine.deal import Deal, RefusedMoveError

START = Deal(read_position("hands=2H,9H/3C,7C floor=4D,5S"))


def test_a_move_can_be_taken_back():
    deal = START.play(map(read_move, ["take 9H 4D,5S", "throw 3C"]))
    assert deal.before(0) == START
    assert deal.before(1).then(deal.steps[1].move) == deal


def test_a_refused_move_is_named_by_its_place():
    with pytest.raises(RefusedMoveError) as caught:
        START.play(map(read_move, ["take 9H 4D,5S", "throw 2H"]))
    assert (caught.value.index, caught.value.refusal.code) == (1, "not-in-hand")


def test_a_seat_witnesses_each_move_from_its_own_hand():
    (seen,) = START.play([read_move("take 9H 4D,5S")]).witnessed(1)
    assert (seen.view, seen.view.unseen) == (START.view(1), START.start.hands[0])
