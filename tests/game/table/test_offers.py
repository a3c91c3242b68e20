from random import Random

import pytest
from bs4 import BeautifulSoup

from game.engine import legal_moves, read_move, read_position
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import apply
from game.engine.view import view_of
from game.table.offers import MOST_OFFERS, offers_for


def offers(text):
    return {str(each.card): each for each in offers_for(view_of(read_position(text), 0))}


def buttons(card_offers):
    page = BeautifulSoup(card_offers.html, "lxml")
    return [(each["value"], " ".join(each.get_text().split())) for each in page.select("button")]


def test_each_offer_says_what_it_does_and_draws_its_cards():
    found = offers(
        "rules=punjabi,forced:card hands=2H,9H,JH,KH/3C,7C,8C,8D floor=4D,5C "
        "houses=9@1:AS,8S;13@1:KS,KD"
    )
    assert buttons(found["9H"]) == [
        ("take 9H 4D,5C,#9", "Take 9 4 5"),
        ("cement 9 9H 4D,5C", "Cement 9 9 4 5"),
        ("cement 13 9H 4D", "Add to 13 9 4"),
    ]
    assert buttons(found["2H"]) == [
        ("break 9 2H", "Break to 11 2 9"),
        ("throw 2H", "Throw 2"),
    ]
    card = offers("hands=2H,JH/3C,7C floor=4D,5C,KD")["2H"]
    assert buttons(card)[0] == ("build 11 2H 4D,5C", "Build 11 2 4 5")


def test_moves_that_differ_only_in_suits_that_score_alike_are_offered_once():
    card = offers("hands=8H,2H/7C,8C floor=3S,3H,3C,5D")["8H"]
    assert [move for move, _words in buttons(card)] == ["take 8H 3S,5D", "take 8H 3H,5D"]
    assert [each["data-move"] for each in BeautifulSoup(card.html, "lxml")("template")] == [
        "take 8H 3C,5D"
    ]


def test_a_card_with_no_move_says_why():
    found = offers("hands=8H,2H/7C,8C floor=8D,KD")
    assert found["2H"].offers == ()
    assert "[8H] can take [8D]" in found["2H"].refusal
    assert not found["8H"].refusal


def test_too_many_moves_are_not_offered():
    one_card = offers("hands=AH,2H,9H,TH,JH,QH,KH/2C,3D,4D,5D,6D,7D,9D floor=3S,3C,4S,4C,5S,5C,8S")
    assert len(one_card["AH"].offers) > MOST_OFFERS
    assert (one_card["AH"].html, bool(one_card["KH"].html)) == ("", True)
    floor = "9H,7S,5S,8S,3H,2H,5H,2S,8H"
    assert (
        offers(f"hands=AC,2C,3C,4C,9C,TH,JH,QH,KH/7C,8C,5C,7D,8D,9D,TD,JD,QD floor={floor}") == {}
    )


@pytest.mark.parametrize(("rules", "seats"), [(PUNJABI, 2), (CLASSIC, 4)])
def test_the_offers_are_the_legal_moves_and_the_ways_of_one_offer_score_alike(rules, seats):
    random, shared = Random(3), 0
    deals = (new_deal(rules, seats, random).position for _ in range(200))
    with_a_pair = [each for each in deals if len({c.value for c in each.floor if c.value < 7}) == 1]
    for dealt in [each for each in with_a_pair if sum(c.value < 7 for c in each.floor) > 1][:6]:
        position = dealt
        position = apply(position, legal_moves(position)[0]).position
        while not position.over:
            found = offers_for(view_of(position, position.turn))
            listed = [
                read_move(each.get("value") or each["data-move"])
                for card in found
                for each in BeautifulSoup(card.html, "lxml").select("button, template")
            ]
            crowded = {card.card for card in found if len(card.offers) > MOST_OFFERS}
            moves = legal_moves(position)
            assert sorted(listed, key=moves.index) == [m for m in moves if m.card not in crowded]
            for card in found:
                assert bool(card.refusal) != bool(card.offers)
                for offer in card.offers:
                    shared += len(offer) > 1
                    steps = [apply(position, way.move) for way in offer]
                    floors = {tuple(sorted(c.value for c in s.position.floor)) for s in steps}
                    assert len(floors) == len({(s.points, s.bonus) for s in steps}) == 1
            position = apply(position, random.choice(moves[-3:])).position
    assert shared
