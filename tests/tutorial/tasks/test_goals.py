from game.engine import read_move
from game.engine.set_up import whole_deck
from tutorial.tasks.content import goals
from tutorial.tasks.content.endgames import avoids_sukki
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import attempt

ENDING = whole_deck("hands=4H,TH/4C,TC floor=4S,TD,KD taken=5S,KS/ last=1")


def outcome(goal, move):
    task = Task(slug="", position=ENDING, prompt="", idea="", goal=goal, turns=2)
    return attempt(task, (read_move(move),))


def test_a_joined_goal_keeps_its_outlook_and_ends_at_a_final_shortfall():
    joined = goals.takes("TD") & avoids_sukki()
    assert joined.outlook is avoids_sukki().outlook
    missed = outcome(joined, "take TH TD")
    assert missed.outcome == "missed"
    assert "sukki" in joined.shortfall(missed.judged)


def test_a_part_that_can_still_be_met_does_not_end_a_joined_goal():
    assert outcome(goals.gains(4) & avoids_sukki(), "take 4H 4S").outcome == "open"


def test_one_parts_outlook_does_not_vouch_for_the_other_part():
    assert outcome(avoids_sukki(), "take 4H 4S").outcome == "open"
    assert outcome(goals.takes("TD") & avoids_sukki(), "take 4H 4S").outcome == "missed"
