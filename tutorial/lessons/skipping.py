"""The placement test: a few tasks by which someone who knows Seep can skip the first course."""

from dataclasses import dataclass

from django.urls import reverse

from tutorial.lessons.course import find_task
from tutorial.lessons.lesson import Lesson
from tutorial.tasks.content.task import Exercise


@dataclass(frozen=True, slots=True)
class PlacementTask:
    """One task of the placement test, and the lesson that it is taken from."""

    number: int
    lesson: Lesson
    task: Exercise

    @property
    def key(self) -> str:
        """The key that the result is saved under.

        It differs from the lesson's key for the task, so that the lesson does not count as begun.
        """
        return f"lesson/prove-it/{self.task.slug}"

    @property
    def address(self) -> str:
        return reverse("proof", args=[self.number])


PLACEMENT_TASKS = tuple(
    PlacementTask(number, *find_task(*slugs))
    for number, slugs in enumerate(
        [
            ("points", "count-a-pile"),
            ("seep", "six-cards"),
            ("safe-floors", "two-sets-trap"),
            ("house-rules", "cards-join"),
            ("cementing", "with-the-floor"),
            ("breaking", "which-house"),
        ],
        1,
    )
)
