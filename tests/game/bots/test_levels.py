"""What every level promises: a legal move, the same each time, from the view alone."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.bots import LEVELS, choose_move, rate_moves
from game.engine import (
    Refusal,
    deal_result,
    legal_moves,
    play,
    read_position,
    write_move,
    write_position,
)
from game.engine.cards import in_order
from game.engine.dealing import new_deal
from game.engine.view import view_of
from seep_site.command.engine_service import answer
from tests.helpers.engine import random_deal, witnessed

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


def worth(position, move):
    """The mover's final margin if both then play their best, by trying every line."""
    after = play(position, move).position
    if result := deal_result(after):
        return result.score[position.turn] - result.score[1 - position.turn]
    return -max(worth(after, reply) for reply in legal_moves(after))


def test_only_the_expert_gives_away_no_points_in_endings():
    """That club beats the beginner is in test_judgement.py."""
    rules, lost = read_position("rules=sukki:off hands=/").rules, dict.fromkeys(LEVELS, 0)
    for seed in range(20):
        random = Random(seed)
        position = new_deal(rules, 2, random).position
        while any(position.later) or sum(map(len, position.hands)) > 6:
            position = play(position, random.choice(legal_moves(position))).position
        worths = {move: worth(position, move) for move in legal_moves(position)}
        for level in LEVELS:
            move = choose_move(level, view_of(position, position.turn), seed=seed)
            lost[level] += max(worths.values()) - worths[move]
    assert [level for level in LEVELS if not lost[level]] == ["expert"]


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


@pytest.fixture(params=LEVELS)
def ask_engine(request, monkeypatch):
    """`seep engine` holds the whole position. This gives all that its bot got, and the move."""
    level, bot, handed = request.param, LEVELS[request.param], []

    def watched(view, history, random):
        handed.append((view, tuple(history), random.getstate()))
        return bot(view, history, random)

    def ask(start, steps=()):
        moves = [write_move(step.move) for step in steps]
        line = json.dumps({"position": write_position(start), "moves": moves, "bot": level})
        return answer(line.encode())["move"], handed.pop()

    monkeypatch.setitem(LEVELS, level, watched)
    return ask


@pytest.mark.parametrize("seats", [2, 4])
def test_dealing_the_hidden_cards_anew_changes_nothing_for_a_bot(ask_engine, seats):
    steps = list(random_deal(Random(seats), seats=seats))[:6]
    anew = dealt_anew(steps, steps[-1].position.turn, Random(0))
    assert steps[-1].position.hands != anew[-1].position.hands
    assert ask_engine(steps[0].before, steps) == ask_engine(anew[0].before, anew)


def test_the_face_down_floor_changes_nothing_for_a_bidder(ask_engine):
    position = next(random_deal(Random(1), seats=2)).before
    anew = view_of(position, 0).sample_position(Random(0))
    assert len(legal_moves(position)) > 1
    assert set(position.floor) != set(anew.floor)
    assert ask_engine(position) == ask_engine(anew)
