from random import Random

import pytest

from game.bots.arena.habits import choices_in
from game.bots.arena.match import Match, play_deal
from game.bots.arena.maxims import MAXIMS
from game.bots.arena.pupil import PUPILS
from game.engine import read_position, write_move
from game.engine.deal import Deal
from game.engine.rules import PUNJABI
from game.engine.view import view_of

GAMBLE = "hands=4H,9C,9H,KD/2C,3C,6D,9D floor=5D taken=9S/ later=AH/AD"


@pytest.mark.parametrize(
    ("name", "position", "moves"),
    [
        ("bid", "hands=9H,9C,JS,KD/2C,3C,4C bid=?", ["bid 9"]),
        ("bid", "hands=2H,9C,JS,KD/2C,3C,4C bid=?", ["bid 11"]),
        ("fill", "hands=4S,QH/2C,3C floor=8D,KD", ["build 12 4S 8D"]),
        ("fill", "hands=4S,QH/2C,QC floor=8D,KD", []),
        ("wait", "hands=4H,9H/2C,3C floor=4S,KD houses=9@0:9S,9D", ["take 4H 4S"]),
        ("wait", "hands=4H,9H/2C,9C floor=4S,KD houses=9@0:9S,9D", []),
        ("force", "hands=AD,4S,TH/8S,8C,KS floor=3C,KH", ["throw AD"]),
        ("plan", "hands=5H,8H/5C,TC floor=5S,8S,KD rules=sukki:off", ["take 5H 5S"]),
        ("behind", f"{GAMBLE} lead=-70", ["build 9 4H 5D", "throw 4H"]),
        ("behind", f"{GAMBLE} lead=70", []),
        ("ahead", f"{GAMBLE} lead=70", ["build 9 4H 5D", "throw 4H"]),
    ],
)
def test_a_rule_of_thumb_picks_the_moves_that_keep_it(name, position, moves):
    view = view_of(read_position(position), 0)
    assert list(map(write_move, MAXIMS[name](view, ()))) == moves


def test_only_a_pupil_who_counts_kings_leaves_a_floor_of_13_for_the_points():
    position = read_position("hands=2H,5H/3C,4C floor=2D,5S,JC taken=KS,KH/KD,KC")
    moves = (PUPILS[name](view_of(position, 0), (), Random(0)) for name in ("pupil", "pupil+kings"))
    assert list(map(write_move, moves)) == ["take 2H 2D", "take 5H 5S"]


def test_a_match_of_baazis_plays_each_to_its_end():
    match = Match(("greedy", "greedy"), PUNJABI, seats=2, seed=0, baazis=True)
    outcomes = [play_deal(match, number) for number in range(6)]
    assert all(abs(each.margin) >= 100 or each.sukki is not None for each in outcomes)
    assert [each.win for each in outcomes[::2]] == [1 - each.win for each in outcomes[1::2]]


def test_the_experts_choices_are_held_against_each_rule():
    deal = Deal(read_position("hands=AD,4S,TH/8S,8C,KS floor=3C,KH rules=sukki:off"))
    assert ("force", True, 1 / 3) in choices_in(deal, played_out=True)
