"""What must hold in every position of deals played at random, under random switches."""

from random import Random

import pytest

from game.engine import (
    Refusal,
    deal_result,
    legal_moves,
    play,
    read_move,
    read_position,
    write_move,
    write_position,
)
from game.engine.cards import DECK, in_order
from game.engine.dealing import new_deal
from game.engine.moves import Bid, Break, Build, Cement, HouseMove, Take, Throw
from game.engine.position import cards_in
from game.engine.rules import THIRTY
from game.engine.view import view_of
from tests.helpers.engine import random_deal
from tests.helpers.obvious import obvious_moves, subsets


@pytest.fixture(params=range(30), scope="module")
def deal(request):
    return list(random_deal(Random(request.param)))


def any_move(position, random):
    """A move made of cards that are there, legal or not."""
    card, value = random.choice(position.hand), random.randint(8, 14)
    loose = random.choice(subsets(position.floor[:7]))
    houses = random.choice(subsets([house.value for house in position.houses]))
    housing = [kind(value, card, loose) for kind in (Build, Cement, Break)]
    return random.choice([Bid(value), Throw(card), Take(card, loose, houses), *housing])


def test_a_deal_is_a_bid_and_48_moves(deal):
    assert len(deal) == 49


def test_all_52_cards_are_kept(deal):
    for step in deal:
        now = step.position
        lists = (*now.hands, *now.later, *now.taken, cards_in(now.things))
        assert in_order(card for cards in lists for card in cards) == DECK


def test_the_packs_points_are_shared_out(deal):
    end = deal[-1].position
    cards = [score - bonus for score, bonus in zip(deal_result(end).score, end.bonus, strict=True)]
    assert sum(cards) == end.rules.pack_worth or (end.rules.pack_worth, sorted(cards)) == (
        30,
        [0, 60],
    )


def test_the_30_point_game_never_starts_with_a_big_card_on_the_floor():
    floors = [new_deal(THIRTY, 4, Random(seed)).position.floor for seed in range(60)]
    assert not {"9S", "TD"} & {str(card) for floor in floors for card in floor}


def test_the_moves_are_those_of_the_obvious_generator(deal):
    for step in deal:
        moves = legal_moves(step.before)
        assert len(moves) == len(set(moves)) > 0
        assert set(moves) == obvious_moves(step.before), write_position(step.before)


def test_a_listed_move_is_accepted_as_it_is(deal):
    for step in deal:
        for move in legal_moves(step.before):
            assert play(step.before, move).move == move


def test_an_accepted_move_is_listed(deal):
    random = Random(0)
    for step in deal:
        listed = legal_moves(step.before)
        for _ in range(40):
            asked = any_move(step.before, random)
            outcome = play(step.before, asked)
            if isinstance(outcome, Refusal):
                assert asked not in listed
            elif isinstance(asked, HouseMove):
                assert outcome.move in listed
                assert set(asked.loose) <= set(outcome.move.loose)
            else:
                assert asked in listed


def test_text_reads_back(deal):
    for step in deal:
        assert read_position(write_position(step.position)) == step.position
        assert read_move(write_move(step.move)) == step.move


def test_dealing_the_hidden_cards_anew_keeps_the_view(deal):
    for step in deal:
        for seat in range(step.before.seats):
            view = view_of(step.before, seat)
            assert view_of(view.sample_position(Random(1)), seat) == view
