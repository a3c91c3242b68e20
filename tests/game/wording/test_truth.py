"""Every hint, warning, review line and lab ruling of played deals, checked against the engine."""

import os
from collections import Counter
from dataclasses import replace
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from game.bots import bidding, choose_move, expert, rate_moves
from game.coach.advice import best_move, judge_move
from game.coach.effects import Effects
from game.coach.habits import faults_of, habits_of
from game.coach.reasons import Reason, reason_against, reason_for
from game.coach.scale import clear_loss
from game.coach.warnings import danger_in
from game.engine import Refusal, deal_result, legal_moves, play, read_position
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.moves import Throw
from game.engine.notation.rules import read_rules
from game.engine.position import side_of
from game.engine.turn import apply
from game.engine.view import view_of
from game.lab import rulings
from game.lab.board import Board
from game.lab.made_up import InventedCards
from game.wording.advice import instruct, kind_of_move
from game.wording.events import describe
from game.wording.reasons import explain, look_for
from game.wording.warnings import warn
from tests.helpers import reason_claims  # noqa: F401 (it adds its claims)
from tests.helpers.claims import Said, check_each_sentence
from tests.helpers.engine import random_rules
from tutorial.review.costs import cost_of

RULES = [
    "punjabi",
    "classic",
    "punjabi,forced:card,ten:2",
    "classic,sukki:21,cement:free,sums:yes",
    "classic,points:30,openthrow:free",
]
SEEDS = range(int(os.environ.get("SEEP_FUZZ", "1")))


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """What is said must be true however poor the ratings are."""
    for budget in ("HIDDEN_NODES", "OPEN_NODES", "EXACT_NODES"):
        monkeypatch.setattr(expert, budget, 300)
    monkeypatch.setattr(bidding, "DEALS", 2)


def positions(rules, seats, random):
    """Side 0 plays at random against `club`, and so is often far behind, or near sukki."""
    position = new_deal(rules, seats, random).position
    while not position.over:
        yield position
        move = random.choice(legal_moves(position))
        if side_of(position.turn):
            move = choose_move("club", view_of(position, position.turn))
        position = apply(position, move).position


def coachs_words(position, random):
    """Each text, with what it is said of."""
    view = view_of(position, position.turn)
    ratings = rate_moves(view)
    for as_taught in (False, True):
        best = best_move(view, ratings, as_taught=as_taught)
        reason = reason_for(view, best, ratings)
        told = (
            kind_of_move(position, best),
            look_for(reason),
            instruct(position, best),
            explain(reason),
        )
        assert len(explain(reason).split()) <= 28
        yield " ".join(told), Said(position, best, ratings)
    for move in random.sample(list(ratings), min(len(ratings), 3)):
        said = Said(position, move, ratings)
        if danger := danger_in(view, move, lambda: ratings):
            yield warn(danger), said
        judgement = judge_move(view, ratings, move)
        if judgement.cost >= clear_loss(view.rules):
            reason = reason_against(view, judgement.better, move)
            yield f"{describe(said.step, position.turn)} {cost_of(judgement)}", said
            yield explain(reason), Said(position, judgement.better, ratings, instead=move)
    yield from every_habit(position, list(ratings), random)


def every_habit(position, moves, random):
    """The coach chooses one habit, but each that it could choose must be true."""
    view = view_of(position, position.turn)
    move, *others = (Effects(view, each) for each in random.sample(moves, len(moves)))
    faults = faults_of(others[0], move) if others and not position.bidding else ()
    for habit in (*habits_of(move, others), *faults):
        said = Said(position, move.move, instead=others and others[0].move)
        yield f"{look_for(Reason(habit))} {explain(Reason(habit))}", said


def labs_words(position, random):
    """Moves that are legal under some rules, which are the ones that people argue about."""
    others = [
        replace(position, rules=rules)
        for rules in (random_rules(random) for _ in range(6))
        if rules.allows_houses(len(position.houses))
    ]
    moves = {move: None for each in (position, *others) for move in legal_moves(each)}
    moves |= dict.fromkeys(map(Throw, position.hand[: not position.bidding]))
    for move in random.sample(list(moves), min(len(moves), 3)):
        said = rulings.ruling(Board(Deal(position), InventedCards(), seat=position.turn), move)
        yield " ".join(line.text for line in said.lines), Said(position, move)
        check_what_other_families_say(position, move)


def check_what_other_families_say(position, move):
    alternatives = rulings.alternatives(position, move, InventedCards())
    here, step = ruling(position, move), play(position, move)
    move = move if isinstance(step, Refusal) else step.move
    for each in alternatives:
        if each.address:
            (text,) = parse_qs(urlsplit(each.address).query)["position"]
            allowed, score = ruling(read_position(text), move)
            assert allowed == ("not allowed" not in each.effect), (each, move)
            assert (allowed, score) != here, (each, move)
        else:
            assert len(position.houses) > 2
            limited = replace(position, rules=replace(position.rules, limit=2))
            assert (ruling(limited, move) != here) == ("not allowed" in each.effect), (each, move)
    return alternatives


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rules", ["punjabi", "classic", "classic,points:30"])
@pytest.mark.long_except_every(3)
def test_all_families_agree_only_if_every_set_of_rules_does(rules, seed):
    """Each move is ruled on under a sample of all the rule sets, with every switch at random."""
    random, verdicts = Random(f"{rules}/{seed}"), Counter()
    for position in positions(read_rules(rules), 2, random):
        others = [replace(position, rules=random_rules(random)) for _ in range(40)]
        moves = list({move: None for each in others[:4] for move in legal_moves(each)})
        for move in random.sample(moves, min(len(moves), 4)):
            agreed = not check_what_other_families_say(position, move)
            verdicts[agreed] += 1
            if agreed:
                assert len(position.houses) <= 2
                assert {ruling(each, move) for each in others} == {ruling(position, move)}, move
    assert min(verdicts[True], verdicts[False]) >= 10


def ruling(position, move):
    step = play(position, move)
    if isinstance(step, Refusal):
        return False, None
    left_over = [step.before.rules.points(share.cards) for share in step.leftovers]
    return True, (step.points, step.bonus, deal_result(step.position), *left_over)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.long_except_every(3)
def test_every_sentence_is_true_of_the_real_position(rules, seats, seed):
    random, kinds = Random(f"{rules}/{seats}/{seed}"), set()
    for position in positions(read_rules(rules), seats, random):
        for text, said in (*coachs_words(position, random), *labs_words(position, random)):
            kinds.update(check_each_sentence(text, said))
    assert len(kinds) >= 20


@pytest.mark.parametrize(
    ("text", "fault"),
    [("Look for a capture that wins 6 points.", "that wins"), ("It is pretty.", "nothing checks")],
)
def test_a_false_sentence_or_an_unknown_one_would_be_caught(text, fault):
    position = read_position("hands=2H,5H/3C,4C floor=5S,KD")
    with pytest.raises(AssertionError, match=fault):
        check_each_sentence(text, Said(position, legal_moves(position)[0]))
