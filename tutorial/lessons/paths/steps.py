"""The steps that a path is made of, each with how much of it the learner has done."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from game.players.models import Player
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.paths.checks import CheckResult
from tutorial.lessons.paths.stops import Stop
from tutorial.lessons.progress import LessonProgress
from tutorial.tasks.content.task import GuidedDeal

# Rough times, in minutes, from which a path says how far there is to go.
TASK_MINUTES, STOP_MINUTES, DEAL_MINUTES = 0.8, 1.25, 10
FINISH, INVITE = "finish-line", "invite"


@dataclass(frozen=True, slots=True)
class PathStep:
    """One step of a path: a lesson, a stop, the placement check or the finish line."""

    slug: str  # permanent: it is stored as `Player.place`
    label: str
    address: str
    minutes: float
    share_done: float  # from 0 to 1

    @property
    def done(self) -> bool:
        return self.share_done == 1

    @property
    def minutes_left(self) -> float:
        return self.minutes * (1 - self.share_done)


def lesson_step(lesson: Lesson, solved: dict[str, bool], place: str) -> PathStep:
    """Return a lesson's step. It opens at the example, unless it is under way."""
    progress = LessonProgress.of(lesson, solved)
    address = reverse("lesson", args=[lesson.slug])
    if place == lesson.slug and not progress.done:
        address += f"{progress.waiting[0]}/"
    is_a_deal = isinstance(lesson.tasks[0], GuidedDeal)
    return PathStep(
        lesson.slug,
        _("Lesson %(number)s: %(title)s") % {"number": progress.number, "title": lesson.title},
        address,
        DEAL_MINUTES if is_a_deal else TASK_MINUTES * len(lesson.tasks),
        progress.done_count / len(lesson.tasks),
    )


def stop_step(stop: Stop, solved: dict[str, bool], place: str) -> PathStep:
    """Return a stop's step. It opens at the primer, unless it is a deal that has been started."""
    is_a_deal = isinstance(stop.lesson.tasks[0], GuidedDeal)
    address = stop.task_address if is_a_deal and place == stop.slug else stop.address
    minutes = DEAL_MINUTES if is_a_deal else STOP_MINUTES
    return PathStep(stop.slug, str(stop.title), address, minutes, stop.key in solved)


def placement_step(result: CheckResult) -> PathStep:
    """Return the step of the check that finds which first lessons the learner can skip."""
    count, untried = len(result.items), result.untried
    address = untried[0].address if 0 < len(untried) < count else reverse("placement")
    label = _("Show what you know")
    return PathStep(result.check.name, label, address, count, 1 - len(untried) / count)


def finish_step(path: str, result: CheckResult, *, deal_passed: bool) -> PathStep:
    """Return a path's last step: a short test, and then a deal played without help."""
    count = len(result.items)
    done = (count if result.passed else result.right) + DEAL_MINUTES * deal_passed
    minutes = count + DEAL_MINUTES
    address = reverse("finish", args=[path])
    return PathStep(FINISH, _("The finish line"), address, minutes, done / minutes)


def invite_step(player: Player | None) -> PathStep:
    """Return the step of inviting the family. Any game with people completes it."""
    done = bool(player and player.seats_held.filter(baazi__shared=True).exists())
    return PathStep(INVITE, _("Invite your family"), reverse("invite"), 0, done)
