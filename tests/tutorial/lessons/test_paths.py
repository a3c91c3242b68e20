import json
import re

import pytest

from game.engine.rules import CLASSIC, THIRTY
from game.players.house_rules import keep_family_rules
from game.players.models import Player
from tests.helpers.exercises import solve
from tests.helpers.history import download, load
from tests.helpers.paths import answer_check, choose, finish, next_step, press_next
from tests.helpers.visitor import Visitor
from tutorial.lessons.course import LESSONS, find_task
from tutorial.lessons.paths.earlier_places import path_and_place
from tutorial.lessons.paths.stops import stops_under

OTHER_RULES = re.compile("two.player|for two|guide|what changes|other rules|differ(?!ence)", re.I)


def do(visitor, source):
    task = find_task(*source.split("/"))[1]
    address = f"/en/lessons/{source}/" + "?watched=1" * bool(task.story)
    return solve(visitor.open(address), task)


def percent(visitor):
    return int(visitor.open("/en/").page.select_one(".distance meter")["value"])


def test_the_question_is_optional_and_asked_once(visitor):
    assert next_step(visitor) == "/en/lessons/values/"
    assert len(visitor.page.select("[name=path]")) == 3
    assert not choose(visitor, "nonsense").response.redirect_chain
    assert not Player.objects.exists()
    assert not choose(visitor, "basics").open("/en/").page.select("[name=path]")
    assert visitor.open("/en/start/").page.select_one("button[aria-current]")["value"] == "basics"


@pytest.mark.parametrize(
    ("path", "first", "bot", "rules"),
    [
        ("basics", "/en/lessons/values/", "beginner", ["punjabi", "2"]),
        ("family", "/en/weekend/values/first-match/", "beginner", ["classic", "4"]),
        ("better", "/en/start/prove/", "club", ["punjabi", "2"]),
    ],
)
def test_a_path_has_its_first_step_and_its_game(visitor, path, first, bot, rules):
    assert choose(visitor, path).address == next_step(visitor) == first
    usual = visitor.open("/en/play/").page.select(".banner input[type=hidden]")
    assert {bot, *rules} <= {each["value"] for each in usual}


@pytest.mark.parametrize("rules", [None, THIRTY, CLASSIC.changed(("forced", "hand"), ("ten", 2))])
@pytest.mark.long_except_every(3)
def test_the_family_path_is_for_four_by_the_familys_rules_and_names_no_others(visitor, rules):
    choose(visitor, "family")
    if rules:
        keep_family_rules(visitor.player, rules)
    *stops, deal = stops_under(rules or CLASSIC)
    visitor.open(next_step(visitor))
    said, percents = [], []
    for stop in stops:
        assert visitor.address == stop.address
        said += [visitor.text("body"), press_next(visitor).text("body")]
        assert len(visitor.page.select(".board .seat")) in (0, 3)
        said.append(solve(visitor, stop.task(rules or CLASSIC)).text("body"))
        onward = press_next(visitor).address
        percents.append(percent(visitor))
        assert next_step(visitor) == onward
        visitor.open(onward)
    assert sorted(set(percents)) == percents, "every stop moves the meter"
    pov = visitor.open(deal.task_address).press("deal").pov
    assert (pov.position.seats, pov.position.rules) == (4, rules or CLASSIC)
    said += [visitor.text("body"), visitor.open("/en/lessons/").text()]
    assert [found[0] for text in said if (found := OTHER_RULES.search(text))] == []
    assert OTHER_RULES.search(visitor.open("/en/lessons/?all").text())
    assert next_step(visitor) == deal.task_address


def test_a_stop_and_its_lessons_task_count_for_each_other(visitor):
    do(visitor, "values/first-match")
    assert choose(visitor, "family").address == "/en/weekend/values/value-of-a-queen/"
    solve(press_next(visitor), stops_under(CLASSIC)[1].task(CLASSIC))
    assert "Tasks done: 2 of 6" in visitor.open("/en/lessons/values/recap/").text()


def test_solving_a_stop_with_no_path_chooses_the_family_path_and_leaves_any_other(visitor):
    first, second = stops_under(CLASSIC)[:2]
    assert next_step(visitor.open(first.task_address).play("take 5H 5C")) == second.address
    choose(visitor, "basics").open(second.task_address).press("check", number="12")
    assert press_next(visitor).address == stops_under(CLASSIC)[2].address
    assert next_step(visitor) == "/en/lessons/values/"


def test_the_coachs_link_to_a_lesson_keeps_a_family_learner_on_their_path(visitor):
    link = choose(visitor, "family").open("/en/puzzles/themes/safe-floor/").page
    assert visitor.open(link.select_one(".banner .aside a")["href"]).address == (
        "/en/weekend/safe-floors/leave-two/"
    )


def test_a_task_out_of_order_keeps_the_learner_in_the_lessons(visitor):
    do(choose(visitor, "basics"), "sums/three-cards")
    assert next_step(visitor) == "/en/lessons/sums/first-sum/"


@pytest.mark.parametrize("source", ["what-changes/throw-instead", "choosing-a-bid/more-ways"])
def test_choosing_to_learn_from_the_start_leaves_a_later_lesson(visitor, source):
    assert next_step(do(visitor, source)).startswith(f"/en/lessons/{source.split('/')[0]}/")
    assert choose(visitor, "basics").address == next_step(visitor) == "/en/lessons/values/"


def test_going_back_over_a_lesson_does_not_move_the_place(visitor):
    do(do(visitor, "values/first-match"), "building/first-house")
    assert next_step(do(visitor, "values/first-match")) == "/en/lessons/building/take-your-house/"


def test_a_waiting_game_is_shown_beside_the_next_step(visitor):
    game = do(visitor, "values/first-match").sit_down().address
    assert next_step(visitor) == "/en/lessons/values/find-the-match/"
    assert visitor.page.select_one(".tables a")["href"] == game
    assert visitor.open("/en/progress/").page.select_one("#next-step")["href"].endswith("match/")


def test_each_guided_deal_keeps_its_own_game_and_carry_on_returns_to_it(visitor):
    for slug, seats in [("first-deal", 1), ("deal-with-a-partner", 3)] * 2:
        visitor.open(f"/en/lessons/{slug}/whole-deal/").press("deal")
        assert len(visitor.page.select(".board .seat")) == seats
        assert next_step(visitor) == f"/en/lessons/{slug}/whole-deal/"
    assert visitor.player.baazis.count() == 2


def test_the_first_course_ends_at_its_finish_line(visitor):
    finish(choose(visitor, "basics"), *LESSONS[:17])
    for task in LESSONS[17].tasks:
        visitor.player.choose(place=LESSONS[17].slug)
        visitor.player.solved.create(key=LESSONS[17].key(task))
    recap = visitor.open(f"/en/lessons/{LESSONS[17].slug}/recap/").page
    assert recap.select_one(".banner .step")["href"] == next_step(visitor) == "/en/finish/basics/"


def test_choosing_a_path_keeps_the_familys_own_rules(visitor):
    keep_family_rules(choose(visitor, "better").player, THIRTY)
    assert choose(visitor, "family").open("/en/play/").text(".tags").endswith("My family")


@pytest.mark.parametrize(
    ("miss", "first", "said"),
    [
        ((), "choosing-a-bid", "You did not miss any"),
        ((2, 6), "seep", "You can skip most"),
        ((1, 2, 3, 4), "values", "begin with the first lessons"),
    ],
)
def test_someone_who_can_play_takes_only_the_first_lessons_that_they_need(
    visitor, miss, first, said
):
    visitor.open(choose(visitor, "better").page.select_one(".banner .button")["href"])
    assert said in answer_check(visitor, miss).text()
    assert next_step(visitor) == f"/en/lessons/{first}/"


def test_what_changes_says_where_the_familys_own_rules_differ(visitor):
    assert not choose(visitor, "family").open("/en/lessons/what-changes/").page.select(".at-odds")
    keep_family_rules(Player.objects.get(), CLASSIC.changed(("forced", "hand")))
    assert "any card in your hand" in visitor.open("/en/lessons/what-changes/").text("#at-odds")


def test_the_place_travels_in_a_file_and_a_link(visitor):
    here = next_step(do(do(visitor, "values/first-match"), "building/first-house"))
    assert next_step(load(Visitor(), download(visitor))) == here
    link = visitor.open("/en/account/").click("#new-link").link
    assert next_step(do(Visitor(), "sums/first-sum").open(link).click("#join")) != here
    assert next_step(visitor) == "/en/lessons/sums/find-the-sum/", "the later place wins"


def test_a_file_from_before_places_were_stored_gets_one(visitor):
    old = json.loads(download(do(visitor, "building/first-house")))
    del old["settings"]["place"], old["settings"]["chosen_at"]["place"]
    loaded = load(Visitor(), json.dumps(old | {"version": 2}).encode())
    assert next_step(loaded) == "/en/lessons/building/take-your-house/"


@pytest.mark.parametrize(
    ("path", "solved", "expected"),
    [
        ("", ["values/first-match"], ("", "values")),
        ("", ["values/first-match", "sums/three-cards"], ("family", "")),
        ("basics", ["values/first-match", "sums/three-cards"], ("basics", "")),
        ("", ["forcing/one-choice", "sums/first-sum"], ("", "sums")),
        ("", ["prove-it/six-cards"], ("better", "")),
    ],
)
def test_an_earlier_learner_is_placed_where_they_last_worked(path, solved, expected):
    assert path_and_place(path, [f"lesson/{each}" for each in solved]) == expected


@pytest.mark.parametrize("page", ["", "lessons/", "progress/", "weekend/", "puzzles/themes/"])
def test_no_page_tells_a_new_learner_of_zeros(visitor, page):
    zero = re.compile(r"(?<![\d-])0\b")
    assert not zero.search(visitor.open(f"/en/{page}").text())
    assert not zero.search(do(visitor, "values/first-match").open(f"/en/{page}").text())


def test_progress_pictures_what_the_learner_can_do(visitor):
    assert not visitor.open("/en/progress/").page.select("#skills")
    finish(choose(visitor, "family"), LESSONS[7])
    do(do(visitor, "values/first-match"), "values/value-of-a-queen")
    skills = visitor.open("/en/progress/").page.select("#skills b")
    assert [each.get_text().strip() for each in skills] == ["Take a card", "Build a house"]
