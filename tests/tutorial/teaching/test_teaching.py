"""The worksheets, the projector view and the plan for six meetings."""

import re

import pytest
from django.conf import settings

from game.engine import legal_moves
from game.players.models import Player
from game.wording.names import card_name
from tutorial.lessons.course import LESSONS, find_task
from tutorial.puzzles.catalogue import puzzles_of
from tutorial.puzzles.themes import THEMES
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import attempt
from tutorial.teaching.worksheets import table_tasks

WITH_SHEETS = [each for each in LESSONS if table_tasks(each)]
ABOUT_A_SCREEN = re.compile(r"(?i)\b(tap|press|type|button|screen|watch)\b")


def cards_named_in(part):
    return {each["aria-label"].partition(",")[0] for each in part.select(".chip, .card[role=img]")}


def link(visitor, name):
    found = visitor.page.select_one(name)
    return found and found["href"]


@pytest.mark.long_except_every(6)
@pytest.mark.parametrize("lesson", WITH_SHEETS, ids=lambda lesson: lesson.slug)
def test_a_sheet_lists_the_cards_in_sight_and_only_the_teachers_has_answers(visitor, lesson):
    sheet = visitor.open(f"/en/worksheets/{lesson.slug}/").page
    assert not ABOUT_A_SCREEN.search(sheet.select_one(".paper").text)
    assert not sheet.select(".answer")
    copy = visitor.open(f"/en/worksheets/{lesson.slug}/?answers").page
    for task in table_tasks(lesson):
        part, answered = sheet.find(id=task.slug), copy.find(id=task.slug)
        assert part.select(".pencil, .to-circle") or "Circle" in part.select_one(".prompt").text
        assert answered.select(".right li")
        assert answered.select(".reason")
        if not isinstance(task, Task):
            continue
        start = task.start
        others = [card for hand in start.hands for card in hand if card not in start.hand]
        on_table = [*start.hand, *(card for house in start.houses for card in house.cards)]
        on_table += [] if start.bidding and task.turns == 1 else start.floor
        listed = cards_named_in(part.select_one(".layout"))
        assert listed == set(map(card_name, on_table + others * task.open_hand))
        right = [each for each in legal_moves(start) if attempt(task, (each,)).outcome != "missed"]
        answers = answered.select(".right li")
        assert len(answers) == len(right) if task.turns == 1 else len(answers) >= len(right)


def test_the_teachers_copy_has_every_right_answer_with_the_replies(visitor):
    visitor.open("/en/worksheets/throwing/?answers")
    hand = find_task("throwing", "first-throw")[1].start.hand
    assert visitor.text("#first-throw .right") == "".join(f"Throw {card_name(c)}." for c in hand)
    visitor.open("/en/worksheets/safe-floors/?answers")
    assert len(visitor.page.select("#short-game .right li")) == 4
    assert "Opponent threw" in visitor.text("#short-game .right")
    assert visitor.page.select("#short-game .hands .chip")


@pytest.mark.parametrize("code", [code for code, _name in settings.LANGUAGES if code != "en"])
def test_english_can_stand_beside_each_script(visitor, code):
    assert not visitor.open(f"/{code}/worksheets/scoring/?answers").page.select(".english")
    visitor.open(f"/{code}/worksheets/scoring/?answers&english")
    assert visitor.text("#count-the-deal .prompt").endswith("What is your score?")
    assert not visitor.text("#count-the-deal .prompt").startswith("The deal")
    assert visitor.page.select(".idea .english, .reason .english")


def test_a_lesson_that_is_one_whole_deal_has_no_sheet(visitor):
    assert visitor.open("/en/worksheets/first-deal/").response.status_code == 404


@pytest.mark.long_except_every(11)
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_the_next_key_goes_through_a_lesson_and_never_shows_an_answer(visitor, lesson):
    visitor.open(f"/en/projector/{lesson.slug}/")
    asked = 0
    while onward := link(visitor, "#next"):
        if link(visitor, "#answer"):
            asked += 1
            assert not visitor.page.select("#message :is(.good, .hint), #table .picked")
            while answer := link(visitor, "#answer"):
                visitor.open(answer)
            assert visitor.page.select("#message .good")
        visitor.open(onward)
    assert asked == len(table_tasks(lesson))
    assert visitor.page.select(".last-slide")


@pytest.mark.long_except_every(6)
@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzle_of_each_theme_can_be_projected_and_answered(visitor, theme):
    visitor.open(puzzles_of(theme)[0].address)
    visitor.open(link(visitor, "#side a[href*=projector]"))
    while not visitor.page.select("#message .good"):
        visitor.open(link(visitor, "#answer") or link(visitor, "#next"))
    assert puzzles_of(theme)[1].id in link(visitor, "#next")


def test_a_wrong_move_is_explained_and_nothing_is_recorded(visitor):
    visitor.open("/en/projector/sums/choose-the-sum/").play("take 5H 2C,3D")
    assert visitor.page.select("#message .bad")
    assert "8 + 3" not in visitor.message
    visitor.open(link(visitor, ".actions a")).play("take JC 3D,8H")
    assert "8 + 3 = 11" in visitor.message
    visitor.open("/en/projector/puzzles/seep-1/").open(link(visitor, "#answer"))
    assert not Player.objects.exists()
    assert set(visitor.client.cookies) == {"csrftoken", "django_language"}


def test_each_of_six_meetings_says_what_to_project_print_play_and_learn(visitor, language):
    meetings = visitor.open(f"/{language}/teachers/").page.select(".meeting")
    assert len(meetings) == 6
    for meeting in meetings:
        assert meeting.select("a[href*=projector]")
        assert meeting.select("a[href*=worksheets]")
        assert all(re.search("[\u0a00-\u0a7f]", each.text) for each in meeting.select(".words dt"))
