from dataclasses import replace
from random import Random

import pytest

from game.bots import choose_move
from game.engine import read_position, write_move, write_position
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import apply
from game.engine.view import view_of
from game.play.stored.replay import replay
from game.play.stored.unseen_cards import with_unseen_dealt_anew


def view_after(start, moves, seat):
    return replay(start, tuple(moves)).view(seat)


@pytest.mark.parametrize(
    ("rules", "seats"), [(PUNJABI, 2), (CLASSIC, 2), (PUNJABI, 4), (CLASSIC, 4)]
)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_same_moves_lead_to_the_same_view_with_other_hidden_cards(rules, seats, seat):
    position = first = new_deal(rules, seats, Random(seat)).position
    start, moves = write_position(first), []
    while not position.over:
        if len(moves) in (0, 1, 2, 9, 20, 30, 45):
            other, kept = with_unseen_dealt_anew(start, moves, seat)
            assert kept == moves
            assert view_after(other, moves, seat) == view_of(position, seat)
            assert len(moves) > 20 or read_position(other) != first
        step = apply(position, choose_move("beginner", view_of(position, position.turn)))
        position, moves = step.position, [*moves, write_move(step.move)]


def test_the_result_does_not_depend_on_the_hidden_cards():
    first = new_deal(PUNJABI, 2, Random(3)).position
    own, theirs = first.later
    other = replace(first, later=(own, theirs[::-1]))
    assert with_unseen_dealt_anew(write_position(first), [], 0) == with_unseen_dealt_anew(
        write_position(other), [], 0
    )
