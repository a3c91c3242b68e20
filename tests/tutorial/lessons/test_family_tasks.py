"""The lesson tasks that the family path borrows must be fair under any family's rules."""

from random import Random

import pytest

from game.engine.rules import CLASSIC, PUNJABI, SETTINGS
from game.players.models import Path
from game.table.table import EVERYTHING
from tutorial.lessons.course import find_task
from tutorial.lessons.paths.checks import check_named
from tutorial.lessons.paths.stops import stops_under
from tutorial.tasks.content.run import Run
from tutorial.tasks.content.task import Question, Task
from tutorial.tasks.judging.checker import right_moves
from tutorial.tasks.judging.fairness import faults, scripted_faults

CHANGES = [way for ways in SETTINGS.values() for way in ways if way not in CLASSIC.settings]
MIXED = [CLASSIC.changed(*Random(seed).sample(CHANGES, 6)) for seed in range(4)]
FAMILIES = [CLASSIC, PUNJABI, *map(CLASSIC.changed, CHANGES), *MIXED]


def borrowed(rules):
    """Yield each task's source, the task as the family path sets it, and what the table shows."""
    for stop in stops_under(rules):
        yield stop.source, stop.task(rules), stop.shows
    check = check_named(Path.FAMILY, rules)
    for number, item in enumerate(check.items, 1):
        for variant, source in enumerate(item.sources, 1):
            yield source, check.exercise(number, variant), EVERYTHING


@pytest.mark.long_except_every(6)
@pytest.mark.parametrize("rules", FAMILIES)
def test_every_task_is_for_four_by_the_familys_rules_and_is_fair(rules):
    found = []
    for source, task, shows in borrowed(rules):
        assert (task.start.seats, task.start.rules) == (4, rules)
        if isinstance(task, Task):
            original = find_task(*source.split("/"))[1]
            assert task.turns == 1
            found += [(source, fault) for fault in faults(task, shows)]
            # Its praise was written for the lesson's right answers.
            right, praised = (set(right_moves(each, Run(each.start))) for each in (task, original))
            found += [(source, f"{move} is new") for move in right - praised]
        elif isinstance(task, Question):
            assert task.quiz().read(task.quiz().answer)
    # Any legal opening move is right, and this task's praise is true of a throw too.
    assert [
        each for each in found if "open-with-a-house" not in each[0] or rules.openthrow != "free"
    ] == []


def test_under_classic_rules_every_miss_is_punished():
    tasks = [(task, shows) for _source, task, shows in borrowed(CLASSIC) if isinstance(task, Task)]
    assert [
        (task.slug, each) for task, shows in tasks for each in scripted_faults(task, shows)
    ] == []


def test_the_check_uses_no_task_that_a_stop_has_shown():
    sources = [source for source, _task, _shows in borrowed(CLASSIC)]
    assert len(sources) == len(set(sources))
