import pytest

from game.engine.set_up import whole_deck
from game.play.stored.point_of_view import Phase
from tests.helpers.playing import go_until
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves


def solve(visitor, puzzle):
    task = all_puzzles()[puzzle].task
    visitor.open(f"/en/puzzles/{puzzle}/").play(right_moves(task, Run(task.start))[0])
    return [note for kind, note in visitor.moments if kind == "streak"]


@pytest.mark.parametrize(
    ("position", "move", "kinds"),
    [
        ("hands=2H,9H/3C,7C floor=4D,5C", "take 9H 4D,5C", ["seep"]),
        ("hands=2H,9H,KH/6C,7C,8C floor=4D", "throw 2H", ["their-seep"]),
        ("hands=2H,9H/3C,7C floor=9S,KD taken=QS/", "take 9H 9S", ["escape"]),
        ("hands=2H,9H/3C,7C floor=9S,KD taken=JS/", "take 9H 9S", []),
        ("hands=2H,9H/3C,7C floor=9S,KD taken=QS,KS/", "take 9H 9S", []),
        ("hands=9H/ floor=9D taken=QS,KS/", "take 9H 9D", []),
    ],
)
def test_a_move_has_a_moment_only_if_it_earns_one(visitor, position, move, kinds):
    visitor.sit_down(whole_deck(position), bot="club").play(move)
    assert [kind for kind, _note in visitor.moments] == kinds


@pytest.mark.parametrize(("lead", "won"), [(99, True), (0, False), (-99, False)])
def test_only_a_baazi_that_is_won_is_celebrated(visitor, lead, won):
    position = f"hands=2H/3C floor=KD taken=8S,9S,TS,JS,QS,KS/ lead={lead}"
    go_until(visitor.sit_down(whole_deck(position)), Phase.LEFTOVERS)
    assert visitor.moments == [("win", "You win the baazi.")] * won
    assert visitor.press("continue").moments == []


def test_a_lesson_is_finished_by_whichever_task_was_left(visitor):
    first, *rest = LESSONS[1].tasks
    finished = []
    for task in [*rest, first, first]:
        visitor.open(f"/en/lessons/sums/{task.slug}/")
        visitor.play(right_moves(task, Run(task.start))[0])
        finished.append(bool(visitor.moments))
    assert finished == [False] * len(rest) + [True, False]


def test_a_run_of_right_answers_and_a_run_of_days(visitor, time_machine):
    time_machine.move_to("2030-01-07 12:00 +0000")
    three = ["You have solved 3 puzzles in a row, each at the first try."]
    assert [solve(visitor, f"seep-{number}") for number in (1, 2, 3, 3)] == [[], [], three, []]
    time_machine.move_to("2030-01-08 12:00 +0000")
    assert solve(visitor, "seep-1") == ["You have practised 2 days in a row."]
    assert solve(visitor, "seep-2") == []
