from itertools import islice
from random import Random

import pytest

from game.bots.inference import HOLDS, LACKS, infer_hand_odds
from game.bots.packed.piles import VALUES
from game.bots.sampling import likely_deals
from game.engine import play, read_move, read_position
from game.engine.view import view_of
from tests.helpers.engine import random_deal, witnessed

LATER = "later=2C,3C,6C,7C/9C,JC,QC,KC"


def share_holding(value, text, move):
    """Seat 0 makes the move. How often does seat 1 then imagine it holding the value?"""
    step = play(read_position(text), read_move(move))
    view = view_of(step.position, 1)
    deals = list(islice(likely_deals(view, witnessed([step], 1), Random(0)), 60))
    assert all(view_of(deal, 1) == view for deal in deals)
    return sum(any(card.value == value for card in deal.hands[0]) for deal in deals) / len(deals)


def test_a_house_shows_a_card():
    assert share_holding(9, f"hands=4H,9H,KH/AD,AH,8D floor=5D {LATER}", "build 9 4H 5D") == 1


def test_a_throw_shows_what_the_hand_lacks():
    assert share_holding(9, f"hands=2H,3H,KH/AD,AH,8D floor=4D,5D {LATER}", "throw KH") == 0


def test_a_throw_shows_less_where_only_the_card_is_forced():
    text = f"rules=forced:card hands=2H,3H,KH/AD,AH,8D floor=4D,5D,QD {LATER}"
    assert share_holding(9, text, "throw KH") > 0


def test_a_seep_passed_up_suggests_that_the_card_is_not_there():
    assert share_holding(9, f"hands=4H,3H,KH/AD,AH,8D floor=4D,5D {LATER}", "take 4H 4D") < 0.1


@pytest.mark.parametrize("seed", range(12))
def test_what_is_taken_as_certain_is_true(seed):
    steps = list(random_deal(Random(seed)))
    history = witnessed(steps, 1)
    for at in range(1, len(steps), 2):
        position = steps[at].before
        odds = infer_hand_odds(view_of(position, 1), history[:at])
        for seat, hand in enumerate(position.hands):
            for value in VALUES:
                held = any(card.value == value for card in hand)
                assert seat == 1 or odds[seat][value] != (LACKS if held else HOLDS)
