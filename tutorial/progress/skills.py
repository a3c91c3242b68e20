"""The things that a learner can do, as the progress page pictures them."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from tutorial.lessons.course import LESSONS
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import PathProgress
from tutorial.lessons.paths.stops import stops_under
from tutorial.lessons.progress import LessonProgress
from tutorial.tasks.content.task import Text


class Skill(NamedTuple):
    name: Text
    picture: str  # cards and houses, as marks
    lessons: tuple[str, ...]  # the slugs of the lessons that teach it


SKILLS = (
    Skill(_("Take a card"), "[5H] = [5C]", ("values",)),
    Skill(_("Add cards up"), "[3C] + [5D] = [8H]", ("sums",)),
    Skill(_("Take every set"), "[AC][6D] [3H][4C]", ("take-everything",)),
    Skill(_("Find the points"), "[9S] [TD] [AH]", ("points", "thirty")),
    Skill(_("Throw a card"), "[4C]", ("throwing",)),
    Skill(_("Make a seep"), "[4C][9D] = [KH]", ("seep",)),
    Skill(_("Leave a safe floor"), "[8H] + [9C] > 13", ("safe-floors",)),
    Skill(_("Build a house"), "[4H] + [5D] = [#9]", ("building",)),
    Skill(_("Make it pakka"), "[#11] + [JH]", ("cementing",)),
    Skill(_("Break a house"), "[#9] + [3H] = [#12]", ("breaking",)),
    Skill(_("Feed your partner"), "[#10] + [3S][7H]", ("family-table", "partners-house")),
    Skill(_("Make a bid"), "[9] [T] [J] [Q] [K]", ("deal-and-bid", "choosing-a-bid")),
    Skill(_("Count the score"), "[QS] + [AH] = 13", ("scoring", "real-cards")),
    Skill(_("Play a whole deal"), "[AS][KH][QD][JC]", ("first-deal", "deal-with-a-partner")),
    Skill(_("Count the cards"), "[8S][8H][8D][8C]", ("counting", "counting-one-value")),
    Skill(_("Keep a house safe"), "[#13] [KS][KH]", ("last-of-a-value", "keeping-a-house")),
    Skill(_("Plan the last cards"), "[2H] [JS]", ("last-rounds", "second-hand")),
)


def skills_of(path: PathProgress) -> list[Skill]:
    """Return the skills for which the learner has finished a lesson, or the family path's stops."""
    done = {each.slug for each in LESSONS if LessonProgress.of(each, path.solved).done}
    stops = stops_under(family_rules(path.player))

    def has(skill: Skill) -> bool:
        own = [stop.key in path.solved for stop in stops if stop.lesson_slug in skill.lessons]
        return bool(done.intersection(skill.lessons) or (own and all(own)))

    return list(filter(has, SKILLS))
