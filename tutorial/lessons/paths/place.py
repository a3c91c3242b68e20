"""A learner's path, their stored place on it, and the step that comes next."""

from functools import cached_property

from game.engine.rules import CLASSIC, PUNJABI
from game.players.house_rules import FAMILY, own_rules
from game.players.models import Path, Player
from tutorial.lessons.course import LESSONS
from tutorial.lessons.lesson import Course, Lesson
from tutorial.lessons.paths import steps
from tutorial.lessons.paths.checks import PLACEMENT, CheckResult, check_named
from tutorial.lessons.paths.family_table import family_rules
from tutorial.lessons.paths.steps import PathStep
from tutorial.lessons.paths.stops import stops_under
from tutorial.tasks.models import solved_by

GAME_FOR_PATH = {Path.FROM_NOTHING: (PUNJABI, 2), Path.FAMILY: (CLASSIC, 4)}
# The first of these compares two sets of rules, and the second is the family path's own deal.
NOT_AFTER_THE_FAMILY_PATH = ("what-changes", "deal-with-a-partner")


def deal_key(path: str) -> str:
    """Return the key under which passing a path's deal without help is saved."""
    return f"lesson/finish/{path}"


def choose_path(player: Player, path: Path) -> None:
    """Put the learner at the start of a path, and give them its rules and number of players.

    The lobby and the score pad start from those. A family's own rules take precedence.
    """
    game = {}
    if path in GAME_FOR_PATH:
        rules, seats = GAME_FOR_PATH[path]
        game = {"rule_choice": FAMILY if player.family_rules else rules.preset, "seats": seats}
    player.choose(path=path.value, place="", **game)


def work_on(player: Player, slug: str) -> None:
    """Move the learner's place to a step that they are working on, if it is on their path.

    Going back over a finished step does not move it.
    """
    if player.place != slug:
        step = PathProgress(player).step_named(slug)
        if step and not step.done:
            player.choose(place=slug)


class PathProgress:
    """A learner's progress along their own path, or along the given one."""

    def __init__(self, player: Player | None, path: str = "") -> None:
        own = (player and player.path) or Path.FROM_NOTHING
        self.player, self.path = player, path or own
        self.place = player.place if player and self.path == own else ""
        self.solved = solved_by(player, "lesson/")

    @cached_property
    def check(self) -> CheckResult:
        """The learner's result in the check at the path's finish line."""
        return self._result(self.path)

    @cached_property
    def placement(self) -> CheckResult:
        return self._result(PLACEMENT)

    @property
    def deal_passed(self) -> bool:
        return self.solved.get(deal_key(self.path), False)

    @cached_property
    def finish(self) -> PathStep:
        return steps.finish_step(self.path, self.check, deal_passed=self.deal_passed)

    @cached_property
    def to_the_finish(self) -> list[PathStep]:
        """The steps up to and including the finish line."""
        if self.path == Path.FAMILY:
            stops = stops_under(family_rules(self.player))
            way = [steps.stop_step(stop, self.solved, self.place) for stop in stops]
        elif self.path == Path.BETTER:
            lessons = [*self._still_needed(), *self._lessons_of(Course.PLAYING_WELL)]
            way = [steps.placement_step(self.placement), *map(self._step, lessons)]
        else:
            way = list(map(self._step, self._lessons_of(Course.FIRST)))
        return [*way, self.finish]

    @cached_property
    def later_lessons(self) -> list[Lesson]:
        """The lessons that are offered after the finish line."""
        family = self._lessons_of(Course.FAMILY)
        if self.path == Path.FAMILY:
            return [each for each in family if each.slug not in NOT_AFTER_THE_FAMILY_PATH]
        return [] if self.path == Path.BETTER else family + self._lessons_of(Course.PLAYING_WELL)

    @cached_property
    def steps(self) -> list[PathStep]:
        """Every step, with those that follow the finish line."""
        invite = [steps.invite_step(self.player)] if self.path == Path.FAMILY else []
        return [*self.to_the_finish, *invite, *map(self._step, self.later_lessons)]

    def step_named(self, slug: str) -> PathStep | None:
        return next((each for each in self.steps if each.slug == slug), None)

    @cached_property
    def coming(self) -> list[PathStep]:
        """The unfinished steps, from the learner's place onwards and then from the start.

        Once the finish line is passed, the steps that were skipped before it are left out.
        """
        every = self.steps[len(self.to_the_finish) :] if self.finish.done else self.steps
        start = next((n for n, each in enumerate(every) if each.slug == self.place), 0)
        return [each for each in every[start:] + every[:start] if not each.done]

    @property
    def next(self) -> PathStep | None:
        return self.coming[0] if self.coming else None

    @property
    def percent(self) -> int:
        """How much of the way to the finish line is done."""
        total = sum(each.minutes for each in self.to_the_finish)
        left = sum(each.minutes_left for each in self.to_the_finish)
        return 100 if self.finish.done else round(100 * (1 - left / total))

    @property
    def minutes_left(self) -> int:
        """Roughly how long the rest of the way to the finish line takes, to five minutes."""
        return max(5, 5 * round(sum(each.minutes_left for each in self.to_the_finish) / 5))

    def _result(self, name: str) -> CheckResult:
        return CheckResult(check_named(name, family_rules(self.player)), self.solved)

    def _lessons_of(self, course: Course) -> list[Lesson]:
        own = own_rules(self.player)
        return [each for each in LESSONS if each.course is course and each.suits(own)]

    def _still_needed(self) -> list[Lesson]:
        """Return the first lessons that the placement check has shown to be needed."""
        first, result = self._lessons_of(Course.FIRST), self.placement
        if not result.untried and not result.passed:
            return first
        return [each for each in first if each.slug in {item.lesson for item in result.missed}]

    def _step(self, lesson: Lesson) -> PathStep:
        return steps.lesson_step(lesson, self.solved, self.place)
