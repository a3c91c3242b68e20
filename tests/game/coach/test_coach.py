from random import Random

import pytest

from game.bots import choose_move, rate_moves
from game.coach.advice import best_move, judge_move
from game.coach.effects import Effects, SeepRisk
from game.coach.warnings import EndsInSukki, ThrowsPoints, danger_in, plain_dangers
from game.engine import deal_result, legal_moves, read_move, read_position
from game.engine.dealing import new_deal
from game.engine.events import Swept
from game.engine.moves import Bid
from game.engine.notation.positions import read_unchecked
from game.engine.rules import PUNJABI
from game.engine.set_up import whole_deck
from game.engine.turn import apply
from game.engine.view import view_of
from game.wording.marks import plain
from game.wording.warnings import warn
from tests.helpers.engine import random_deal, witnessed
from tests.helpers.playing import TEMPTING


def danger(position, move):
    view = view_of(read_position(position), 0)
    return danger_in(view, read_move(move), lambda: rate_moves(view))


def can_seep(position):
    steps = (apply(position, move) for move in legal_moves(position))
    return any(isinstance(event, Swept) and event.bonus for step in steps for event in step.events)


def test_a_seep_left_is_told_with_its_count_and_chance():
    position = "hands=5H,KH/9H,2C later=3C,6C/9D,9C floor=4D"
    left = Effects(view_of(read_position(position), 0), read_move("throw 5H")).seep_risk
    assert (
        plain(warn(left))
        == "That move leaves 4D 5H. Any 9 would give the other side a seep, and 3 such cards are "
        "still out."
    )
    assert left.chance == pytest.approx(1 - 3 / 15)


@pytest.mark.parametrize("seed", range(6))
def test_what_is_said_of_the_floor_is_true_of_the_real_hands(seed):
    for step in random_deal(Random(seed), PUNJABI, 2):
        if isinstance(step.move, Bid):
            continue
        left = Effects(view_of(step.before, step.seat), step.move).seep_risk
        if can_seep(step.position):
            assert isinstance(left, SeepRisk)
        else:
            assert not (isinstance(left, SeepRisk) and left.chance == 1)


def test_a_big_spade_thrown_needlessly_is_warned_of():
    position = whole_deck("hands=2H,KS/KH,KD floor=9D,QD taken=9S,JS,QS/ last=1")
    assert danger(position, "throw 2H") is None
    assert isinstance(danger(position, "throw KS"), ThrowsPoints)


@pytest.mark.parametrize(("theirs", "exposed"), [("3C", False), ("7C", True), ("JC", True)])
def test_a_thrown_spade_is_at_risk_only_from_a_card_that_could_take_it(theirs, exposed):
    view = view_of(read_position(f"hands=2H,7S/{theirs} floor=4D,KD"), 0)
    assert bool(Effects(view, move := read_move("throw 7S")).takers_of(move.card)) == exposed


def test_a_move_into_sukki_is_warned_of():
    position = whole_deck("hands=4H,TH/4C,TC floor=4S,TD,KD taken=5S,KS/ last=1")
    assert danger(position, "take TH TD") == EndsInSukki(needed=3)
    assert danger(position, "take 4H 4S") is None


def test_a_safe_player_far_behind_is_not_warned_of_sukki():
    position = TEMPTING.replace("last=1", "bonus=0/250 last=1")
    view = view_of(read_position(position), 0)
    assert view.sukki_counts[0] >= 21
    assert isinstance(danger(position, "take 8H 8S"), SeepRisk)
    judgement = judge_move(view, rate_moves(view), read_move("take 8H 8S"))
    assert (judgement.sukki, judgement.cost) == (False, 50)


def test_a_card_is_said_to_be_held_only_if_its_own_value_must_be():
    view = view_of(read_unchecked("hands=6H/6C,QC later=3C/ floor=6D"), 0)
    left = Effects(view, read_move("throw 6H")).seep_risk
    assert (left.chance, left.certain) == (1, False)


def test_a_needless_seep_is_warned_of_whatever_a_short_search_thinks():
    view, move = view_of(read_position(TEMPTING), 0), read_move("take 8H 8S")
    misled = dict.fromkeys(rate_moves(view), 0) | {move: 20}
    assert isinstance(danger_in(view, move, lambda: misled, in_full=False), SeepRisk)
    assert danger_in(view, move, lambda: misled) is None
    assert danger_in(view, move, lambda: misled | {move: 200}, in_full=False) is None


@pytest.mark.parametrize(("gain", "advised"), [(4, "take 2C 2D"), (5, "take 8H 8S")])
def test_a_move_against_the_lessons_is_advised_only_if_clearly_best(gain, advised):
    view = view_of(read_position(TEMPTING), 0)
    ratings = {read_move("take 2C 2D"): 0, read_move("take 8H 8S"): gain}
    assert best_move(view, ratings) == read_move(advised)


def test_no_warning_when_no_move_is_better():
    position = whole_deck("hands=2H,3H/6C,7C floor=4D taken=JS,QS,KS/ last=1")
    assert danger(position, "throw 2H") is None
    assert danger(position, "throw 3H") is None


@pytest.mark.parametrize(("gain", "advised"), [(4, "take QH #12"), (5, "cement 12 QH")])
def test_a_cement_that_most_tables_refuse_is_advised_only_if_clearly_best(gain, advised):
    view = view_of(read_position("hands=2H,QH/3C,QC floor=KD houses=12@1:4C,8S"), 0)
    ratings = {read_move("take QH #12"): 0, read_move("cement 12 QH"): gain}
    assert best_move(view, ratings) == read_move(advised)


@pytest.mark.long
def test_following_every_hint_beats_club_in_most_deals():
    wins = losses = 0
    for seed in range(7):
        learner, steps = seed % 2, []
        position = new_deal(PUNJABI, 2, Random(seed)).position
        while not position.over:
            view, history = view_of(position, position.turn), witnessed(steps, position.turn)
            if position.turn == learner:
                move = best_move(view, rate_moves(view, history))
            else:
                move = choose_move("club", view, history)
            steps.append(apply(position, move))
            position = steps[-1].position
        result = deal_result(position)
        ahead = result.score[learner] > result.score[1 - learner]
        won = ahead if result.sukki is None else result.sukki != learner
        wins, losses = wins + won, losses + (not won)
        if max(wins, losses) == 4:  # most of the seven, either way
            break
    assert wins == 4


@pytest.mark.parametrize(("owner", "warned"), [(1, True), (3, False)])
def test_no_warning_of_a_seep_whose_last_card_must_be_with_a_later_player(owner, warned):
    hands = ["5H,QD", "2C,3C", "2D,3D", "2H,3H"]
    hands[owner] = "2S,QC"
    text = f"rules=classic hands={'/'.join(hands)} floor=5S houses=12@{owner}:QS,QH"
    view, move = view_of(read_position(text), 0), read_move("take 5H 5S")
    assert bool(plain_dangers(view, move)) == warned
