"""The models for pupils' cards, requests to join a class, and the class's work."""

from django.db import models
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from game.circles.models import Circle, Member
from game.play.models import Baazi
from game.players.models import LONGEST_NAME, Player
from tutorial.lessons.course import LESSONS_BY_SLUG, number_of
from tutorial.puzzles.themes import THEMES

MOST_IN_A_CLASS = 100  # pupils, helpers and the teacher
STUCK_AFTER = 2  # wrong tries at a task that is still unsolved


class Card(models.Model):
    """The codes that sign in a pupil whom a teacher created. No other member has a card.

    They are stored as they are, and not as digests, so that the teacher can print them again.
    """

    member = models.OneToOneField(Member, models.CASCADE, related_name="card")
    short_code = models.CharField(max_length=10, unique=True)  # to type
    long_code = models.CharField(max_length=24, unique=True)  # in the QR code's link

    def __str__(self) -> str:
        return f"card of member {self.member_id}"


def has_card(player: Player | None) -> bool:
    """Return whether a teacher created this player, and so can sign in as them."""
    return player is not None and Card.objects.filter(member__player=player).exists()


class JoinRequest(models.Model):
    """A request by someone with the class's link to join it, or to have their place back."""

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="join_requests")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    refused = models.BooleanField(default=False)  # kept so that whoever asked can be told

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["circle", "player"], name="asks_once")]

    def __str__(self) -> str:
        return f"request to join class {self.circle_id}"


class Assignment(models.Model):
    """One piece of work that a class has been set."""

    class Kind(models.TextChoices):
        LESSON = "lesson"
        PUZZLES = "puzzles"
        DEAL = "deal"

    circle = models.ForeignKey(Circle, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind)
    subject = models.CharField(max_length=40)  # a lesson's or a theme's slug, or a deal's seats
    position = models.TextField(blank=True)  # a deal's start, which no page shows
    day = models.DateField(default=localdate)

    class Meta:
        ordering = ["-day", "id"]  # the order in which pupils are given them

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"

    @property
    def title(self) -> str:
        if self.kind == self.Kind.LESSON:
            lesson = LESSONS_BY_SLUG[self.subject]
            return f"{number_of(lesson)}. {lesson.title}"
        if self.kind == self.Kind.PUZZLES:
            return _("Puzzles: %(theme)s") % {"theme": THEMES[self.subject].title}
        return _("A deal for two") if self.subject == "2" else _("A deal for four")


class AssignedTask(models.Model):
    """One task, puzzle or deal of an assignment. It is a column of the teacher's grid."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="tasks")
    key = models.CharField(max_length=100)  # as in `Solved.key`, or "deal"
    number = models.PositiveSmallIntegerField()  # within the assignment, from 1

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.key


class Work(models.Model):
    """How one pupil has got on with one task. It stops changing once the task is done.

    The teacher's pages read only these rows, and never a pupil's own progress.
    """

    class State(models.TextChoices):
        TRYING = "trying"
        TRYING_HINTED = "trying-hinted"
        DONE = "done"
        DONE_HINTED = "done-hinted"

    FINISHED = (State.DONE, State.DONE_HINTED)
    HINTED = (State.TRYING_HINTED, State.DONE_HINTED)

    member = models.ForeignKey(Member, models.CASCADE, related_name="work")
    task = models.ForeignKey(AssignedTask, models.CASCADE, related_name="work")
    state = models.CharField(max_length=15, choices=State, default=State.TRYING)
    misses = models.PositiveSmallIntegerField(default=0)
    # These are for a deal. The score has the points of the pupil's side first.
    baazi = models.ForeignKey(Baazi, models.SET_NULL, null=True, related_name="+")
    score = models.CharField(max_length=15, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "task"], name="work_once")]

    def __str__(self) -> str:
        return f"work of member {self.member_id} on task {self.task_id}"

    @classmethod
    def state_for(cls, *, done: bool, hinted: bool) -> "Work.State":
        if done:
            return cls.State.DONE_HINTED if hinted else cls.State.DONE
        return cls.State.TRYING_HINTED if hinted else cls.State.TRYING


class WrongTry(models.Model):
    """A wrong move or answer that a pupil has given at least once."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="wrong_tries")
    query = models.TextField()  # from `write_try`

    def __str__(self) -> str:
        return self.query
