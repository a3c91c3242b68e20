"""An exercise's step needs no request and no database."""

from django.test import RequestFactory

from game.table.commands import read_press
from game.table.selection import fields_for
from game.table.table import EVERYTHING
from tests.helpers.exercises import EXERCISES
from tutorial.tasks.content.run import Run
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.step import step

TASK = EXERCISES["lesson/values/first-match"][0]
RIGHT = fields_for(right_moves(TASK, Run(TASK.start))[0])


def pressed(form, method="post", bookmark=None, **options):
    press = read_press(getattr(RequestFactory(), method)("/", form))
    return step(TASK, bookmark or Bookmark(), press, EVERYTHING, **options)


def test_a_right_move_earns_a_star_unless_there_was_help():
    assert pressed(RIGHT).star
    after_a_hint = pressed(RIGHT, bookmark=pressed({"action": "hint"}).scene.bookmark)
    assert (after_a_hint.solved, after_a_hint.star) == (True, False)
    assert not pressed(RIGHT, had_help=True).star


def test_a_press_in_the_address_is_never_played():
    assert pressed(RIGHT, "get").scene.outcome == "open"
    assert pressed({"action": "take"}, "get").refusal


def test_a_place_that_the_exercise_does_not_have_starts_it_again():
    result = pressed(RIGHT, bookmark=Bookmark(moves="throw KS"))
    assert (result.scene.bookmark, result.solved) == (Bookmark(), False)
    assert "starts again" in result.refusal.lines[0].text
