from datetime import UTC, datetime

import pytest

from game.engine.rules import CLASSIC
from tests.helpers.exercises import solve
from tests.helpers.paths import choose, next_step, press_next
from tutorial.lessons.course import LESSONS
from tutorial.lessons.paths.stops import stops_under
from tutorial.puzzles.catalogue import all_puzzles

STOPS = stops_under(CLASSIC)


@pytest.fixture
def on_day(time_machine):
    return lambda day: time_machine.move_to(datetime(2030, 1, day, 12, tzinfo=UTC).timestamp())


def take_stops(visitor, *stops):
    for stop in stops:
        solve(visitor.open(stop.task_address), stop.task(CLASSIC))
    return visitor


def items(visitor):
    return [
        (each.b.get_text(), "done" in each["class"]) for each in visitor.page.select("#plan li")
    ]


def solve_puzzle(visitor):
    task = all_puzzles()[visitor.address.split("/")[3]].task
    return solve(visitor.open(f"{visitor.address}&watched=1"), task)


def test_the_plan_recalls_a_miss_takes_the_next_steps_and_a_puzzle_and_ends(visitor, on_day):
    on_day(1)
    take_stops(choose(visitor, "family"), *STOPS[:2])
    visitor.open(STOPS[2].task_address).play("take 8H 3C").play("take 8H 3C,5D")
    take_stops(visitor, STOPS[3])
    assert not visitor.open("/en/").page.select("#plan")
    assert visitor.open("/en/today/").address == "/en/"

    on_day(2)
    assert "about 4 minutes" in visitor.open("/en/").text("#plan")
    assert visitor.click("#plan-next").address == f"{STOPS[2].task_address}?via=plan"
    assert visitor.play("take 8H 3C,5D").moments == [
        ("streak", "You have practised 2 days in a row.")
    ]
    assert items(press_next(visitor)) == [("Remember", True), ("Learn", False), ("A puzzle", False)]
    assert visitor.click("#plan-next").address == STOPS[4].address
    assert press_next(take_stops(visitor, STOPS[4])).address == STOPS[5].address
    assert press_next(take_stops(visitor, STOPS[5])).address == "/en/today/"
    assert not visitor.click("#plan-next").page.select(".at-odds")
    assert "Today's plan is done" in press_next(solve_puzzle(visitor)).text()
    assert next_step(visitor) == STOPS[6].address
    assert not visitor.page.select("#plan-next")

    on_day(3)
    assert not any(done for _name, done in items(visitor.open("/en/")))
    recalled = visitor.click("#plan-next").address
    assert recalled.startswith(STOPS[3].task_address), "the oldest, after the first lesson's"


def test_a_missed_puzzle_is_what_is_recalled_and_a_lesson_leads_back_to_the_plan(visitor, on_day):
    on_day(1)
    visitor.open("/en/puzzles/seep-1/").press("hint")
    visitor.open("/en/lessons/values/first-match/").play("take 5H 5C")
    on_day(2)
    assert visitor.open("/en/").click("#plan-next").address == "/en/puzzles/seep-1/?via=plan"
    press_next(solve_puzzle(visitor)).click("#plan-next")
    for task in LESSONS[0].tasks[1:]:
        press_next(solve(visitor, task))
    assert visitor.page.select_one(".banner .step")["href"] == "/en/today/"


def test_the_plan_stays_the_same_once_it_is_started(visitor, on_day):
    on_day(1)
    take_stops(choose(visitor, "family"), STOPS[0])
    on_day(2)
    offered = visitor.open("/en/").text("#plan ol")
    take_stops(visitor.click("#plan-next"), STOPS[8]).open("/en/puzzles/seep-2/").press("hint")
    assert visitor.open("/en/").click("#plan-next").open("/en/").text("#plan ol") == offered
