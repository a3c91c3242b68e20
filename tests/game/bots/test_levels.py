"""What every level promises: a legal move, the same each time, from the view alone."""

from dataclasses import replace
from random import Random

import pytest

from game.bots import LEVELS, choose_move, rate_moves
from game.engine import Refusal, legal_moves, play, read_position
from game.engine.cards import in_order
from game.engine.view import view_of, witnessed
from tests.game.engine.helpers import random_deal

CROWDED = "2S,2D,3S,4H,4D,5S,5D,5C,6D,7S,7H,7D,7C,9S,9D,TS"
ODD_POSITIONS = [
    "hands=5H/",
    "hands=/5H turn=1",
    "hands=5H/2D/3C/4S floor=5S",
    "hands=9H/2D bid=?",
    "hands=9H,JS/2D,3D floor=4S,5S bid=9",
    "hands=2H/3D later=KS/KD houses=13@1:6S,7H",
    "rules=classic hands=9H,2C/// later=/3D,4D/5D,6D/7D,8D floor=KS bid=?",
    "rules=classic hands=2H,3C/4D,5D houses=9@1:4S,5S;11@01:JS,JH",
    f"hands=9H,KH/2H,3D floor={CROWDED} bid=?",
    f"rules=take:any hands=2C,JH,QH,KH/3D,JD,QD,KD floor={CROWDED}",
    f"rules=take:any hands=2C,QH,KH/3D,JD,QD later=JH/KD floor={CROWDED}",
]

pytestmark = pytest.mark.usefixtures("small_budgets")


def test_the_levels_rise():
    assert list(LEVELS) == ["beginner", "club", "expert"]


@pytest.mark.parametrize("seed", range(8))
def test_moves_are_legal_under_random_switches(seed):
    steps = list(random_deal(Random(seed)))
    for at in (0, 1, *range(2 + seed % 4, len(steps), 4)):
        position, seat = steps[at].before, steps[at].seat
        history = witnessed(steps[:at], seat) if seed % 3 else ()
        view, legal = view_of(position, seat), legal_moves(position)
        assert all(choose_move(level, view, history) in legal for level in LEVELS)
        assert list(rate_moves(view, history)) == legal


@pytest.mark.parametrize("text", ODD_POSITIONS)
def test_moves_are_legal_in_odd_positions(text):
    position = read_position(text)
    view, legal = view_of(position, position.turn), legal_moves(position)
    assert all(choose_move(level, view) in legal for level in LEVELS)
    assert list(rate_moves(view)) == legal


def test_a_finished_deal_has_no_ratings():
    assert rate_moves(view_of(read_position("hands=/ taken=KS/QS"), 0)) == {}


def dealt_anew(steps, seat, random):
    """The same moves, from a deal in which the cards that the seat never saw change places."""
    start, unseen = steps[0].before, view_of(steps[-1].position, seat).unseen
    while True:
        swap = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))
        hands, later, (floor,) = (
            tuple(tuple(swap.get(card, card) for card in cards) for cards in lists)
            for lists in (start.hands, start.later, [start.floor])
        )
        now = replace(start, hands=tuple(map(in_order, hands)), later=later, floor=floor)
        replayed = []
        for step in steps:
            if isinstance(played := play(now, step.move), Refusal):
                break
            replayed.append(played)
            now = played.position
        else:
            return replayed


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 4])
def test_dealing_the_hidden_cards_anew_keeps_the_move(level, seats):
    steps = list(random_deal(Random(seats), seats=seats))[:6]
    seat = steps[-1].position.turn
    deals = (steps, dealt_anew(steps, seat, Random(0)))
    assert deals[0][-1].position != deals[1][-1].position
    moves = {
        choose_move(level, view_of(deal[-1].position, seat), witnessed(deal, seat), seed=3)
        for deal in deals
    }
    assert len(moves) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_the_face_down_floor_does_not_change_the_bid(level):
    position = next(random_deal(Random(1), seats=2)).before
    deals = [view_of(position, 0).imagine(Random(seed)) for seed in range(4)]
    assert len(legal_moves(position)) > 1
    assert len({deal.floor for deal in deals}) == 4
    assert len({choose_move(level, view_of(deal, 0)) for deal in deals}) == 1
