"""The database rows for background jobs, and for the uploaded files that they read."""

from datetime import timedelta

from django.db import models
from django.utils.timezone import now

from game.players.models import Player

BUSY_AFTER = timedelta(seconds=1.5)  # a job that has not started by then is held up by others


class Priority(models.IntegerChoices):
    """A job's priority. A job with a higher one starts first."""

    BACKGROUND = 0  # nobody is waiting for it
    FILE = 1
    REVIEW = 2
    TABLE = 3  # a hint, or a bot's move


class Job(models.Model):
    """One call of a function by a worker.

    Huey decides when it runs, but forgets a task once a worker has taken it. This row remains, so
    that a job whose worker died can be queued again, and so that every process can read the answer.
    """

    class State(models.TextChoices):
        QUEUED = "queued"
        HELD = "held"  # taken off the queue until another of its player's jobs ends
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    UNFINISHED = (State.QUEUED, State.HELD, State.RUNNING)

    key = models.CharField(max_length=32, primary_key=True)  # a digest of the call
    player = models.ForeignKey(Player, models.CASCADE, related_name="jobs")
    priority = models.PositiveSmallIntegerField(choices=Priority)
    call = models.BinaryField()  # the pickled function and arguments
    keeps_answer = models.BooleanField()  # if not, the row is deleted when the job is done
    answer = models.BinaryField(null=True)  # pickled
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    steps = models.PositiveIntegerField(default=0)  # steps finished, in a job that has several
    deaths = models.PositiveSmallIntegerField(default=0)  # how many workers died while running it
    updated = models.DateTimeField(default=now)  # the last change of state, or the last heartbeat

    class Meta:
        indexes = [models.Index(fields=["state", "updated"], name="jobs_by_state")]

    def __str__(self) -> str:
        return f"job {self.key}"

    @property
    def is_delayed(self) -> bool:
        """Whether the job has waited longer than `BUSY_AFTER` for a worker."""
        waiting = self.state in (self.State.QUEUED, self.State.HELD)
        return waiting and now() - self.updated > BUSY_AFTER

    @property
    def poll_interval(self) -> int:
        """How often a page should ask about the job, in ms. Asking takes time from the workers."""
        interval = 60 if self.priority == Priority.TABLE else 200
        return 6 * interval if self.is_delayed else interval

    @property
    def progress(self) -> str:
        """A string that changes whenever a page waiting for this job should be rendered again."""
        return f"{self.key}.{self.steps}.{int(self.is_delayed)}"


class Heartbeat(models.Model):
    """The one row that says when a worker was last known to be alive."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"heartbeat at {self.at}"


class FilePart(models.Model):
    """A chunk of an uploaded file that is waiting for a job.

    It is stored in the database because the worker may be on another computer.
    """

    file = models.UUIDField(db_index=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="file_parts")
    content = models.BinaryField()
    created = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"part of file {self.file}"
