"""A few tasks from the first course, by which someone who knows Seep can skip it."""

from dataclasses import dataclass

from django.urls import reverse

from tutorial.lessons.course import find_task
from tutorial.lessons.lesson import Lesson
from tutorial.tasks.content.task import Exercise


@dataclass(frozen=True, slots=True)
class Proof:
    number: int
    lesson: Lesson
    task: Exercise

    @property
    def key(self) -> str:
        """Its own, so that it does not put the lesson under way."""
        return f"lesson/prove-it/{self.task.slug}"

    @property
    def address(self) -> str:
        return reverse("proof", args=[self.number])


PROOFS = tuple(
    Proof(number, *find_task(*slugs))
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
