"""How far a learner is through the course."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from game.players.models import Player
from tutorial.lessons.course import LESSONS, number_of
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.weekend import STOPS, Stop
from tutorial.tasks.models import solved_by


@dataclass(frozen=True, slots=True)
class TaskProgress:
    slug: str
    done: bool
    star: bool


@dataclass(frozen=True, slots=True)
class LessonProgress:
    lesson: Lesson
    number: int
    tasks: list[TaskProgress]
    under_way: bool  # some of its tasks were done in the lesson itself, after its example

    @property
    def done_count(self) -> int:
        return sum(task.done for task in self.tasks)

    @property
    def stars(self) -> int:
        return sum(task.star for task in self.tasks)

    @property
    def badges(self) -> list[int]:
        return [task.done + task.star for task in self.tasks]

    @property
    def done(self) -> bool:
        return self.done_count == len(self.tasks)

    @property
    def waiting(self) -> list[str]:
        return [task.slug for task in self.tasks if not task.done]

    @property
    def address(self) -> str:
        """The first open task of a lesson that is under way, or else its example."""
        if self.done or not self.under_way:
            return reverse("lesson", args=[self.lesson.slug])
        return reverse("task", args=[self.lesson.slug, self.waiting[0]])


class CourseProgress:
    def __init__(self, player: Player | None, only: Lesson | None = None) -> None:
        self._solved = solved_by(player, f"lesson/{only.slug}/" if only else "lesson/")

    @property
    def begun(self) -> bool:
        return bool(self._solved)

    @property
    def lessons(self) -> list[LessonProgress]:
        return [self.of(lesson) for lesson in LESSONS]

    @property
    def unfinished(self) -> list[LessonProgress]:
        return [each for each in self.lessons if not each.done]

    @property
    def next_stop(self) -> Stop | None:
        """Where the weekend path goes on, if that is what the learner was last doing."""
        latest = next(reversed(self._solved), None)
        waiting = (stop for stop in STOPS if stop.key not in self._solved)
        return next(waiting, None) if latest and latest not in self._in_lessons else None

    @property
    def next(self) -> LessonProgress | None:
        """The first unfinished lesson from the one last worked on, and then from the start."""
        lessons = self.lessons
        latest = next(reversed(self._in_lessons), "").split("/")[1:2]
        start = next((i for i, each in enumerate(lessons) if [each.lesson.slug] == latest), 0)
        return next((each for each in lessons[start:] + lessons[:start] if not each.done), None)

    def of(self, lesson: Lesson) -> LessonProgress:
        stars = {task.slug: self._solved.get(lesson.key(task)) for task in lesson.tasks}
        tasks = [TaskProgress(slug, star is not None, bool(star)) for slug, star in stars.items()]
        under_way = any(lesson.key(task) in self._in_lessons for task in lesson.tasks)
        return LessonProgress(lesson, number_of(lesson), tasks, under_way)

    @cached_property
    def _in_lessons(self) -> dict[str, bool]:
        """What was solved, leaving out the weekend path's tasks if the learner took that path.

        It shows in a task that was solved without the one before it in its lesson.
        """
        jumped = any(
            stop.key in self._solved and stop.follows and stop.follows not in self._solved
            for stop in STOPS
        )
        path = {stop.key for stop in STOPS} if jumped else set()
        return {key: star for key, star in self._solved.items() if key not in path}
