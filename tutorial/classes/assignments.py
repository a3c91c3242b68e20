"""Setting work for a class, and finding what a pupil is to do next."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils.timezone import now
from django.utils.translation import gettext as _

from game.circles.membership import CircleError, acting
from game.circles.models import Circle, Member
from game.daily.deals import RULES_FOR_SEATS
from game.engine import read_position, write_position
from game.engine.dealing import new_deal
from game.engine.rules import Rules
from game.play.models import Baazi
from game.play.stored import actions
from game.play.stored.revisions import change
from game.players.house_rules import own_rules
from game.players.models import Player
from tutorial.classes.models import AssignedTask, Assignment, Work
from tutorial.lessons.course import LESSONS_BY_SLUG
from tutorial.puzzles.catalogue import puzzles_of
from tutorial.tasks.models import Solved
from tutorial.tasks.pages.bookmark import CLASS

MOST_ASSIGNMENTS = 80
PUZZLES_AT_A_TIME = 5
DEAL, OPPONENT = "deal", "beginner"


class OwnWork(NamedTuple):
    """How far one pupil is through one assignment."""

    assignment: Assignment
    done: int
    total: int
    next_task: AssignedTask | None

    @property
    def address(self) -> str:
        """The URL of the next task, or of the first once all are done.

        A lesson with none or all of its tasks done opens at its example.
        """
        task = self.next_task or self.assignment.tasks.all()[0]
        kind, *names = task.key.split("/")
        if kind == DEAL:
            return reverse("class-deal", args=[self.assignment.circle_id, task.pk])
        if kind == "puzzle":
            return f"{reverse('puzzle', args=names)}?via={CLASS}"
        is_partly_done = self.done and self.next_task
        return reverse("task", args=names) if is_partly_done else reverse("lesson", args=names[:1])


def rules_for(circle: Circle, seats: int) -> Rules:
    """Return the teacher's own rules if she has any, or else those that the lessons teach."""
    teacher = circle.members.get(is_founder=True).player
    return own_rules(teacher) or RULES_FOR_SEATS[seats]


@transaction.atomic
def set_work(staff: Member, lessons: Sequence[str], theme: str, seats: int | None) -> None:
    """Set lessons, the easiest puzzles of a theme that are not yet set, and a deal for `seats`.

    Any of the three may be empty. Raises CircleError.
    """
    circle = acting(staff, trusted=True).circle
    already = set(
        AssignedTask.objects.filter(assignment__circle=circle).values_list("key", flat=True)
    )
    for lesson in (LESSONS_BY_SLUG[slug] for slug in lessons):
        keys = [lesson.key(task) for task in lesson.tasks]
        if already.isdisjoint(keys):
            _assign(circle, Assignment.Kind.LESSON, lesson.slug, keys)
    if theme:
        unset = (puzzle.key for puzzle in puzzles_of(theme) if puzzle.key not in already)
        if not (keys := list(islice(unset, PUZZLES_AT_A_TIME))):
            raise CircleError(_("The class has been set every puzzle of that theme."))
        _assign(circle, Assignment.Kind.PUZZLES, theme, keys)
    if seats:
        start = new_deal(rules_for(circle, seats), seats, actions.shuffler).position
        position = write_position(start, every_switch=True)
        _assign(circle, Assignment.Kind.DEAL, str(seats), [DEAL], position)
    if circle.assignments.count() > MOST_ASSIGNMENTS:
        sentence = _("A class can have %(limit)s pieces of work at most. Take some away first.")
        raise CircleError(sentence % {"limit": MOST_ASSIGNMENTS})


def _assign(circle: Circle, kind: str, subject: str, keys: list[str], position: str = "") -> None:
    """Store an assignment. A pupil with a card who has run ahead keeps what they have solved.

    What someone who joined by the link did earlier is their own, and is not copied.
    """
    assignment = circle.assignments.create(kind=kind, subject=subject, position=position)
    rows = (AssignedTask(assignment=assignment, key=k, number=n) for n, k in enumerate(keys, 1))
    tasks = {task.key: task for task in AssignedTask.objects.bulk_create(rows)}
    members = dict(circle.members.filter(card__isnull=False).values_list("player", "pk"))
    Work.objects.bulk_create(
        Work(
            member_id=members[each.player_id],
            task=tasks[each.key],
            state=Work.state_for(done=True, hinted=not each.star),
        )
        for each in Solved.objects.filter(player__in=members, key__in=keys)
    )


@transaction.atomic
def take_away(staff: Member, assignment_id: int) -> None:
    """Delete an assignment, and the class's results in it."""
    acting(staff, trusted=True).circle.assignments.filter(pk=assignment_id).delete()


def work_of(member: Member) -> list[OwnWork]:
    """Return a pupil's progress in each assignment, in the order in which to do them."""
    done = set(member.work.filter(state__in=Work.FINISHED).values_list("task", flat=True))
    found = []
    for assignment in member.circle.assignments.prefetch_related("tasks"):
        tasks = assignment.tasks.all()
        waiting = [task for task in tasks if task.pk not in done]
        found.append(
            OwnWork(assignment, len(tasks) - len(waiting), len(tasks), next(iter(waiting), None))
        )
    return found


def next_work(player: Player | None) -> OwnWork | None:
    """Return the first unfinished assignment in any class where the player is a pupil."""
    places = player.memberships.filter(Member.IS_PUPIL).select_related("circle") if player else ()
    return next((each for place in places for each in work_of(place) if each.next_task), None)


@transaction.atomic
def start_deal(member: Member, task: AssignedTask) -> Baazi:
    """Return the pupil's game of a set deal, starting one if they have none, or stopped it."""
    player = acting(member).player
    assert player
    work, _is_new = Work.objects.get_or_create(member=member, task=task)
    was_stopped = work.baazi and work.baazi.outcome and work.state not in Work.FINISHED
    # A game stays on the old phone when its player's place in the class moves to a new one.
    if work.baazi is None or was_stopped or work.baazi.player != player:
        start = read_position(task.assignment.position)
        work.baazi = actions.start_one_deal(player, OPPONENT, Baazi.Purpose.DEAL, start)
        work.save()
        change(member, seen=now())
    return work.baazi
