"""Work out what one button press does to the learner's place in an exercise. Nothing is stored."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from game.table.commands import Do, Press
from game.table.feedback import Feedback, refuse
from game.table.intent import unreadable
from game.table.table import Shows
from tutorial.tasks.content.task import Exercise, Inference, Question, Task
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.question_scene import QuestionScene
from tutorial.tasks.pages.scene import Scene
from tutorial.tasks.pages.task_scene import TaskScene


@dataclass(frozen=True)
class Result:
    """The state of an exercise after a button press."""

    exercise: Exercise
    press: Press
    shows: Shows
    strict: bool
    scene: Scene
    refusal: Feedback = field(default_factory=Feedback)
    judged: bool = False  # a posted press was checked, whether or not it was refused
    watching: bool = False  # the learner has yet to watch the moves before the exercise
    helped_earlier: bool = False  # this try counts as helped, though its URL did not say so
    streak: int = 0  # the days in a row, if this press has just added one

    @property
    def moved(self) -> bool:
        """Whether the press was accepted, as a move, an answer or a request for a hint."""
        return self.judged and not self.refusal

    @property
    def solved(self) -> bool:
        """Whether this very press solved the exercise."""
        return self.moved and self.scene.outcome == "met"

    @property
    def is_wrong(self) -> bool:
        """Whether this very press was a wrong move or a wrong answer."""
        wrong = self.refusal.is_wrong_answer if self.refusal else self.scene.outcome == "missed"
        return self.judged and wrong

    @property
    def star(self) -> bool:
        """Whether this press solved the exercise, and the learner had no help."""
        return self.solved and not self.scene.bookmark.helped

    @property
    def missed(self) -> bool:
        """Whether the learner has had a wrong try or help since the exercise was opened."""
        return bool(self.scene.bookmark.missed or self.scene.bookmark.helped)

    def marked(self, **flags: int) -> "Result":
        """Return a copy with those flags of its bookmark set."""
        bookmark = replace(self.scene.bookmark, **flags)  # type: ignore[arg-type]
        return replace(self, scene=scene_at(self.exercise, bookmark))


def step(
    exercise: Exercise,
    bookmark: Bookmark | None,
    press: Press,
    shows: Shows,
    *,
    had_help: bool = False,
    strict: bool = False,
) -> Result:
    """Apply a press at a place in an exercise. With no valid bookmark, the exercise starts again.

    A press that came in the URL is checked again, to show its refusal, and is never played. If
    `strict`, a wrong answer counts as help, and so loses the star.
    """
    scene = None
    with suppress(ValueError):
        scene = scene_at(exercise, bookmark) if bookmark else None
    if scene is None or bookmark is None:
        refusal = refuse(_("Those moves do not fit this task, so it starts again."))
        return Result(exercise, press, shows, strict, scene_at(exercise, Bookmark()), refusal)
    result = Result(exercise, press, shows, strict, scene)
    if exercise.story and not (bookmark.watched or press.posted):
        return replace(result, watching=True)
    if had_help and result.scene.outcome == "open" and not bookmark.helped:
        result = replace(result.marked(helped=1), helped_earlier=True)
    if not press.posted and "action" not in press.fields:
        return result
    outcome = _submit(press, result.scene, shows)
    if isinstance(outcome, Feedback):
        result = replace(result, refusal=outcome, judged=press.posted)
    elif press.posted:
        result = replace(result, scene=scene_at(exercise, outcome), judged=True)
    if not result.is_wrong:
        return result
    return result.marked(helped=1) if strict else result.marked(missed=1)


def scene_at(exercise: Exercise, bookmark: Bookmark) -> Scene:
    """Return the exercise at that place. Raises ValueError if it has no such place."""
    if isinstance(exercise, Question | Inference):
        return QuestionScene(exercise, bookmark)
    assert isinstance(exercise, Task)
    return TaskScene(exercise, bookmark)


def _submit(press: Press, scene: Scene, shows: Shows) -> Bookmark | Feedback:
    if scene.outcome != "open":
        return unreadable()
    return scene.bookmark.with_hint() if press.command is Do.HINT else scene.submit(press, shows)
