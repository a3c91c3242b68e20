"""Work out how far a learner is through the courses, and what they should do next."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _

from game.players.house_rules import own_rules
from game.players.models import Path, Player
from tutorial.lessons.course import LESSONS, number_of
from tutorial.lessons.lesson import Course, Lesson
from tutorial.lessons.skipping import PLACEMENT_TASKS, PlacementTask
from tutorial.lessons.weekend import STOPS, Stop
from tutorial.tasks.models import solved_by

COURSES_FOR_PATH: dict[str, set[Course]] = {
    Path.FAMILY: {Course.FAMILY},
    Path.BETTER: {Course.PLAYING_WELL},
}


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
    under_way: bool  # a task was solved in the lesson itself, not just on the weekend path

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
        if self.done or not self.under_way:
            return reverse("lesson", args=[self.lesson.slug])
        return reverse("task", args=[self.lesson.slug, self.waiting[0]])


@dataclass(frozen=True, slots=True)
class NextStep:
    """A link to the next thing that the learner should do."""

    label: str
    address: str


class CourseProgress:
    """A learner's progress through all the lessons. `only` loads it for just one lesson."""

    def __init__(self, player: Player | None, only: Lesson | None = None) -> None:
        self.player, self.path = player, player.path if player else ""
        self._solved = solved_by(player, f"lesson/{only.slug}/" if only else "lesson/")

    @property
    def begun(self) -> bool:
        return bool(self._solved)

    @cached_property
    def lessons(self) -> list[LessonProgress]:
        return [self.of(lesson) for lesson in LESSONS]

    @cached_property
    def proofs(self) -> list[tuple[PlacementTask, bool | None]]:
        """Each placement task, with whether it was right when last taken, or None if untried.

        Choosing to learn from the start discards any earlier results.
        """
        starts_again = self.path == Path.FROM_NOTHING
        solved = self._solved_since_choosing if starts_again else self._solved
        return [(proof, solved.get(proof.key)) for proof in PLACEMENT_TASKS]

    @property
    def untried(self) -> list[PlacementTask]:
        """The placement tasks that are still to be done."""
        return [proof for proof, right in self.proofs if right is None]

    @property
    def missed(self) -> list[Lesson]:
        """The lessons whose placement tasks the learner missed."""
        return [proof.lesson for proof, right in self.proofs if right is False]

    @property
    def skips_ahead(self) -> bool:
        """Whether the learner finished the placement test with at least half of it right."""
        return not self.untried and 2 * len(self.missed) <= len(PLACEMENT_TASKS)

    @cached_property
    def on_path(self) -> list[LessonProgress]:
        """The lessons that this learner is to take, in order."""
        own, courses, extra = (
            own_rules(self.player),
            COURSES_FOR_PATH.get(self.path, set(Course)),
            [],
        )
        if self.skips_ahead:
            courses, extra = courses - {Course.FIRST}, self.missed
        elif self.path == Path.BETTER and not self.untried:
            courses = courses | {Course.FIRST}
        return [
            each
            for each in self.lessons
            if (each.lesson.course in courses and each.lesson.suits(own)) or each.lesson in extra
        ]

    @cached_property
    def next(self) -> LessonProgress | None:
        """The path's first unfinished lesson from the one last worked on, wrapping round."""
        lessons = self.on_path
        start = next(
            (i for i, each in enumerate(lessons) if each.lesson.slug == self._latest_slug), 0
        )
        return next((each for each in lessons[start:] + lessons[:start] if not each.done), None)

    @property
    def step(self) -> NextStep | None:
        """The next thing to do: a placement task, a weekend task or a lesson.

        It is None once there is nothing left to do on the learner's path.
        """
        skipped_to = any(each.lesson.slug == self._latest_slug for each in self.on_path)
        first_done = all(each.done for each in self.lessons if each.lesson.course is Course.FIRST)
        last_solved, stop = next(reversed(self._solved_since_choosing), ""), self._first_stop
        if not (skipped_to or first_done or self.skips_ahead):
            proving = self.path == Path.BETTER or any(
                last_solved == each.key for each in PLACEMENT_TASKS
            )
            if proving and (untried := self.untried):
                address = (
                    untried[0].address if len(untried) < len(PLACEMENT_TASKS) else reverse("prove")
                )
                return NextStep(_("Show what you know"), address)
            if self.path == Path.FAMILY and stop:
                return NextStep(_("The basics, in twenty minutes"), stop.address)
        if stop and last_solved and last_solved not in self._solved_in_lessons:
            return NextStep(_("Playing this weekend?"), stop.address)
        if lesson := self.next:
            name = {"number": lesson.number, "title": lesson.lesson.title}
            return NextStep(_("Lesson %(number)s: %(title)s") % name, lesson.address)
        return None

    def of(self, lesson: Lesson) -> LessonProgress:
        stars = {task.slug: self._solved.get(lesson.key(task)) for task in lesson.tasks}
        tasks = [TaskProgress(slug, star is not None, bool(star)) for slug, star in stars.items()]
        under_way = any(lesson.key(task) in self._solved_in_lessons for task in lesson.tasks)
        return LessonProgress(lesson, number_of(lesson), tasks, under_way)

    @property
    def _first_stop(self) -> Stop | None:
        """The first task on the weekend path that is not solved yet."""
        return next((stop for stop in STOPS if stop.key not in self._solved), None)

    @cached_property
    def _solved_since_choosing(self) -> dict[str, bool]:
        """The tasks solved since the learner last chose a path, each mapped to its star.

        `step` looks only at these, so that choosing a path ends a detour into the weekend path or
        the placement test.
        """
        chosen = self.player.chosen_at.get("path") if self.player else None
        since = datetime.fromisoformat(chosen) if chosen else None
        return solved_by(self.player, "lesson/", since) if since else self._solved

    @cached_property
    def _latest_slug(self) -> str:
        """The slug of the lesson last worked on."""
        return "".join(next(reversed(self._solved_in_lessons), "").split("/")[1:2])

    @cached_property
    def _solved_in_lessons(self) -> dict[str, bool]:
        """The solved tasks, leaving out the weekend path's if the learner took that path.

        The sign that they took it is that one of its tasks is solved, but the task before that one
        in its lesson is not.
        """
        jumped = any(
            stop.key in self._solved and stop.follows and stop.follows not in self._solved
            for stop in STOPS
        )
        path = {stop.key for stop in STOPS} if jumped else set()
        return {key: star for key, star in self._solved.items() if key not in path}
