"""The teacher's grid of pupils against tasks. It takes the same few queries at any size."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.circles.models import Circle
from tutorial.classes.models import STUCK_AFTER, AssignedTask, Assignment, Work
from tutorial.classes.pupils import pupils_of

STUCK = "stuck"


class Mark(NamedTuple):
    """What one cell of the grid says."""

    state: str = ""  # a `Work.State`, or "" if the pupil has not started
    misses: int = 0
    score: str = ""

    @property
    def kind(self) -> str:
        """The state, or `STUCK`. It is also the cell's CSS class."""
        is_stuck = self.misses >= STUCK_AFTER and self.state not in Work.FINISHED
        return STUCK if is_stuck else self.state

    @property
    def words(self) -> str:
        return {
            "": "",
            STUCK: _("Stuck"),
            Work.State.TRYING: _("Trying"),
            Work.State.TRYING_HINTED: _("Trying, with hints"),
            Work.State.DONE: _("Finished"),
            Work.State.DONE_HINTED: _("Finished, with hints"),
        }[self.kind]


NOT_STARTED = Mark()
LEGEND = (
    Mark(Work.State.DONE),
    Mark(Work.State.DONE_HINTED),
    Mark(Work.State.TRYING),
    Mark(Work.State.TRYING_HINTED),
    Mark(Work.State.TRYING, STUCK_AFTER),
)


class Column(NamedTuple):
    task_id: int
    number: int


class Grid:
    """A class's pupils, its assignments, and each pupil's mark for each task."""

    def __init__(self, circle: Circle) -> None:
        self.circle = circle
        pupils = pupils_of(circle).values_list("pk", "name", "seen")
        self.pupils = sorted(pupils, key=lambda pupil: pupil[1].casefold())
        self.assignments = list(circle.assignments.defer("position"))
        self.requests = circle.join_requests.filter(refused=False).count()

    @property
    def version(self) -> str:
        """A digest that changes whenever the grid does, since all work sets `Member.seen`."""
        facts = (self.pupils, [each.pk for each in self.assignments], self.requests)
        return sha256(repr(facts).encode()).hexdigest()[:16]

    @cached_property
    def groups(self) -> list[tuple[Assignment, list[Column]]]:
        """Each assignment, with its tasks."""
        columns: dict[int, list[Column]] = {each.pk: [] for each in self.assignments}
        tasks = AssignedTask.objects.filter(assignment__in=list(columns))
        for assignment_id, task_id, number in tasks.values_list("assignment", "pk", "number"):
            columns[assignment_id].append(Column(task_id, number))
        return [(each, columns[each.pk]) for each in self.assignments]

    @cached_property
    def rows(self) -> list[tuple[str, list[Mark]]]:
        """Each pupil's name, with their mark in each column."""
        at = {column.task_id: n for n, (_assignment, column) in enumerate(self.columns())}
        marks = {pk: [NOT_STARTED] * len(at) for pk, _name, _seen in self.pupils}
        work = Work.objects.filter(member__in=list(marks))
        fields = ("member", "task", "state", "misses", "score")
        for member_id, task_id, state, misses, score in work.values_list(*fields):
            if task_id in at:  # it may have been set a moment ago
                marks[member_id][at[task_id]] = _mark(state, misses, score)
        return [(name, marks[pk]) for pk, name, _seen in self.pupils]

    def columns(self) -> Iterator[tuple[Assignment, Column]]:
        return ((assignment, each) for assignment, tasks in self.groups for each in tasks)

    @property
    def stuck(self) -> list[tuple[str, Assignment, Column]]:
        """The name of each pupil who is stuck, with the first task that they are stuck on."""
        columns, found = list(self.columns()), []
        for name, marks in self.rows:
            if stuck := [mark for mark in set(marks) if mark.kind == STUCK]:
                found.append((name, *columns[min(map(marks.index, stuck))]))
        return found

    # The HTML below is built here, because a template would take ten times as long over it.

    @property
    def task_headings(self) -> SafeString:
        """The heading of each column, which links to the task's wrong moves."""
        page = reverse("class", args=[self.circle.pk])
        cell = '<th scope="col"><a id="task-{0}" href="{1}tasks/{0}/">{2}</a></th>'
        cells = (cell.format(each.task_id, page, each.number) for _set, each in self.columns())
        return mark_safe("".join(cells))

    @property
    def html_rows(self) -> list[tuple[str, SafeString]]:
        language = get_language()
        html = {mark: _cell(mark, language) for _name, marks in self.rows for mark in set(marks)}
        return [
            (name, mark_safe("".join(map(html.__getitem__, marks)))) for name, marks in self.rows
        ]


_mark = lru_cache(maxsize=1000)(Mark)


@lru_cache(maxsize=1000)
def _cell(mark: Mark, language: str) -> str:
    if mark is NOT_STARTED:
        return "<td></td>"
    text = mark.score or mark.misses or ""
    return format_html('<td class="{}" title="{}">{}</td>', mark.kind, mark.words, text)
