"""The learner's own day: the streak, the puzzle of the day, and puzzles that come back."""

from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.helpers.exercises import answer
from tutorial.drills.kinds import KINDS, drill
from tutorial.puzzles.catalogue import puzzle_of_the_day
from tutorial.tasks.streak import Solve, latest_run

VANCOUVER, JALANDHAR = "America/Vancouver", "Asia/Calcutta"  # as Chromium names it
MONDAY, TUESDAY, WEDNESDAY, THURSDAY = 7, 8, 9, 10  # of January 2030


@pytest.fixture
def at(visitor, time_machine):
    def move_to(zone, day, hour):
        time_machine.move_to(datetime(2030, 1, day, hour, tzinfo=ZoneInfo(zone)).timestamp())
        visitor.client.cookies["seep_zone"] = zone
        return visitor

    return move_to


def streak(visitor):
    shown = visitor.open("/en/progress/").page.select_one("#streak")
    return int(shown.get_text()) if shown else 0


@pytest.mark.parametrize(
    ("solves", "streaks"),
    [
        ([(VANCOUVER, MONDAY, 9), (VANCOUVER, TUESDAY, 18)], [1, 2]),
        ([(VANCOUVER, MONDAY, 15), (VANCOUVER, MONDAY, 17)], [1, 1]),
        ([(JALANDHAR, MONDAY, 23), (JALANDHAR, TUESDAY, 5), (JALANDHAR, THURSDAY, 1)], [1, 2, 1]),
        # Flying east skips a date, and flying west repeats one.
        ([(VANCOUVER, MONDAY, 9), (JALANDHAR, WEDNESDAY, 9), (JALANDHAR, THURSDAY, 9)], [1, 2, 3]),
        ([(JALANDHAR, TUESDAY, 5), (VANCOUVER, MONDAY, 18), (VANCOUVER, TUESDAY, 9)], [1, 1, 2]),
        ([(VANCOUVER, MONDAY, 15), (JALANDHAR, TUESDAY, 7)], [1, 1]),
    ],
)
def test_the_streak_counts_the_learners_own_days(at, solves, streaks):
    found = [streak(at(*each).open("/en/puzzles/seep-1/").play("take 7H 3S,4D")) for each in solves]
    assert found == streaks


def test_a_streak_lasts_to_the_end_of_the_next_day(at):
    at(VANCOUVER, MONDAY, 9).open("/en/puzzles/seep-1/").play("take 7H 3S,4D")
    assert (streak(at(VANCOUVER, TUESDAY, 23)), streak(at(VANCOUVER, WEDNESDAY, 0))) == (1, 0)


@pytest.mark.parametrize("seed", range(20))
def test_more_solves_on_the_same_days_change_no_streak(seed):
    random, start = Random(seed), datetime(2030, 1, 1, tzinfo=UTC)
    daily = [Solve(start + timedelta(day, hours=random.randrange(24)), "UTC") for day in range(6)]
    others = [
        Solve(start + timedelta(hours=random.randrange(6 * 24)), "UTC") for _ in range(seed % 7)
    ]
    assert latest_run(daily)[0] == latest_run(sorted(daily + others))[0] == 6


@pytest.mark.parametrize(("zone", "hour"), [(VANCOUVER, 23), (JALANDHAR, 5), ("../etc", 12)])
def test_the_puzzle_of_the_day_is_that_of_the_learners_date(at, zone, hour):
    visitor = at("UTC" if "." in zone else zone, TUESDAY, hour)
    visitor.client.cookies["seep_zone"] = zone
    assert (
        puzzle_of_the_day(date(2030, 1, TUESDAY)).id in visitor.open("/en/puzzles/daily/").address
    )


def test_a_missed_puzzle_comes_back_on_the_learners_next_day(at):
    def waiting(*when):
        return len(at(*when).open("/en/puzzles/missed/").page.select(".pips a"))

    at(VANCOUVER, MONDAY, 15).open("/en/puzzles/seep-1/").play("take 4C 4D")
    assert waiting(VANCOUVER, MONDAY, 23) == waiting(JALANDHAR, TUESDAY, 9) == 0
    assert waiting(VANCOUVER, TUESDAY, 0) == waiting(JALANDHAR, WEDNESDAY, 0) == 1


def test_a_lesson_task_a_drill_and_a_deal_each_count_for_the_streak(at):
    visitor = at(VANCOUVER, MONDAY, 9).open("/en/lessons/values/first-match/").play("take 5H 5C")
    assert streak(visitor) == 1
    kind = next(iter(KINDS))
    quiz = drill(kind, 1, 5).quiz()
    at(VANCOUVER, TUESDAY, 9).open(f"/en/drills/{kind}/1/5/?watched=1").press("hint")
    assert streak(answer(visitor, quiz)) == 2
    at(VANCOUVER, WEDNESDAY, 9).sit_down("hands=2H,3H/9C,TC floor=KD,QD").press("continue")
    assert streak(visitor.play("throw 2H")) == 2
    assert streak(visitor.open(visitor.pov.baazi.get_absolute_url()).play("throw 3H")) == 3
