import re
from dataclasses import replace

import pytest

from game.engine import write_position
from game.engine.notation.rules import write_rules
from game.engine.rules import CLASSIC, PUNJABI, SETTINGS, SWITCHES, THIRTY
from game.engine.set_up import whole_deck
from game.play.stored.point_of_view import Phase
from game.players.house_rules import keep_family_rules
from game.players.models import Player
from game.wording import switches
from game.wording.switches import state_setting
from tests.helpers.exercises import EXERCISES
from tests.helpers.playing import go_until, rate_all_moves_alike
from tests.helpers.visitor import Visitor
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.catalogue import puzzles_of
from tutorial.puzzles.themes import THEMES
from tutorial.rulebook.chapters import CHAPTERS
from tutorial.rulebook.family import answers_to
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.judging.hidden_cards import hidden_card_faults
from tutorial.tasks.judging.other_rules import settings_that_matter

ANSWERS = {"forced": "hand", "sukki": "off", "ten": "2"}
FAMILY = CLASSIC.changed(("forced", "hand"), ("sukki", "off"), ("ten", 2))


def answer_the_questions(visitor):
    visitor.open("/en/rules/family/forced/")
    while radio := visitor.page.select_one("[name=answer][checked]"):
        switch = visitor.address.split("/")[-2]
        visitor.send({"answer": ANSWERS.get(switch, radio["value"])}, htmx=False)
    return visitor


def test_every_switch_is_asked_about_taught_and_in_the_book():
    explained = [rule.switch for chapter in CHAPTERS for rule in chapter.rules if rule.switch]
    assert sorted(explained) == sorted(SWITCHES)
    assert {name: tuple(each.statements) for name, each in switches.SWITCHES.items()} == SWITCHES
    assert {switch for lesson in LESSONS for switch in lesson.switches} == set(SWITCHES)


@pytest.mark.parametrize("switch", SWITCHES)
@pytest.mark.parametrize("rules", [PUNJABI, CLASSIC], ids=write_rules)
def test_a_questions_example_comes_out_differently_for_the_first_two_answers(switch, rules):
    (_, first), (_, second), *_ = answers_to(switches.SWITCHES[switch], rules)
    assert first.text != second.text


def test_the_answers_are_remembered_and_offered_after_the_presets(visitor):
    assert "There is no sukki" in answer_the_questions(visitor).text()
    choices = visitor.open("/en/play/").page.select(".tiles [name=rules]")
    assert [(each["value"], each.has_attr("checked")) for each in choices] == [
        ("punjabi", False),
        ("classic", False),
        ("thirty", False),
        ("family", True),
    ]
    assert visitor.sit_down().pov.position.rules == FAMILY


def test_the_first_question_is_the_game_and_30_points_skips_three(visitor):
    visitor.open(visitor.open("/en/rules/family/").page.select_one("main .button")["href"])
    asked = []
    while radio := visitor.page.select_one("[name=answer][checked]"):
        asked.append(visitor.address.split("/")[-2])
        visitor.send({"answer": "30" if len(asked) == 1 else radio["value"]}, htmx=False)
    assert set(SWITCHES) - set(asked) == {"ten", "firstseep", "sukki"}
    assert visitor.sit_down().pov.position.rules == THIRTY
    assert "Get 30 points ahead" in visitor.message


def test_the_book_of_the_30_point_game_states_no_rule_of_the_other(visitor):
    visitor.open("/en/rules/?rules=classic,points:30")
    for elsewhere in visitor.page.select(".elsewhere, .examples, #arguments, #glossary"):
        elsewhere.decompose()
    assert not re.findall(r".{20}\b(?:100|50|21|25)\b", visitor.text(".text"))
    assert "only heard these rules" in visitor.text("#P1")


def test_trying_a_preset_keeps_the_familys_answers(visitor):
    answer_the_questions(visitor).sit_down(rules="punjabi")
    assert visitor.pov.position.rules == PUNJABI
    assert "Rules in use: Family rules" in visitor.open("/en/rules/").text()


def test_an_answer_that_is_not_offered_changes_nothing(visitor):
    visitor.open("/en/rules/family/ten/").send({"answer": "7"}, htmx=False)
    assert "Choose one of these answers." in visitor.text()
    assert not Player.objects.exists()


@pytest.mark.parametrize("table", [{"rules": "family"}, {"rules": "x"}, {"seats": "3"}])
def test_a_table_that_is_not_offered_starts_nothing(visitor, table):
    assert "Choose one of these" in visitor.open("/en/play/").send(table, htmx=False).text()
    assert not Player.objects.exists()


def test_the_rules_in_force_are_one_tap_from_a_game(visitor):
    link = visitor.sit_down(rules="classic").page.select_one(".bar a[href*=rules]")["href"]
    in_force = visitor.open(link).text("#in-force")
    assert all(state_setting(setting) in in_force for setting in CLASSIC.settings)


def test_the_table_and_the_score_sheet_follow_the_rules(visitor):
    position = f"rules={write_rules(FAMILY)} hands=2H/3C floor=KS last=0 taken=TD/"
    usual = whole_deck("hands=2H/3C floor=KS last=0 taken=TD/")
    assert "sukki" in Visitor().sit_down(usual).text("#score-parts")
    assert "sukki" not in visitor.sit_down(whole_deck(position)).text("#score-parts")
    go_until(visitor, Phase.SCORE_SHEET)
    assert [row.get_text(" ", strip=True) for row in visitor.page.select(".sheet tbody tr")] == [
        "Spades 13 78",
        "Other aces 0 3",
        "Ten of diamonds 2 0",
        "More cards 4 0",
        "Seeps 0 0",
        "Total 19 81",
    ]
    assert not visitor.pov.baazi.outcome


@pytest.mark.parametrize("rules", [PUNJABI, CLASSIC, FAMILY], ids=write_rules)
@pytest.mark.long_except_every(3)
def test_the_book_states_only_the_readers_own_setting_of_each_rule(visitor, rules):
    visitor.open(f"/en/rules/?rules={write_rules(rules)}")
    for switch, anchor in ((each.name, each.rule) for each in switches.SWITCHES.values()):
        stated = [way for way in SETTINGS[switch] if state_setting(way) in visitor.text(".text")]
        assert stated == [rules.setting(switch)]
        assert visitor.text(f"#{anchor} .setting") == state_setting(rules.setting(switch))
    assert bool(visitor.page.select("#survive")) == (rules.sukki == 21)
    assert bool(visitor.page.select("#T1 .told.bad")) == (rules.forced == "hand")


def test_rules_that_cannot_be_read_are_named_as_text(visitor):
    assert "“<b>” in the rules" in visitor.open("/en/rules/?rules=<b>").text(".problem")


def test_a_lesson_keeps_its_rules_and_says_where_the_learners_differ(visitor):
    task = "/en/lessons/take-everything/most-cards/"
    assert not visitor.open(task).page.select(".at-odds")
    visitor.open("/en/rules/family/").send({"preset": "classic"}, htmx=False)
    assert "you choose which set to take" in visitor.open(task).text("#at-odds")
    assert "Your own rules differ" in visitor.open("/en/lessons/throwing/recap/").text()
    assert not visitor.open("/en/lessons/points/spades-score/").page.select(".at-odds")
    start = next(each for each in LESSONS[4].tasks if each.slug == "hidden-capture")
    visitor.open("/en/lessons/throwing/hidden-capture/").play(start.trap.mistake)
    assert "You can't throw yet" in visitor.message
    assert "Your own rules allow that" in visitor.message


def test_a_learner_who_has_set_no_rules_is_not_told_of_their_own(visitor):
    visitor.open("/en/lessons/family-table/protect-the-house/")
    assert visitor.text(".at-odds") == "≠ Other rules"
    assert "our own" not in visitor.play("cement 9 7C 2D").text()
    family = Visitor().open("/en/").send({"answer": "2"}, False, to="/en/rules/family/ten/")
    task = EXERCISES["lesson/throwing/hidden-capture"][0]
    keep_family_rules(family.player, CLASSIC)
    family.open("/en/lessons/throwing/hidden-capture/").play(task.trap.mistake)
    assert "our own" in family.text()
    book = visitor.open("/en/lessons/house-rules/house-in-a-sum/").page.select(".side a")[-1]
    assert "Rules in use: Two-player rules, with changes" in visitor.open(book["href"]).text()


@pytest.mark.parametrize("label", ["Play by these rules", "Score pad"])
def test_a_link_from_the_familys_answers_ticks_them(visitor, label):
    answer_the_questions(visitor).sit_down(rules="punjabi").press("give-up")
    visitor.open(visitor.open("/en/rules/family/").page.find("a", string=label)["href"])
    assert visitor.page.select_one("[name=rules][checked]")["value"] == "family"


@pytest.mark.parametrize("seats", [2, 4])
def test_a_deal_of_the_30_point_game_to_its_sheet_and_its_review(visitor, monkeypatch, seats):
    rate_all_moves_alike(monkeypatch)
    go_until(visitor.sit_down(rules="thirty", seats=seats), Phase.SCORE_SHEET)
    assert "More cards" in visitor.text(".sheet")
    assert "ukki" not in visitor.text()
    visitor.open(visitor.page.select_one(".actions a")["href"])
    assert "the deal" in visitor.text(".result")
    assert "ukki" not in visitor.text()


@pytest.mark.parametrize(
    ("address", "form"),
    [
        ("/en/start/", {"path": "family"}),
        ("/en/play/", {"rules": "classic", "bot": "beginner", "seats": 2}),
    ],
)
def test_the_preset_of_a_path_or_a_game_is_not_called_the_learners_own(visitor, address, form):
    task = EXERCISES["lesson/throwing/hidden-capture"][0]
    visitor.open(address).send(form, htmx=False)
    visitor.open("/en/lessons/throwing/hidden-capture/").play(task.trap.mistake)
    assert "The rules for your games (Classic) allow that" in visitor.message
    for page in ("", "recap/", "hidden-capture/"):
        text = visitor.open(f"/en/lessons/throwing/{page}").text()
        assert "(Classic)" in text
        assert not re.search("your (own )?rules", text, re.IGNORECASE)
    keep_family_rules(visitor.player, CLASSIC)
    assert re.search("your (own )?rules", visitor.open("/en/lessons/throwing/").text())


def test_other_rules_include_one_that_the_answer_is_worked_out_from(visitor):
    assert state_setting(("keep", "no")) in visitor.open("/en/puzzles/701cd03f/").text("#at-odds")


@pytest.mark.parametrize(
    ("key", "rules", "setting"),
    [
        ("lesson/forcing/one-choice", CLASSIC, ("forced", "card")),  # the opponent's reply
        ("lesson/scoring/reach-21", CLASSIC, ("sukki", 9)),  # the end of the deal
        ("lesson/points/count-a-pile", THIRTY, ("points", 30)),  # a question's answer
    ],
)
def test_other_rules_include_one_that_matters_only_after_the_first_move(key, rules, setting):
    assert setting in settings_that_matter(EXERCISES[key][0], rules)


@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzle_has_the_same_fair_answers_under_every_rule_that_is_not_listed(theme):
    for puzzle in puzzles_of(theme)[:2]:
        task = puzzle.task
        other = CLASSIC if task.start.rules.preset == "punjabi" else PUNJABI
        listed = settings_that_matter(task, other)
        rules = task.start.rules.changed(*(each for each in other.in_force if each not in listed))
        moved = replace(task, position=write_position(replace(task.told.start, rules=rules)))
        assert right_moves(moved, Run(moved.start)) == right_moves(task, Run(task.start))
        assert list(hidden_card_faults(moved)) == []
