"""Tasks and puzzles whose answers must follow from what the learner has seen."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.bots.self_play import bots_deal
from game.engine import legal_moves, read_position, write_move, write_position
from game.engine.captures import clearing_values
from game.engine.cards import DECK, in_order, without
from game.engine.deal import Deal
from game.engine.moves import Bid, HouseMove
from game.engine.rules import CLASSIC, PUNJABI
from game.engine.turn import apply
from game.wording.marks import plain
from tests.helpers.exercises import EXERCISES, address_of, keys_of, of_theme
from tests.helpers.playing import cards_named
from tutorial.lessons.course import LESSONS
from tutorial.lessons.course.l33_playing_to_the_score import ACE_OR_SIX, TEN_OR_KING
from tutorial.lessons.lesson import Course
from tutorial.puzzles.hidden_tasks import hidden_task
from tutorial.puzzles.mining.hidden_miner import mine_hidden
from tutorial.puzzles.mining.proof import prove
from tutorial.puzzles.records import read_records
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content import goals, questions
from tutorial.tasks.content.bids import house_chances
from tutorial.tasks.content.endgames import worth
from tutorial.tasks.content.knowledge import Knowledge
from tutorial.tasks.content.task import Inference, Question, Task, tell
from tutorial.tasks.judging import hidden_cards
from tutorial.tasks.judging.checker import all_attempts, solution
from tutorial.tasks.judging.fairness import faults
from tutorial.tasks.judging.other_deals import deals_with_each_pair, other_deals

LATER = {
    lesson.key(task): task
    for lesson in LESSONS
    if lesson.course is not Course.FIRST
    for task in lesson.tasks
}
SHORT_GAME = "lesson/safe-floors/short-game"
LUCKY = "passes only because of a card that is hidden"
FOUR_MOVES = "/en/lessons/counting-one-value/four-moves/"


def who_holds(deals, seat, value):
    return {any(card.value == value for card in deal.position.hands[seat]) for deal in deals}


@pytest.mark.parametrize("key", [key for key, task in LATER.items() if isinstance(task, Task)])
def test_a_later_task_has_other_deals_to_be_checked_in(key):
    assert next(other_deals(LATER[key].told, 600), None)
    assert not (LATER[key].open_hand and LATER[key].start.seats == 4)


def test_a_move_that_passes_by_luck_would_be_caught():
    fair = LATER["lesson/partners-house/leave-it"]
    spare_nine = replace(fair, position=fair.position.replace("9S,9D", "9S,2C,7C"), trap=None)
    assert f"take 5H 5S {LUCKY}" in faults(spare_nine)


def test_the_short_game_whose_hints_left_unsafe_floors_would_be_caught():
    unfair = replace(
        EXERCISES[SHORT_GAME][0],
        position="hands=AH,3D,3C,8D/2C,3S,7C,8S floor=AC,6H,8C",
        goal=goals.concedes_no_seep(),
    )
    hinted = [write_move(step.move) for step in solution(unfair).own_steps]
    assert hinted[:3] == ["take AH AC", "throw 3D", "throw 3C"]
    assert {f"{move} {LUCKY}" for move in hinted[:3]} <= set(faults(unfair))


def test_a_safe_move_that_leads_to_no_safe_move_would_be_caught():
    task = replace(EXERCISES[SHORT_GAME][0], position="hands=2H,8H/TC,KD floor=KH", turns=2)
    assert "throw 8H passes, and then no move does" in faults(task)


def test_in_the_short_game_a_move_passes_exactly_when_no_unseen_card_clears_the_floor():
    tries = list(all_attempts(EXERCISES[SHORT_GAME][0]))
    for tried in tries:
        own, *replies = tried.latest
        assert (tried.outcome == "missed") == bool(clearing_values(own.position))
        assert (tried.outcome == "missed") == any(reply.bonus for reply in replies)
    assert {len(each.run.own_steps) for each in tries if each.outcome == "missed"} == {1, 2}


@pytest.mark.parametrize(
    ("key", "move"),
    [
        ("building/build-then-take", "build 11 3H 8S"),
        ("building/house-a-spade", "build 13 7S 6D"),
        ("cementing/cement-then-take", "cement 9 9S"),
        ("breaking/break-then-take", "break 9 4H"),
        ("guarding-spades/break-their-rich-house", "break 10 3H"),
    ],
)
def test_a_task_that_needs_the_opponent_to_lack_a_card_must_show_that_hand(key, move):
    assert f"{move} {LUCKY}" in faults(replace(EXERCISES[f"lesson/{key}"][0], open_hand=False))


def test_a_danger_that_needs_two_particular_cards_is_found_without_shuffling(monkeypatch):
    """All four queens are in sight. Only an ace and a king together can break the house."""
    monkeypatch.setattr(hidden_cards, "SHUFFLES", 0)
    task = replace(
        EXERCISES["lesson/building/build-then-take"][0],
        position="rules=classic hands=4H,QS,QH,QD,QC/2C,3C,5C,6C,7C floor=8S",
        open_hand=False,
    )
    assert f"build 12 4H 8S {LUCKY}" in hidden_cards.hidden_card_faults(task)


def test_each_hand_is_given_every_pair_of_values_that_the_story_allows():
    story = tell("rules=classic hands=2H,3H/4C,5C,9C floor=5D,KD turn=1", "build 9 4C 5D")
    hands = [deal.position.hands[1] for deal in deals_with_each_pair(story)]
    pairs = sorted(tuple(sorted(card.value for card in hand)) for hand in hands)
    assert pairs == sorted(tuple(sorted((9, value))) for value in range(1, 14))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"idea": "Beware of [3C]."}, "its words name 3C"),
        ({"why": "Your opponent has only [3C]."}, "its words name 3C"),
        ({"position": "hands=5H/3C floor=5C,9D,KH taken=/5D"}, "piles that the page does not show"),
        ({"position": "hands=5H/3C floor=5C,KH later=2D/4D", "open_hand": True}, "still to come"),
    ],
)
def test_a_task_that_rests_on_anything_else_out_of_sight_would_be_caught(change, fault):
    assert any(fault in found for found in faults(replace(LESSONS[0].tasks[0], **change)))


@pytest.mark.parametrize("key", keys_of(Question | Inference))
def test_a_question_has_the_same_answer_however_the_unseen_cards_lie(key):
    question = EXERCISES[key][0]
    assert list(hidden_cards.question_faults(question)) == []
    if isinstance(question, Inference):
        assert question.lists_seen or not any(question.told.start.taken)
        assert next(other_deals(question.told, 600, question.seat), None), "or nothing was tried"


def test_a_question_about_a_hidden_card_would_be_caught():
    fair = EXERCISES["lesson/safe-floors/spot-the-danger"][0]
    assert next(hidden_cards.question_faults(replace(fair, ask=questions.other_hand)), None)


@pytest.mark.parametrize(("seats", "rules"), [(2, PUNJABI), (4, CLASSIC)])
def test_what_is_known_of_a_hand_is_true_of_it(seats, rules):
    sure = Counter()
    for seed in range(6):
        whole = bots_deal(Random(seed), seats, rules)
        for length in range(2, 48, 3):
            known = Knowledge(whole.before(length), seed % seats)
            for seat, hand in enumerate(known.story.position.hands):
                for value in range(1, 14) if seat != known.seat else ():
                    held = any(card.value == value for card in hand)
                    must, may = seat in known.holders(value), known.may_hold(seat, value)
                    assert must <= held <= may
                    sure[must, may] += 1
    assert len(sure) == 3


@pytest.mark.parametrize("seed", range(3))
def test_the_engine_allows_a_hand_to_lack_a_value_exactly_when_it_is_not_known_to_hold_it(seed):
    story = bots_deal(Random(seed), 4, CLASSIC, moves=7)
    known, deals = Knowledge(story), list(other_deals(story, 500))
    assert len(deals) > 30
    for seat in (1, 2, 3):
        for value in range(9, 14):
            assert (False not in who_holds(deals, seat, value)) == (seat in known.holders(value))


@pytest.mark.parametrize("pakka", [False, True])
def test_the_chance_of_a_house_is_the_engines(pakka):
    start, random = read_position("rules=classic hands=4H,TS,TH,QC/2C,3C,5C bid=?"), Random(0)
    floors, found = random.sample(list(combinations(without(DECK, start.cards), 4)), 600), Counter()
    for floor in floors:
        for bid in (10, 12):
            opening = apply(replace(start, floor=in_order(floor)), Bid(bid)).position
            built = (m for m in legal_moves(opening) if isinstance(m, HouseMove))
            found[bid] += any(apply(opening, m).position.houses[0].cemented >= pakka for m in built)
    for bid, chance in house_chances(start.hand, pakka).items():
        assert abs(chance - 100 * found[bid] / len(floors)) < 5


def test_the_figures_in_the_lesson_on_the_score_are_the_solvers():
    def results(position):
        deals = list(other_deals(Deal(read_position(position)), 0))
        moves = legal_moves(deals[0].start)
        return {write_move(m): sorted(worth(d.then(m).position, 0) for d in deals) for m in moves}

    assert results(ACE_OR_SIX) == {"throw AC": [18, 18], "throw 6S": [-16, 36]}
    assert results(TEN_OR_KING) == {"throw TS": [-58, 28, 28], "throw KH": [-8, -8, -8]}


def test_there_are_400_hidden_puzzles_for_two_and_for_four():
    hidden = [each for each in read_records() if THEMES[each.theme].hidden_goals]
    assert len(hidden) >= 400
    assert min(Counter(THEMES[each.theme].seats for each in hidden).values()) >= 150
    bids = of_theme("bid")
    highest = [
        each.answers == (f"bid {read_position(each.position).hand[-1].value}",) for each in bids
    ]
    assert sum(highest) < 0.8 * len(bids), "bidding high would solve nearly all"


def test_the_hidden_miner_repeats_itself_from_a_seed():
    found = mine_hidden(Random(3), THEMES)
    assert found
    assert found == mine_hidden(Random(3), THEMES)


def test_a_puzzle_fails_its_proof_without_the_moves_that_show_its_answer():
    record = next(each for each in of_theme("counted-floor") if each.story)
    start = hidden_task(record.goal, record.position, record.story).start
    bare = replace(record, position=write_position(start), story="")
    assert "the moves that pass are not those that are certain to" in prove(bare)


@pytest.mark.parametrize(
    ("position", "story", "reason"),
    [
        (
            "hands=2H,9C/3D,4C,6C floor=QH turn=1",
            "throw 4C",
            "No single card can clear that floor.",
        ),
        (
            "hands=4H,QC/2D,4C,KH floor=9D turn=1",
            "throw 4C",
            "A 9 would clear that floor. "
            "Opponent threw a card, so has no 9. With one, throwing would not have been allowed. "
            "So the next player cannot make a seep.",
        ),
        (
            "hands=4H,9C/2D,4D floor=4C,9D taken=9S,9H/",
            "",
            "A 9 would clear that floor. You have seen all four cards of value 9. "
            "So the next player cannot make a seep.",
        ),
    ],
)
def test_a_safe_floor_is_explained_by_what_was_seen(position, story, reason):
    task = hidden_task("counted", position, story)
    assert plain(task.explain(solution(task))) == reason


def test_a_story_is_watched_a_move_at_a_time_and_shows_no_hidden_card(visitor):
    told = [visitor.open(FOUR_MOVES).message]
    story = LATER["lesson/counting-one-value/four-moves"].told
    hidden = set(story.view(0).unseen)
    assert "KC" in map(str, hidden)
    while "watched" not in visitor.address:
        assert not cards_named(visitor) & hidden
        told.append(visitor.open(visitor.page.select_one(".actions a")["href"]).message)
    assert told[0] == "Watch the moves, and remember the kings."
    assert told[2].startswith("Opponent built a house of 13")
    assert told[2].endswith("Move 2 of 4.")
    assert told[5:] == ["Tap each king you have not seen."]
    assert "king of hearts" in " ".join(told)
    assert "king of hearts" not in visitor.text(".talk"), "the piles are face down"
    assert visitor.open(f"{FOUR_MOVES}?move=5").response.status_code == 404


def test_watching_again_counts_as_help(visitor):
    visitor.open(visitor.open(f"{FOUR_MOVES}?watched=1").page.select_one("a.replay")["href"])
    while "watched" not in visitor.address:
        visitor.open(visitor.page.select_one(".actions a")["href"])
    assert visitor.press("check", floor="KC").page.select("#message .good")
    assert "helped=1" in visitor.address


def test_the_cards_seen_are_listed_by_value_and_no_others(visitor):
    key = "lesson/second-hand/keep-the-eights"
    groups = visitor.open(address_of(key, "en")).page.select("#seen li")
    assert [len(each.select(".chip")) for each in groups] == [4, 4, 4, 4, 3, 3, 4, 4, 4, 3, 4, 4, 4]
    assert "4 of spades" in visitor.html
    assert "5 of spades" not in visitor.html
