import re

import pytest

from game.coach.advice import best_move
from game.coach.reasons import reason_for
from game.engine import legal_moves, read_move, read_position
from game.engine.houses import cements_without_value
from game.engine.view import view_of
from game.jobs.thinking import ratings_for
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase
from game.players.models import Player
from game.wording.marks import plain
from game.wording.reasons import explain
from tests.helpers.exercises import EXERCISES, address_of, keys_of
from tests.helpers.playing import TEMPTING, go_on, go_until, rate_all_moves_alike
from tests.helpers.visitor import fields_for
from tutorial.tasks.content.task import Inference, Question, Task
from tutorial.tasks.judging.checker import attempt, right_moves
from tutorial.tasks.models import Solved

TWO_MOVES = "/en/lessons/building/build-then-take/"


def solved():
    return dict(Solved.objects.values_list("key", "star"))


@pytest.mark.parametrize("key", keys_of(Task))
@pytest.mark.long_except_every(3)
def test_a_task_is_met_on_its_page_by_following_the_hints(visitor, key):
    task, moves = EXERCISES[key][0], ()
    visitor.open(address_of(key, "pa"))
    while (tried := attempt(task, moves)).outcome == "open":
        moves += (right_moves(task, tried.run)[0],)
        form = fields_for(moves[-1])
        visitor.press("hint").press("hint").press("hint")
        assert set(visitor.picked) == set(map(str, form["card"] + form["floor"] + form["house"]))
        assert visitor.page.select(f'.actions [value="{form["action"]}"]')
        visitor.play(moves[-1])
    assert visitor.page.select("#message .good")
    assert solved() == {key: False}


@pytest.mark.parametrize("key", keys_of(Question | Inference))
@pytest.mark.long_except_every(3)
def test_a_question_is_answered_on_its_page(visitor, key):
    question = EXERCISES[key][0]
    answer = question.quiz().answer
    visitor.open(address_of(key, "pa")).press("check")
    assert visitor.page.select("#message .bad")
    visitor.press(answer, number=answer, floor=answer)
    assert visitor.page.select("#message .good")
    assert solved() == {key: True}


@pytest.mark.parametrize("key", [key for key, (each, _) in EXERCISES.items() if each.trap])
@pytest.mark.long_except_every(3)
def test_a_trap_gets_its_own_note(visitor, key):
    exercise = EXERCISES[key][0]
    mistake = exercise.trap.mistake
    visitor.open(address_of(key, "en"))
    visitor.play(mistake) if isinstance(exercise, Task) else visitor.press(mistake, number=mistake)
    assert plain(str(exercise.trap.note)) in visitor.message
    assert solved() == {}


def test_a_miss_is_answered_by_the_reply_that_punishes_it(visitor):
    visitor.open("/en/lessons/safe-floors/leave-two/").play("take 8C 8H")
    assert (
        "Opponent took 3 of diamonds 9 of clubs with queen of hearts. Seep! +50" in visitor.message
    )
    assert visitor.buttons == ["Try again"]


def test_every_move_that_meets_the_goal_passes(visitor):
    for card in ("JH", "JC"):
        visitor.open("/en/lessons/cementing/one-card/").play(f"cement 11 {card}")
        assert visitor.page.select("#message .good")


def test_a_task_keeps_its_place_in_another_language(visitor):
    visitor.open(TWO_MOVES).play("build 11 3H 8S", htmx=False)
    visitor.open(visitor.page.select_one(".language")["href"])
    assert "ਤੁਸੀਂ 11 ਦਾ ਘਰ ਬਣਾਇਆ" in visitor.message
    assert visitor.play("take JC #11").page.select("#message .good")


def test_the_opponents_hand_stays_hidden(visitor):
    their_hand = EXERCISES["lesson/building/three-card-house"][0].start.hands[1]
    visitor.open("/en/lessons/building/three-card-house/").press("hint").press("hint").press("hint")
    assert not [card for card in their_hand if f'"{card}"' in visitor.html]


def test_a_star_can_be_won_later_and_is_never_lost(visitor):
    key = "lesson/values/first-match"
    for hints, star in [(1, False), (0, True), (1, True)]:
        visitor.open(address_of(key, "en"))
        for _ in range(hints):
            visitor.press("hint")
        visitor.play("take 5H 5C")
        assert solved() == {key: star}
    assert "Tasks done: 1 of 6. Stars: 1." in visitor.open("/en/lessons/").html
    home = visitor.open("/en/").page.select_one(".hero .button")
    assert home["href"] == "/en/lessons/values/find-the-match/"


@pytest.mark.parametrize("typed", ["12", " ੧੨ ", "+12", "１２"])
def test_a_number_as_people_type_it(visitor, typed):
    visitor.open("/en/lessons/values/value-of-a-queen/").press("check", number=typed)
    assert visitor.page.select("#message .good")


def test_what_was_typed_is_kept_as_text(visitor):
    visitor.open("/en/lessons/values/value-of-a-queen/").press("check", number='"><b>')
    assert "in digits" in visitor.message
    assert visitor.page.select_one("#number")["value"] == '"><b>'


@pytest.mark.parametrize("query", ["moves=throw+KS", "moves=%3Cb%3E", "hint=9", "hint=x"])
def test_a_damaged_address_starts_the_task_again(visitor, query):
    assert "starts again" in visitor.open(f"{TWO_MOVES}?{query}").message
    assert len(visitor.page.select(".hand .card")) == 2


def test_looking_at_a_solved_address_saves_nothing(visitor):
    assert visitor.open("/en/puzzles/seep-1/?moves=take+7H+3S,4D").page.select("#message .good")
    assert not Player.objects.exists()


def test_buttons_and_meters_come_with_their_lessons(visitor):
    assert visitor.open("/en/lessons/sums/first-sum/").buttons == ["Take"]
    assert not visitor.page.select(".scores, .face .points")
    assert visitor.open(TWO_MOVES).buttons == ["Take", "Build", "Throw"]
    assert visitor.open("/en/lessons/scoring/reach-21/").text(".sukki") == "need 3 more"
    assert not visitor.open("/en/puzzles/seep-1/").page.select(".sukki")


@pytest.mark.long
def test_the_guide_copes_with_any_legal_move_to_the_end_of_the_deal(visitor, monkeypatch):
    rate_all_moves_alike(monkeypatch)
    address = "/en/lessons/first-deal/whole-deal/"
    visitor.open(address).press("deal").press("deal").press("bid 11")
    assert Baazi.objects.count() == 1
    go_until(visitor, Phase.SECOND_HAND).press("continue")
    assert go_until(visitor.open(address), Phase.YOUR_TURN).page.select("#message .hint")
    go_until(visitor, Phase.SCORE_SHEET)
    assert solved() == {"lesson/first-deal/whole-deal": True}
    assert visitor.buttons == ["Review", "Again", "Next"]


def test_a_hint_on_a_later_move_is_about_that_move(visitor):
    visitor.open(TWO_MOVES).play("build 11 3H 8S").press("hint")
    assert visitor.message.endswith("Look for a way to take cards and score 8 points.")


def test_a_build_at_a_standing_houses_value_is_refused_as_a_build_in_lesson_9(visitor):
    visitor.open("/en/lessons/house-rules/house-in-a-sum/").press("build", card="6H", floor="3D")
    assert "To build a house of 9 you need a 9 left in your hand." in visitor.message
    assert visitor.page.select_one("#message .rule")["href"].endswith("#H2")


AGAINST_THE_COURSE = "Most families would|risks a seep by"


@pytest.mark.parametrize(
    ("position", "move"),
    [(TEMPTING, "take 8H 8S"), ("hands=2H,QH/3C,QC floor=KD houses=12@1:4C,8S", "cement 12 QH")],
)
def test_advice_that_goes_against_the_course_says_so(position, move):
    start, move = read_position(position), read_move(move)
    ratings = dict.fromkeys(legal_moves(start), 0) | {move: 50}
    assert re.search(AGAINST_THE_COURSE, explain(reason_for(view_of(start, 0), move, ratings)))


@pytest.mark.long
def test_following_the_guide_to_the_letter_keeps_to_the_course_and_wins(visitor):
    visitor.open("/en/lessons/first-deal/whole-deal/").press("deal")
    while not (pov := visitor.pov).position.over:
        if pov.phase is not Phase.YOUR_TURN:
            go_on(visitor)
            continue
        assert not re.search(AGAINST_THE_COURSE, visitor.press("hint", hint=2).message)
        ratings = ratings_for(pov.player, pov.view, pov.witnessed)
        move = best_move(pov.view, ratings, as_taught=True)
        assert not cements_without_value(pov.position, move)
        assert visitor.play(move).pov.steps[len(pov.steps)].move == move, "with no warning"
    assert (pov.position.bonus[1], pov.deal.score_0 > pov.deal.score_1) == (
        0,
        True,
    )


def test_a_refusal_and_a_typed_number_outlast_a_change_of_language(visitor):
    visitor.open("/en/lessons/values/value-of-a-queen/").press("check", number="13")
    visitor.change_language("pa")
    assert visitor.page.select("#message .bad")
    assert visitor.page.select_one("#number")["value"] == "13"


def test_a_right_answer_in_an_address_is_not_played(visitor):
    visitor.open("/en/lessons/values/first-match/?action=take&card=5H&floor=5C")
    assert (visitor.buttons, solved()) == (["Take"], {})
