"""How each level plays, in positions with one point to make and in short matches."""

from collections import Counter
from statistics import fmean

import pytest

from game.bots import LEVELS, choose_move, rate_moves
from game.bots.arena.match import Match, play_deal
from game.bots.expert import RATED_SUKKI
from game.engine import read_move, read_position, write_move
from game.engine.rules import PUNJABI, THIRTY
from game.engine.view import view_of

# Taking the TS leaves 4 and 5 for a 9.
BAIT = "rules=sukki:off hands=4H,TH,JH/9D,9C,2C floor=4D,5D,TS later=3C,JC/9H,JD"
# Taking the 2S leaves 4, 5 and 9: two sets of 9.
HIDDEN_BAIT = "rules=sukki:off hands=2H,4H,QH/9D,9C,KC floor=2S,4D,5D,9S later=3C,JC/9H,JD"


def move_of(level, text, seed=0):
    position = read_position(text)
    return write_move(choose_move(level, view_of(position, position.turn), seed=seed))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seep_is_taken(level):
    text = "rules=sukki:off hands=4S,9H/2D,3D floor=4D,5D later=KC/QC"
    assert move_of(level, text) == "take 9H 4D,5D"


def test_the_beginner_usually_sees_an_obvious_seep():
    moves = Counter(move_of("beginner", BAIT, seed) for seed in range(40))
    assert 0 < moves["take TH TS"] < 20


def test_only_the_beginner_misses_a_seep_of_two_sets():
    assert {move_of("beginner", HIDDEN_BAIT, seed) for seed in range(10)} == {"take 2H 2S"}
    assert move_of("club", HIDDEN_BAIT) != "take 2H 2S"
    assert move_of("expert", HIDDEN_BAIT) != "take 2H 2S"


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize(("points", "move"), [(100, "take KH KS"), (30, "take TH TD")])
def test_a_card_is_worth_what_it_scores_in_this_game(level, points, move):
    text = "hands=TH,KH/TC,KC floor=QD,TD,KS,JD later=2C,3C/4C,5C"
    assert move_of(level, f"rules=classic,sukki:off,points:{points} {text}") == move


def test_a_seep_given_away_is_rated_as_costly():
    ratings = rate_moves(view_of(read_position(HIDDEN_BAIT), 0))
    assert max(ratings.values()) - ratings[read_move("take 2H 2S")] > 25


def test_a_certain_sukki_is_the_end_of_the_scale():
    view = view_of(read_position("hands=2H/3D taken=AS/QS,KS bonus=100/0"), 0)
    assert rate_moves(view) == {read_move("throw 2H"): -RATED_SUKKI}


@pytest.mark.parametrize(
    ("players", "rules", "seats", "share"),
    [
        (("beginner", "random"), PUNJABI, 2, 0.6),
        (("club", "greedy"), PUNJABI, 2, 0.6),
        (("club", "beginner"), PUNJABI, 2, 0.6),
        (("club", "greedy"), THIRTY, 2, 0.7),
        (("club", "greedy"), THIRTY, 4, 0.7),
    ],
)
@pytest.mark.long_except_every(3)
def test_the_stronger_player_wins_most_deals(players, rules, seats, share):
    match = Match(players, rules, seats=seats, seed=0)
    assert fmean(play_deal(match, deal).win for deal in range(24)) > share
