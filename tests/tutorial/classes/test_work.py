"""Setting work, the grid, the wrong moves, the spreadsheet and the tables."""

from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook

from game.bots import choose_move
from game.play.models import Baazi
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.models import Player
from tests.helpers.classes import Teacher, sign_in
from tests.helpers.visitor import Form, Visitor
from tutorial.classes.models import Work, WrongTry
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.catalogue import puzzles_of
from tutorial.tasks.judging.checker import solution

SUMS = "/en/lessons/sums/"
FIRST, TRAPPED = SUMS + "first-sum/", SUMS + "not-your-own-card/"
TRAP, RIGHT = "take 3H 5D,8H", "take 7C 2C,5D"


@pytest.fixture
def teacher(db):
    return Teacher()


def solve(visitor, task):
    for step in solution(task).own_steps:
        visitor.play(step.move)
    return visitor


def next_step(visitor):
    return visitor.open("/en/").page.select_one("#next-step")["href"]


def test_set_work_is_each_pupils_next_step_until_it_is_done(teacher):
    teacher.set_work(lessons="sums", theme="seep")
    pupil, lesson = sign_in("Aman"), LESSONS[1]
    assert next_step(pupil) == SUMS
    solve(pupil.open(FIRST), lesson.tasks[0])
    assert next_step(pupil) == SUMS + "find-the-sum/"
    for task in lesson.tasks[1:]:
        solve(pupil.open(f"{SUMS}{task.slug}/"), task)
    pupil.open(pupil.open(SUMS + "recap/").page.select_one(".step")["href"])
    for puzzle in puzzles_of("seep")[:5]:
        assert pupil.address == f"{puzzle.address}?via=class"
        pupil.open(solve(pupil, puzzle.task).page.select(".actions a")[-1]["href"])
    assert pupil.address == "/en/"
    assert "your teacher has set" not in pupil.text()
    assert teacher.marks("Aman") == ["done"] * 11
    teacher.set_work(theme="seep")
    assert next_step(pupil).startswith(puzzles_of("seep")[5].address)


def test_the_grid_shows_who_finished_had_hints_and_is_stuck_and_keeps_up(teacher):
    teacher.set_work(lessons="sums")
    assert not teacher.poll()
    aman, simran, jeet = map(sign_in, ["Aman", "Simran", "ਜੀਤ"])
    aman.open(TRAPPED).play(TRAP).play(RIGHT)
    aman.open(TRAPPED).play(TRAP)  # doing it again changes nothing
    simran.open(TRAPPED).press("hint").play(RIGHT)
    jeet.open(TRAPPED).press("take")  # a slip, with nothing picked
    assert teacher.marks("ਜੀਤ")[-1] == "trying"
    jeet.play(TRAP).play("take 7C 8H")
    assert teacher.poll()
    assert teacher.text("#stuck") == "Stuck: ਜੀਤ"
    assert not teacher.poll()
    assert [teacher.marks(name)[-2:] for name in ("Aman", "Simran", "ਜੀਤ")] == [
        ["", "done 1"],
        ["", "done-hinted"],
        ["", "stuck 2"],
    ]


def test_the_teacher_sees_only_work_that_was_set_and_none_from_before_someone_joined(teacher):
    learner, pupil = Visitor(), sign_in("Aman")
    for each in (learner, pupil):
        solve(each.open(FIRST), LESSONS[1].tasks[0])
    teacher.invite("Noor", learner)
    learner.open(TRAPPED).play(TRAP)
    assert not Work.objects.exists()
    teacher.set_work(lessons="sums")
    assert teacher.marks("Noor") == [""] * 6
    assert teacher.marks("Aman") == ["done", *[""] * 5]
    learner.open(TRAPPED).play(TRAP).open(teacher.home).click("#leave")
    assert not WrongTry.objects.exists()
    assert "Noor" not in teacher.go().html


def test_wrong_moves_are_counted_by_pupil_and_go_on_the_projector_with_no_name(teacher):
    teacher.set_work(lessons="sums")
    sign_in("Aman").open(TRAPPED).play("take 7C 8H").play("take 7C 8H").play("take 7C 8H")
    sign_in("Simran").open(TRAPPED).play(TRAP)
    sign_in("ਜੀਤ").open(TRAPPED).press("take", card="3H", floor=["8H", "5D"], number="my secret")
    first, second = teacher.task("lesson/sums/not-your-own-card").page.select(".mistake")
    assert "2 pupils" in first.text
    assert "never part of the set" in first.text
    assert "1 pupil " in second.text
    assert {each["data-place"] for each in first.select(".picked")} == {"3H", "5D", "8H"}
    assert "secret" not in teacher.html
    teacher.open(first.select_one(".button")["href"])
    assert not any(name in teacher.html for name in ("Aman", "Simran", "ਜੀਤ", "Sunday"))
    assert "never part" not in teacher.message
    assert "never part" in teacher.click("#message button").message


@pytest.mark.parametrize(
    ("key", "presses", "told"),
    [
        ("values/value-of-a-queen", [{"action": "check", "number": " ੧੧"}], "11"),
        ("points/spades-score", [{"action": "check", "floor": []}], None),
        ("throwing/may-you-throw", [{"action": "yes"}, {"action": "no"}], "Yes"),
        ("sums/choose-the-sum", [{"move": "take 5H 2C,3D"}], "Take 2 of clubs 3 of diamonds"),
    ],
)
def test_each_kind_of_wrong_answer_is_shown_again(teacher, key, presses, told):
    teacher.set_work(lessons=key.partition("/")[0])
    pupil = sign_in("Aman").open(f"/en/lessons/{key}/")
    for press in presses:
        pupil.send(pupil.form(**press))
    mistakes = teacher.task(f"lesson/{key}").page.select(".mistake")
    assert len(mistakes) == bool(told)
    if told:
        assert teacher.text(".mistake h3").startswith(told)
        teacher.open(mistakes[0].select_one(".button")["href"]).click("#message button")
        assert teacher.page.select("#message .bad")


def test_a_set_deal_has_the_same_cards_for_all_and_its_score_reaches_the_grid(
    teacher, django_capture_on_commit_callbacks
):
    teacher.set_work(deal=2)
    Player.objects.update(warnings=False)
    aman, simran = sign_in("Aman"), sign_in("Simran")
    for pupil in (aman, simran, aman):
        pupil.open(next_step(pupil)).click("#play")
    one, other = Baazi.objects.order_by("started")
    assert one.deals.get().start == other.deals.get().start
    while not (pov := PointOfView.at(one)).position.over:
        with django_capture_on_commit_callbacks(execute=True):
            if pov.phase is Phase.YOUR_TURN:
                aman.play(choose_move("beginner", pov.view))
            else:
                aman.press("continue")
    assert teacher.marks("Aman") == ["done {}–{}".format(*pov.deal.scores_for(0))]
    assert teacher.marks("Simran") == ["trying"]


def test_in_the_spreadsheet_names_stay_text(db):
    names = ["=SUM(A1)", "+Aman", "TRUE", "ਸਿਮਰਨ"]
    teacher = Teacher("\n".join(names))
    teacher.set_work(lessons="sums")
    sign_in("ਸਿਮਰਨ").open(TRAPPED).play(TRAP).play(RIGHT)
    file = teacher.client.get(teacher.home + "spreadsheet/").getvalue()
    results, misses = load_workbook(BytesIO(file)).worksheets
    assert {(cell.value, cell.data_type) for cell in results["A"][1:]} == {(n, "s") for n in names}
    assert [cell.value for cell in results["G"]] == ["2. Adding up (6)", *[None] * 3, "Finished"]
    assert misses["G5"].value == 1


def test_the_grid_takes_the_same_queries_for_a_large_class(teacher):
    def queries():
        with CaptureQueriesContext(connection) as made:
            teacher.go()
        return len(made)

    teacher.set_work(lessons="sums")
    few = queries()
    teacher.go("pupils/").click("#add", names="\n".join(f"P{n}x" for n in range(12)))
    teacher.set_work(lessons=[each.slug for each in LESSONS], theme="seep", deal=4)
    sign_in("Aman").open(TRAPPED).play(TRAP).play(TRAP)
    assert queries() == few


@pytest.mark.parametrize(("button", "people"), [("#twos", [1, 2]), ("#fours", [3])])
def test_one_press_seats_those_who_are_here_with_bots_in_the_gaps(db, button, people):
    teacher = Teacher("Aman\nSimran\nJeet\nAway")
    pupils = [sign_in(name) for name in ("Aman", "Simran", "Jeet")]
    seating = Form(teacher.go("tables/"), button)
    seating.send_twice()
    seating.fields["form_key"] = "another tab"
    assert "not at a table" in seating.send().text(".problem")
    games = Baazi.objects.all()
    assert sorted(len(game.people) for game in games) == people
    assert all(seat.bot or seat.player_id for game in games for seat in game.places)
    assert {next_step(each) for each in pupils} == {game.get_absolute_url() for game in games}
    assert teacher.text(".to-tick") == "Who is here? Away"
    watch = teacher.page.select_one("#games a")["href"]
    assert not teacher.open(watch).page.select(".hand .card")
    assert pupils[0].client.get(watch).status_code == 404
    teacher.go("tables/").click("#clear")
    assert not Baazi.objects.exists()
