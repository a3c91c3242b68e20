"""How far a learner is through one lesson."""

from dataclasses import dataclass
from typing import Self

from django.urls import reverse

from tutorial.lessons.course import number_of
from tutorial.lessons.lesson import Lesson


@dataclass(frozen=True, slots=True)
class TaskProgress:
    slug: str
    done: bool
    star: bool


@dataclass(frozen=True, slots=True)
class LessonProgress:
    """A learner's progress through one lesson's tasks."""

    lesson: Lesson
    number: int
    tasks: list[TaskProgress]

    @classmethod
    def of(cls, lesson: Lesson, solved: dict[str, bool]) -> Self:
        """Return the progress that `solved`, which maps keys to stars, shows for the lesson."""
        stars = {task.slug: solved.get(lesson.key(task)) for task in lesson.tasks}
        tasks = [TaskProgress(slug, star is not None, bool(star)) for slug, star in stars.items()]
        return cls(lesson, number_of(lesson), tasks)

    @property
    def done_count(self) -> int:
        return sum(task.done for task in self.tasks)

    @property
    def stars(self) -> int:
        return sum(task.star for task in self.tasks)

    @property
    def badges(self) -> list[int]:
        """A number for each task: 0 if unsolved, 1 if solved, and 2 if solved with a star."""
        return [task.done + task.star for task in self.tasks]

    @property
    def done(self) -> bool:
        return self.done_count == len(self.tasks)

    @property
    def waiting(self) -> list[str]:
        """The slugs of the tasks that are not solved yet."""
        return [task.slug for task in self.tasks if not task.done]

    @property
    def address(self) -> str:
        """The URL of the first unsolved task if the lesson is under way, or else of its example."""
        if self.done or not self.done_count:
            return reverse("lesson", args=[self.lesson.slug])
        return reverse("task", args=[self.lesson.slug, self.waiting[0]])
