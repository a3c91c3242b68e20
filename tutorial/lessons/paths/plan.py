"""The daily plan: something to recall, the path's next step, and a puzzle."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from game.players.models import Path, Player
from tutorial.lessons.course import LESSONS
from tutorial.lessons.models import Plan
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.place import PathProgress
from tutorial.lessons.paths.steps import INVITE, PathStep
from tutorial.lessons.paths.stops import stops_under
from tutorial.puzzles import trainer
from tutorial.puzzles.own import find_puzzles
from tutorial.tasks.content.task import GuidedDeal
from tutorial.tasks.pages.bookmark import PLAN

FIRST_LESSON = "lesson/values/"
STEP_MINUTES = 2.5  # short steps are added to a plan until they take this long


class Link(NamedTuple):
    label: str
    address: str


@dataclass(frozen=True, slots=True)
class PlanItem:
    heading: str
    link: Link
    done: bool
    minutes: float = 1


def has_a_plan(player: Player | None) -> bool:
    """Return whether the learner is past their first day, and so is offered a plan."""
    if player is None:
        return False
    earlier = {"at__date__lt": localdate()}
    return (
        player.learning_days.filter(**earlier).exists() or player.solved.filter(**earlier).exists()
    )


def started_today(player: Player | None) -> Plan | None:
    """Return the plan that the learner has started today, if any."""
    return Plan.objects.filter(player=player, started__date=localdate()).first() if player else None


def link_after(slug: str, path: PathProgress) -> Link:
    """Return where to go after the step with that slug: to the next, or back to the day's plan."""
    plan = started_today(path.player)
    if plan and slug in plan.steps and not any(each.slug in plan.steps for each in path.coming):
        return Link(_("Today's plan"), reverse("plan"))
    return next_link(path)


def next_link(path: PathProgress) -> Link:
    """Return the link to the path's next step or, if there is none, to a game."""
    step = path.next
    return Link(step.label, step.address) if step else Link(_("Play a baazi"), reverse("play"))


class DayPlan:
    """Today's plan for a learner: the one that they have started, or else the one on offer."""

    def __init__(self, player: Player, path: PathProgress) -> None:
        self.player, self.path = player, path
        self.stored = started_today(player)

    @transaction.atomic
    def start(self) -> None:
        """Store the plan on offer, in place of an earlier day's."""
        self.player.lock()
        self.stored = started_today(self.player)
        if not self.stored:
            Plan.objects.filter(player=self.player).delete()
            self.stored = self._offer
            self.stored.save()

    @cached_property
    def items(self) -> list[PlanItem]:
        plan = self.stored or self._offer
        since = self.player.solved.filter(at__gte=plan.started, key__in=[plan.recall, plan.puzzle])
        solved = set(since.values_list("key", flat=True))
        recall, puzzle = self._link_to(plan.recall), self._link_to(plan.puzzle)
        steps = list(filter(None, map(self.path.step_named, plan.steps)))
        items = [
            recall and PlanItem(_("Remember"), recall, plan.recall in solved),
            steps and _steps_item(steps),
            puzzle and PlanItem(_("A puzzle"), puzzle, plan.puzzle in solved),
        ]
        return [item for item in items if isinstance(item, PlanItem)]

    @property
    def next(self) -> PlanItem | None:
        """The first item that is not done, or None once the plan is finished."""
        return next((item for item in self.items if not item.done), None)

    @property
    def minutes(self) -> int:
        return round(sum(item.minutes for item in self.items))

    @cached_property
    def _offer(self) -> Plan:
        steps: list[PathStep] = []
        for step in self.path.coming:
            is_long = steps and step.minutes_left > STEP_MINUTES
            if is_long or sum(each.minutes_left for each in steps) >= STEP_MINUTES:
                break
            if step.slug != INVITE:
                steps.append(step)
        return Plan(
            player=self.player,
            recall=self._to_recall(),
            steps=[step.slug for step in steps],
            puzzle=trainer.new_puzzle(self.player).key,
        )

    def _to_recall(self) -> str:
        """Return the key of a puzzle that is due again, or of the task that most needs recalling.

        That is a task that was last solved with a slip, or else the one solved longest ago.
        """
        if due := trainer.due_puzzles(self.player):
            return due[0].key
        earlier = self.player.solved.filter(key__startswith="lesson/", at__date__lt=localdate())
        keys = earlier.order_by("-missed", "star", "at").values_list("key", flat=True)
        known = [key for key in keys if key in self._tasks]
        # Matching one card is too easy to be worth a turn, once there is anything else.
        return min(known, key=lambda key: key.startswith(FIRST_LESSON), default="")

    @cached_property
    def _tasks(self) -> dict[str, tuple[object, str]]:
        """The title of each task that can be recalled, and its page's name, by its key."""
        if self.path.path == Path.FAMILY:
            *stops, _deal = stops_under(family_rules(self.player))
            return {stop.key: (stop.title, "stop-task") for stop in stops}
        return {
            lesson.key(task): (lesson.title, "task")
            for lesson in LESSONS
            for task in lesson.tasks
            if not isinstance(task, GuidedDeal)
        }

    def _link_to(self, key: str) -> Link | None:
        """Return the link to a task or a puzzle, or None if it is no longer on offer."""
        if key in self._tasks:
            title, page = self._tasks[key]
            return Link(str(title), f"{reverse(page, args=key.split('/')[1:])}?via={PLAN}")
        for puzzle in find_puzzles(self.player, [key.removeprefix("puzzle/")]):
            return Link(str(puzzle.theme.title), f"{puzzle.address}?via={PLAN}")
        return None


def _steps_item(steps: list[PathStep]) -> PlanItem:
    shown = next((step for step in steps if not step.done), steps[-1])
    minutes = sum(step.minutes_left for step in steps)
    return PlanItem(_("Learn"), Link(shown.label, shown.address), shown.done, minutes)
