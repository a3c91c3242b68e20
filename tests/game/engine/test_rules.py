"""The numbered rules of docs/rules.md, beyond the worked cases."""

from dataclasses import replace
from random import Random

import pytest

from game.engine import deal_result, legal_moves, read_position, refusals, write_position
from game.engine.baazi import next_deal, next_seat, standing
from game.engine.cards import DECK
from game.engine.dealing import new_deal
from game.engine.events import NextHandTakenUp, Swept
from game.engine.moves import Bid
from game.engine.notation.rules import read_rules
from game.engine.notation.typed import read_cards as cards
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.sums import whole_sets
from game.engine.turn import apply
from game.engine.view import view_of
from tests.helpers.engine import legal, played, random_deal, refused
from tests.helpers.refusal_cases import REFUSAL_CASES


def houses_after(position, move):
    return write_position(played(position, move).position).split("houses=")[1].split()[0]


@pytest.mark.parametrize(("code", "position", "move"), REFUSAL_CASES)
def test_refusal_names_its_cause(code, position, move):
    assert refused(position, move).code == code


def test_every_refusal_has_a_case():
    kinds = refusals.Refusal.__subclasses__()
    assert sorted(kind.code for kind in kinds) == sorted({code for code, _, _ in REFUSAL_CASES})


def test_v1_values():
    assert [card.value for card in cards("AH,2H,TH,JH,QH,KH")] == [1, 2, 10, 11, 12, 13]


def test_v2_seventeen_cards_hold_100_points():
    assert sum(PUNJABI.card_points(card) > 0 for card in DECK) == 17
    assert PUNJABI.points(DECK) == 100
    assert read_rules("ten:2").points(DECK) == 96


def test_v2_level_piles_share_the_points_for_more_cards():
    assert deal_result(read_position("rules=ten:2 hands=/ taken=TD/3H")).score == (4, 2)


def test_v3_a_total_that_divides_is_not_sets():
    assert whole_sets(cards("4H,5H,9H"), 9)
    assert not whole_sets(cards("8H,TH"), 9)
    assert not whole_sets(cards("6H,6D,6C"), 9)


def test_d1_a_hand_with_no_bid_is_shown_and_dealt_again():
    deals = [new_deal(PUNJABI, 2, Random(seed)) for seed in range(60)]
    shown = [hand for deal in deals for hand in deal.redealt]
    assert {len(hand) for hand in shown} == {4}
    assert max(card.value for hand in shown for card in hand) == 8
    assert all(legal_moves(deal.position) for deal in deals)


def test_d2_the_floor_is_face_down_until_the_bid():
    start = new_deal(PUNJABI, 2, Random(1)).position
    assert (view_of(start, 0).floor, view_of(start, 0).face_down) == ((), 4)
    assert view_of(apply(start, legal_moves(start)[0]).position, 1).floor == start.floor


@pytest.mark.parametrize(
    ("rules", "seats", "after_bid", "after_opening"),
    [
        (PUNJABI, 2, [12, 12], [11, 12]),
        (CLASSIC, 2, [4, 0], [11, 12]),
        (PUNJABI, 4, [12, 12, 12, 12], [11, 12, 12, 12]),
        (CLASSIC, 4, [4, 0, 0, 0], [11, 12, 12, 12]),
    ],
)
def test_d3_hands_fill_at_the_bid_or_after_the_opening(rules, seats, after_bid, after_opening):
    bid, opening, *_ = random_deal(Random(2), rules, seats)
    assert list(map(len, bid.position.hands)) == after_bid
    assert list(map(len, opening.position.hands)) == after_opening


def test_d4_a_capture_with_the_bid_card_opens_too():
    position = "hands=2H,9H/3C,4C floor=2D,7S,QD,KD bid=9"
    assert legal(position) == ["build 9 2H 7S", "take 9H 2D,7S"]


def test_d5_the_second_hand_comes_after_24_moves_and_the_floor_stays():
    deal = list(random_deal(Random(3), PUNJABI, 2))
    assert [n for n, step in enumerate(deal) if NextHandTakenUp() in step.events] == [24]
    after = played("hands=/2H later=3C/4C floor=KD houses=9@0:4S,5S turn=1", "throw 2H").position
    assert write_position(after) == "hands=3C/4C floor=2H,KD houses=9@0:4S,5S"


def test_d6_a_card_in_the_next_hand_is_not_held():
    assert refused("hands=4H/2C later=9H/3C floor=5S", "build 9 4H 5S").code == "value-not-held"


def test_c1_the_played_card_scores_too():
    assert played("hands=9S/2C floor=4S,5H,KD", "take 9S 4S,5H").events[0].points == 13


def test_c2_a_house_in_a_sum_forces_the_capture():
    assert legal("hands=2H,KH/3C,9C floor=4S houses=9@1:4C,5C") == ["take KH 4S,#9"]


def test_c3_cards_inside_a_house_count_towards_the_most():
    position = "hands=KH/9C floor=4S,9D houses=9@1:4C,5C"
    assert legal(position) == ["take KH 4S,#9"]
    assert legal(f"rules=take:any {position}") == ["take KH 4S,#9", "take KH 4S,9D"]


def test_h1_a_house_is_cemented_by_a_second_set():
    position = read_position("hands=2H/3H houses=9@0:4S,5S;10@1:4D,6D,TC")
    assert [house.cemented for house in position.houses] == [False, True]


def test_h2_the_same_cards_can_build_two_values():
    moves = legal("hands=3H,9H,QH/2C,4C,5C floor=3S,6S,6H,6D,3D,3C,6C")
    assert {"build 9 3H 3S,3D,3C,6S,6H,6D,6C", "build 12 3H 3S,3D,3C,6S,6H,6D,6C"} <= set(moves)


def test_h3_joined_cards_are_reported():
    event = played("hands=3H,9C/2C,3C floor=4D,5S,6D,KD", "build 9 3H 6D").events[0]
    assert event.joined == cards("4D,5S")


def test_h3_level_on_points_the_most_cards_join_then_the_first():
    position = "hands=AH,TC/2C,4C floor=2D,3H,3D,5D,7H,9D"
    assert played(position, "build 10 AH 9D").move.loose == cards("2D,3H,3D,5D,7H,9D")
    position = "hands=AH,TC/2C,4C floor=3D,7D,7C,9D"
    assert played(position, "build 10 AH 9D").move.loose == cards("3D,7D,9D")


def test_h4_a_cemented_house_takes_more_sets():
    position = "hands=9H,9C/2C,3C houses=9@0:4S,5S,9D"
    assert houses_after(position, "cement 9 9H") == "9@0:4S,5S,9H,9D"


def test_h5_a_partners_house_may_be_broken():
    position = "hands=2H,JH/3C,4C/5C,9C/6C,7C houses=9@2:4S,5S"
    assert houses_after(position, "break 9 2H") == "11@0:2H,4S,5S"


def test_h5_merging_into_a_partners_house_needs_no_card():
    position = "hands=2H/3C/JC/6C houses=9@1:4S,5S;11@2:3D,8D"
    assert houses_after(position, "break 9 2H") == "11@2:2H,3D,4S,5S,8D"


def test_h6_a_side_owns_a_house_once():
    position = "hands=JH/3C/JC/6C houses=11@12:3D,8D,JD"
    assert houses_after(position, "cement 11 JH") == "11@12:3D,8D,JH,JD"


def test_h7_the_last_card_may_not_cement_its_own_house():
    position = "hands=9H/2C floor=KD houses=9@0:4S,5S"
    assert legal(position) == ["cement 9 9H", "take 9H #9"]
    assert legal(f"rules=keep:yes {position}") == ["take 9H #9"]


def test_t1_the_refusal_names_the_card_that_can_capture():
    refusal = refused("hands=8H,QH/2C,9C floor=AS,7D,KD", "throw QH")
    assert (refusal.able, refusal.target) == (cards("8H")[0], cards("AS,7D"))


def test_s1_every_seep_scores():
    step = played("hands=2H,7H/3C,4C floor=7S bonus=50/0", "take 7H 7S")
    assert step.position.bonus == (100, 0)
    assert Swept(0, 50) in step.events


def test_e1_with_no_capture_the_floor_goes_to_side_1():
    assert read_position("hands=/ floor=KS").taken == ((), cards("KS"))


def test_e2_a_score_is_card_points_and_seeps():
    assert deal_result(read_position("hands=/ taken=AH,KS/TD bonus=0/50")).score == (14, 56)


@pytest.mark.parametrize(
    ("position", "sukki"),
    [
        ("hands=/ taken=5S/6S", 0),
        ("hands=/ taken=6S/AH,5S", None),
        ("rules=sukki:off hands=/ taken=/QS,KS", None),
        ("rules=sukki:9 hands=/ taken=QS,KS/8S", 1),
        ("rules=sukki:9 hands=/ taken=QS,KS/ bonus=0/50", None),
    ],
)
def test_e3_sukki(position, sukki):
    assert deal_result(read_position(position)).sukki == sukki


@pytest.mark.parametrize(
    ("extra", "lead", "winner"),
    [("lead=95", 99, None), ("lead=96", 100, 0), ("lead=-54 bonus=0/50", -100, 1)],
)
def test_b1_a_lead_of_100_wins(extra, lead, winner):
    after = standing(read_position(f"hands=/ taken=QS,KS/TS,JS {extra}"))
    assert (after.lead, after.winner) == (lead, winner)


def test_e3_sukki_is_checked_before_the_lead():
    after = standing(read_position("hands=/ taken=KS/TS,JS bonus=150/0 lead=90"))
    assert (after.lead, after.winner) == (232, 1)


@pytest.mark.parametrize(
    ("rules", "lead", "seat_after", "lead_after"),
    [("punjabi", 10, 1, -14), ("classic", 10, 0, 14), ("classic", -4, 0, 0), ("classic", -5, 1, 1)],
)
def test_b2_who_bids_next(rules, lead, seat_after, lead_after):
    end = read_position(f"rules={rules} hands=/ taken=QS,KS/TS,JS lead={lead}")
    assert next_seat(end, 0) == seat_after
    assert next_deal(end, Random(0)).position.lead == lead_after


def test_b2_at_a_table_of_four_the_bid_passes_round():
    end = read_position("hands=/// taken=QS,KS/TS,JS")
    assert [next_seat(end, seat) for seat in range(4)] == [3, 0, 1, 2]


def test_a_refusal_at_the_bid_says_nothing_of_the_floor():
    position = "hands=9H/ later=/2C floor=4D,5D bid=?"
    assert refused(position, "take 9H 4D,5D") == refused(position, "take 9H 4H,5H")


def test_positions_cannot_be_changed():
    position = read_position("hands=9H/ later=/2C bid=?")
    copy = replace(position)
    apply(position, Bid(9))
    assert position == copy
    with pytest.raises(AttributeError):
        position.turn = 1
