"""Which reason the coach chooses. tests/game/wording/test_truth.py checks that each is true."""

from random import Random

import pytest

from game.bots import rate_moves
from game.coach.habits import Why
from game.coach.lines import lines_after
from game.coach.reasons import reason_against, reason_for
from game.engine import legal_moves, read_move, read_position
from game.engine.deal import Deal
from game.engine.view import view_of
from game.wording.ideas import TOPICS
from game.wording.marks import plain
from game.wording.reasons import WORDINGS, explain
from tests.helpers.playing import TEMPTING
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.themes import THEMES

FOUR = "rules=classic hands={}/2C,3C,5C/2D,3D,QD/7D,8D,9D"
THIRTY = "rules=classic,points:30 hands={}/2C,3C,QC"


def told(text, move, margin=10):
    """Return the reason for a move that is rated that many points above all the others."""
    position, move = read_position(text), read_move(move)
    ratings = dict.fromkeys(legal_moves(position), 0.0)
    assert move in ratings
    return plain(explain(reason_for(view_of(position, 0), move, ratings | {move: margin})))


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("hands=9S,TH/9C,TC floor=KD,QD", "throw TH", "It is worth nothing. Keep your spades."),
        ("hands=9H,2H/3C,4C floor=4D,5C", "take 9H 4D,5C", "That is a seep."),
        (
            "hands=8H,9H/KC,2C floor=4D",
            "throw 8H",
            "It is safe: a seep would need Q, and none is still out.",
        ),
        (
            FOUR.format("4H,7S,KH") + " floor=5D,JD houses=12@2:4C,8C",
            "cement 12 7S 5D",
            "Feed your partner's house",
        ),
        (
            THIRTY.format("AH,7H,KH") + " floor=AC,JD,9D,4D taken=/TD",
            "take AH AC",
            "Take a point now. A side that gets every point scores double: a satthi.",
        ),
        (
            THIRTY.format("7H,8H,KH") + " floor=3D,4D,JD,QD",
            "take 7H 3D,4D",
            "That is 3 more cards, and the larger pile scores 4.",
        ),
        (
            "rules=classic hands=2H,QH,3H/7C,8C,9C floor=KD houses=12@0:QS,4S,8S",
            "throw 2H",
            "The 12-house can wait: it is pakka, and no Q is still out.",
        ),
    ],
)
def test_a_reason_is_the_habit_that_the_other_moves_break(position, move, reason):
    assert told(position, move).startswith(reason)


def test_close_moves_are_called_close_and_still_get_the_habit():
    position = "hands=9S,TH/9C,TC floor=KD,QD"
    assert told(position, "throw TH", margin=0.7).endswith(
        "Keep your spades. Another move is nearly as good."
    )


def test_a_move_that_breaks_a_habit_for_no_visible_reason_is_admitted_to_be_the_searchs():
    assert told("hands=9S,TH/9C,TC floor=KD,QD", "throw 9S").startswith("No simple rule here")


def test_only_a_move_that_the_learner_made_is_compared():
    view = view_of(read_position(TEMPTING), 0)
    better, played = read_move("take 2C 2D"), read_move("take 8H 8S")
    assert "Your move lets any 9 make a seep" in plain(
        explain(reason_against(view, better, played))
    )
    assert "Your move" not in explain(reason_for(view, better, rate_moves(view)))


def test_a_seep_that_a_throw_leaves_is_not_blamed_on_a_take_that_was_never_made():
    position = "rules=classic hands=4H,6H,7D,JC/KC,JD,9D,2D floor=7C houses=11@1:2C,9C"
    view = view_of(read_position(position), 0)
    reason = reason_against(view, read_move("throw 6H"), read_move("throw 4H"))
    assert reason.habit.why is Why.GIVES_SEEP


def test_every_kind_of_reason_has_its_words_and_every_habit_its_lesson_and_puzzles():
    assert set(WORDINGS) == set(Why)
    assert {each.idea for each in WORDINGS.values()} - {None} <= set(TOPICS)
    assert {topic.lesson for topic in TOPICS.values()} <= {lesson.slug for lesson in LESSONS}
    assert {topic.theme for topic in TOPICS.values()} <= set(THEMES)


def test_the_lines_can_be_played_and_depend_only_on_the_view():
    position = read_position("rules=sukki:off hands=2C,8H/5D,9H later=3H,4H/6H,QD floor=2D,7C,8S")
    view, moves = view_of(position, 0), (read_move("take 2C 2D"), read_move("take 8H 8S"))
    lines = lines_after(view, (), *moves)
    assert lines == lines_after(view_of(view.sample_position(Random(5)), 0), (), *moves)
    assert (lines.imagined, view_of(lines.start, 0)) == (True, view)
    for move, line in zip(moves, (lines.better, lines.worse), strict=True):
        assert Deal(lines.start).play(line).steps[0].move == move
