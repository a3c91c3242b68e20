"""The commonest wrong moves in one of a class's tasks. They are counted, and never named."""

from dataclasses import dataclass

from django.db.models import Count, Min
from django.http import QueryDict

from game.table.commands import press_from
from game.table.feedback import Feedback
from game.table.table import Table
from tutorial.classes.models import AssignedTask, WrongTry
from tutorial.tasks.content.quiz import Quiz
from tutorial.tasks.pages.bookmark import Bookmark
from tutorial.tasks.pages.step import scene_at, step
from tutorial.teaching.exercises import exercise_for
from tutorial.teaching.projector import address_of
from tutorial.teaching.tries import describe_try

MOST_SHOWN = 5


@dataclass(frozen=True)
class Mistake:
    pupils: int
    table: Table  # as it was before the move, with the move's cards picked
    quiz: Quiz | None
    told: str
    why: list[str]
    on_projector: str


def commonest_mistakes(task: AssignedTask) -> list[Mistake]:
    """Return the task's wrong moves that most pupils made."""
    counted = (
        WrongTry.objects.filter(work__task=task)
        .values_list("query")
        .annotate(pupils=Count("pk"), first=Min("pk"))
        .order_by("-pupils", "first")
    )
    found = (_replay(task.key, query, pupils) for query, pupils, _first in counted[:MOST_SHOWN])
    return list(filter(None, found))


def _replay(key: str, query: str, pupils: int) -> Mistake | None:
    """Judge a stored try again. Return None if its task has since been changed to allow it."""
    exercise, shows = exercise_for(key)
    sent = QueryDict(query)
    place, press = Bookmark.read(sent), press_from(sent, posted=True)
    result = step(exercise, place, press, shows)
    if not result.is_wrong:
        return None
    before = scene_at(exercise, place)
    verdict = result.refusal or result.scene.feedback(shows)
    table = before.table(Feedback(selection=press.picked), shows, moved=False)
    return Mistake(
        pupils,
        table,
        before.context.get("quiz"),
        describe_try(before, press),
        [line.text for line in verdict.lines],
        address_of(key, query),
    )
