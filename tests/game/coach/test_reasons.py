from dataclasses import replace
from random import Random

import pytest

from game.bots import choose_move, expert, variations
from game.bots.exact import solve
from game.coach.ideas import Idea, idea_in
from game.coach.outcomes import How, Outcome
from game.coach.points import Point
from game.coach.reasons import case_for, compare, reason_in
from game.engine import deal_result, legal_moves, read_move, read_position, write_move
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.notation.rules import read_rules
from game.engine.set_up import whole_deck
from game.wording.ideas import TOPICS
from game.wording.marks import plain
from game.wording.reasons import explain
from tests.helpers.playing import TEMPTING
from tests.helpers.reason_claims import check_reason, choices
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.themes import THEMES

RULES = [
    "punjabi",
    "classic",
    "punjabi,forced:card,ten:2",
    "classic,sukki:21,cement:free,sums:yes",
    "classic,points:30,openthrow:free",
]


def case_in(position, better, worse, moves=()):
    deal = Deal(read_position(position)).play(map(read_move, moves))
    seat = deal.position.turn
    return deal, case_for(
        deal.view(seat), deal.witnessed(seat), read_move(better), read_move(worse)
    )


@pytest.mark.parametrize(
    ("idea", "position", "better", "worse", "said"),
    [
        (
            "forcing",
            "rules=sukki:off hands=AC,8D,QH/4H,JH,JC last=1",
            "throw AC",
            "throw QH",
            "your opponent will have no safe move left, and you will make a seep with the Q",
        ),
        (
            "last-take",
            "rules=sukki:off hands=3C,4D,7C/9S,TS,JC last=1",
            "throw 3C",
            "throw 7C",
            "you will take last, and so get 9S TS at the end",
        ),
        (
            "safe-throw",
            "rules=sukki:off hands=JH,KH/4H,JD last=1",
            "throw KH",
            "throw JH",
            "no other player can have the K that a seep needs",
        ),
        (
            "last-of-a-value",
            "rules=sukki:off hands=2S,9S/QS,QH floor=6D,7H,8H,TH",
            "build 9 2S 7H",
            "throw 2S",
            "you will get 2S in the 9-house, since only you have any 9 left",
        ),
        (
            "house-standing",
            "rules=sukki:off hands=4H,9D/4D,QS houses=9@0:9H,9C;12@1:AD,JD",
            "cement 9 9D",
            "take 9D #9",
            "the 12-house stands alone: any Q takes it for a seep",
        ),
        (
            "house-in-time",
            "rules=sukki:off hands=QC,KS/AH,7D floor=6H,JH houses=13@0:6C,7S",
            "take KS #13",
            "cement 13 KS",
            "you take the 13-house in time, and get 7S",
        ),
        (
            "gift",
            "rules=sukki:off hands=AS,JS,QD/5S,6S,JC floor=6C last=0",
            "throw AS",
            "throw JS",
            "your opponent will get only 6S, and you will then get AS JS",
        ),
        (
            "feeding",
            "rules=classic,sukki:off hands=AS,2S/2H,JH/4C,KH/8S,9C floor=7H,9H,TH,JS "
            "houses=13@2:6C,7D",
            "cement 13 2S JS",
            "throw AS",
            "your partner's 13-house",
        ),
        (
            "sukki",
            whole_deck("hands=4H,TH/4C,TC floor=4S,TD,KD taken=5S,KS/ last=1"),
            "take 4H 4S",
            "take TH TD",
            "you reach 22 points, and are safe from sukki",
        ),
    ],
)
def test_each_idea_is_recognised_and_told_with_its_cards(idea, position, better, worse, said):
    deal, case = case_in(position, better, worse)
    reason = reason_in(case)
    assert said in plain(explain(reason))
    assert idea_in(reason) == idea
    assert check_reason(explain(reason, named=True), *choices(deal, case))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.long_except_every(3)
def test_whatever_two_moves_are_compared_each_sentence_is_true_of_only_one(
    monkeypatch, rules, seats
):
    monkeypatch.setattr(variations, "DEALS", 4)
    for budget in ("OPEN_NODES", "EXACT_NODES"):
        monkeypatch.setattr(expert, budget, 500)
    random, kinds = Random(f"{rules}/{seats}"), set()
    deal = Deal(new_deal(read_rules(rules), seats, random).position)
    while not deal.position.over:
        seat, moves = deal.position.turn, legal_moves(deal.position)
        if len(moves) > 1 and len(deal.steps) % 3 != 1:
            case = case_for(deal.view(seat), deal.witnessed(seat), *random.sample(moves, 2))
            if (reason := reason_in(case)).points:
                kinds.update(check_reason(explain(reason, named=True), *choices(deal, case)))
        deal = deal.then(choose_move("club", deal.view(seat)))
    assert len(kinds) >= 6


@pytest.mark.parametrize(
    "false",
    [
        "If you take [8S] with [8H], [7C] lies alone: any [7] takes it for a seep, "
        "and 1 is still unseen.",
        "If you take [8S] with [8H], you get [8S] now (9 points).",
        "If you take [2D] with [2C], with best play your opponent will make a seep later.",
        "If you take [2D] with [2C], all will be well.",
    ],
)
def test_the_checks_catch_a_false_reason(false):
    with pytest.raises(AssertionError):
        check_reason(false, *choices(*case_in(TEMPTING, "take 2C 2D", "take 8H 8S")))


def test_a_solved_line_ends_as_the_exact_solver_says():
    start = read_position(TEMPTING)
    values = solve(start)
    for move, value in values.items():
        line = Deal(start).play(compare(Deal(start).view(0), (), move, move).better.moves)
        ours, theirs = deal_result(line.position).score
        assert ours - theirs == value


def test_a_house_shows_a_card_only_if_it_was_seen_being_built():
    rules = "rules=sukki:off,forced:card"
    start = f"{rules} hands=2H,KH,6C/4C,QC,7D later=3H,5H,9C/QD,8D,9D floor=8S,KD turn=1"
    deal, case = case_in(start, "throw 6C", "take KH KD", ["build 12 4C 8S"])
    assert "your opponent made the 12-house, so has one" in explain(reason_in(case))
    set_up = compare(deal.view(0), (), case.move, case.reversed.move)
    assert "and 2 have not been seen yet" in explain(set_up)


def test_every_outcome_has_words_in_each_language(language):
    reason = reason_in(case_in(TEMPTING, "take 2C 2D", "take 8H 8S")[1])
    cards = reason.start.floor
    told = {
        explain(replace(reason, gain=Point(Outcome(how, True, cards, cards, 9, 2)), loss=None))
        for how in How
    }
    assert len(told) == len(How)
    assert all(("।" in each) == (language == "pa") for each in told)


def test_every_idea_leads_to_a_lesson_and_to_puzzles():
    assert set(TOPICS) == set(Idea)
    assert {topic.lesson for topic in TOPICS.values()} <= {lesson.slug for lesson in LESSONS}
    assert {topic.theme for topic in TOPICS.values()} <= set(THEMES)


def test_a_cause_that_holds_after_both_moves_is_not_given():
    position = (
        "rules=sukki:off hands=JC,2C,4C/9C,8S,JD/7C,KC,JH/JS,AD,2S floor=6C,KH,KD,TH,7H,3H,4D,7S "
        "houses=13@3:5H,8C turn=3"
    )
    worse = "build 11 AD 3H,4D,7S,7H"
    for better in map(write_move, legal_moves(read_position(position))):
        if better.startswith("build 11") and better != worse:
            reason = reason_in(case_in(position, better, worse)[1])
            assert "nobody can break" not in explain(reason)
    cemented = Point(Outcome(How.PAKKA, True, reason.start.floor, reason.start.floor, 9, 2))
    assert "nobody can break" in explain(replace(reason, gain=cemented, loss=None))
