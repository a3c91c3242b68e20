import pytest

from game.engine.rules import CLASSIC, THIRTY
from game.players.house_rules import keep_family_rules
from game.players.models import Player
from tests.helpers.visitor import Visitor
from tutorial.lessons.course import LESSONS
from tutorial.lessons.lesson import Course
from tutorial.lessons.skipping import PLACEMENT_TASKS
from tutorial.lessons.weekend import STOPS
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import solution
from tutorial.tasks.models import save_solved


def choose(visitor, path):
    return visitor.open("/en/").send({"path": path}, htmx=False, to="/en/start/")


def next_step(visitor):
    return visitor.open("/en/").page.select_one(".pitch .button")["href"]


def finish(*lessons):
    for lesson in lessons:
        for task in lesson.tasks:
            save_solved(Player.objects.get(), lesson.key(task), star=True)


def solve(visitor, task):
    if isinstance(task, Task):
        return visitor.play(solution(task).steps[0].move)
    return visitor.press("check", number=task.quiz().answer)


def test_the_question_is_optional_and_asked_once(visitor):
    assert next_step(visitor) == "/en/lessons/values/"
    assert len(visitor.page.select("[name=path]")) == 3
    assert not choose(visitor, "nonsense").response.redirect_chain
    assert not Player.objects.exists()
    assert not choose(visitor, "basics").open("/en/").page.select("[name=path]")
    assert visitor.open("/en/start/").page.select_one("button[aria-current]")["value"] == "basics"


@pytest.mark.parametrize(
    ("path", "first", "game"),
    [
        ("basics", "/en/lessons/values/", "Beginner botTwo playersRules: Punjabi guide"),
        ("family", "/en/weekend/values/first-match/", "Beginner botFour playersRules: Classic"),
        ("better", "/en/start/prove/", "Club botTwo playersRules: Punjabi guide"),
    ],
)
def test_a_path_has_its_first_step_and_its_game(visitor, path, first, game):
    assert choose(visitor, path).address == next_step(visitor) == first
    assert visitor.open("/en/play/").text(".tags") == game
    ticked = {each["value"] for each in visitor.open("/en/pad/").page.select("input[checked]")}
    assert ({"classic", "4"} <= ticked) == (path == "family")


def test_the_family_path_goes_from_the_basics_to_a_game_of_four(visitor):
    assert not choose(visitor, "family").open(f"{visitor.address}task/").page.select(".at-odds")
    for stop in STOPS:
        assert next_step(visitor) == stop.address
        save_solved(Player.objects.get(), stop.key, star=True)
    solve(visitor.open(f"{STOPS[-1].address}task/"), STOPS[-1].task)
    assert visitor.page.select(".actions a")[-1]["href"] == "/en/lessons/what-changes/"
    *family, thirty = (each for each in LESSONS if each.course is Course.FAMILY)
    for lesson in family:
        assert next_step(visitor) == f"/en/lessons/{lesson.slug}/"
        finish(lesson)
    assert next_step(visitor) == "/en/play/"
    recap = visitor.open(f"/en/lessons/{family[-1].slug}/recap/")
    assert recap.page.select_one(".banner .button")["href"] == "/en/play/"
    keep_family_rules(Player.objects.get(), THIRTY)
    assert next_step(visitor) == f"/en/lessons/{thirty.slug}/"


def test_the_first_course_leads_on_to_the_family_game(visitor):
    choose(visitor, "basics")
    finish(*LESSONS[:18])
    assert next_step(visitor) == "/en/lessons/what-changes/"


def test_choosing_a_path_keeps_the_familys_own_rules(visitor):
    choose(visitor, "better")
    keep_family_rules(Player.objects.get(), THIRTY)
    assert choose(visitor, "family").open("/en/play/").text(".tags").endswith("My family")


@pytest.mark.parametrize(
    ("path", "after"),
    [("better", "choosing-a-bid"), ("family", "what-changes"), ("", "what-changes")],
)
def test_someone_who_knows_seep_skips_the_first_course(visitor, path, after):
    choose(visitor, path)
    for proof in PLACEMENT_TASKS:
        solve(visitor.open(proof.address), proof.task)
        assert (
            proof is PLACEMENT_TASKS[-1]
            or next_step(visitor) == PLACEMENT_TASKS[proof.number].address
        )
    assert next_step(visitor) == f"/en/lessons/{after}/"
    assert "You can skip the first course" in visitor.open("/en/start/prove/").text()


def test_a_wrong_answer_keeps_its_lesson_on_the_path_and_a_slip_does_not(visitor):
    choose(visitor, "better")
    visitor.open(PLACEMENT_TASKS[0].address).press("check", number="99")
    visitor.open(PLACEMENT_TASKS[1].address).press("take")
    for proof in PLACEMENT_TASKS:
        solve(visitor.open(proof.address), proof.task)
    assert next_step(visitor) == "/en/lessons/points/"
    finish(PLACEMENT_TASKS[0].lesson)
    assert next_step(visitor) == "/en/lessons/choosing-a-bid/"


def test_each_guided_deal_keeps_its_own_game(visitor):
    for slug, seats in [("first-deal", 1), ("deal-with-a-partner", 3)] * 2:
        visitor.open(f"/en/lessons/{slug}/whole-deal/").press("deal")
        assert len(visitor.page.select(".board .seat")) == seats
    assert Player.objects.get().baazis.count() == 2


def test_choosing_to_learn_from_the_start_ends_any_detour(visitor):
    solve(visitor.open(PLACEMENT_TASKS[0].address), PLACEMENT_TASKS[0].task)
    assert "Do it again" not in visitor.buttons
    in_a_lesson = Visitor().open("/en/lessons/values/first-match/").play("take 5H 5C")
    assert "Do it again" in in_a_lesson.buttons
    in_a_lesson.player.delete()
    assert choose(visitor, "family").address == STOPS[0].address
    assert not visitor.open("/en/lessons/").page.select(".trail .next"), "no lesson is next"
    for each in (*STOPS[1:3], *PLACEMENT_TASKS):
        save_solved(Player.objects.get(), each.key, star=True)
    assert choose(visitor, "basics").address == "/en/lessons/values/"


def test_missing_most_of_the_tasks_skips_nothing(visitor):
    choose(visitor, "better")
    for proof in PLACEMENT_TASKS:
        save_solved(Player.objects.get(), proof.key, star=proof.number < 3)
    assert next_step(visitor) == "/en/lessons/values/"
    assert "begin with the first lessons" in visitor.open("/en/start/prove/").text()


def test_what_changes_says_where_the_familys_own_rules_differ(visitor):
    assert not choose(visitor, "family").open("/en/lessons/what-changes/").page.select(".at-odds")
    keep_family_rules(Player.objects.get(), CLASSIC.changed(("forced", "hand")))
    assert "any card in your hand" in visitor.open("/en/lessons/what-changes/").text("#at-odds")


@pytest.mark.parametrize("path", ["better", "basics"])
def test_the_tasks_taken_again_with_hints_count_as_missed(visitor, path):
    assert "One wrong answer or one hint counts as a miss" in choose(visitor, "better").text()
    for proof in PLACEMENT_TASKS:
        assert "a miss" not in solve(visitor.open(proof.address), proof.task).message
    assert "You did not miss any" in visitor.open("/en/start/prove/").text()
    choose(visitor, path)
    for proof in PLACEMENT_TASKS:
        solve(visitor.open(proof.address).press("hint"), proof.task)
        assert "It counts as a miss" in visitor.message
    assert "begin with the first lessons" in visitor.open("/en/start/prove/").text()
