"""Show a task on the page, and check the learner's moves."""

from typing import Any

from django.utils.translation import gettext as _

from game.coach.lines import TwoLines
from game.engine import read_move, write_move
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import view_of
from game.table.beats import beats_of
from game.table.commands import Press
from game.table.feedback import Feedback, Line, say
from game.table.hints import hint_at
from game.table.intent import try_move
from game.table.table import Shows, Table
from game.wording.advice import kind_of_move
from game.wording.events import describe, describe_leftovers
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import attempt, best_play_after, right_moves, solution
from tutorial.tasks.pages.bookmark import Bookmark


class TaskScene:
    """The `Scene` of a task, after the moves that the bookmark holds."""

    def __init__(self, task: Task, bookmark: Bookmark) -> None:
        self.task, self.bookmark = task, bookmark
        self.attempt = attempt(task, bookmark.played())
        self.run = self.attempt.run

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def outcome(self) -> str:
        return self.attempt.outcome

    def submit(self, press: Press, shows: Shows) -> Bookmark | Feedback:
        outcome = try_move(self.position, press.command, shows)
        if not isinstance(outcome, Feedback):
            return self.bookmark.with_move(write_move(outcome.move))
        if not self.run.steps and (note := self._trap_note(outcome.refused)):
            return outcome.continued(note)
        return outcome

    def feedback(self, shows: Shows) -> Feedback:
        return say(*self._lines(shows))

    def hint(self) -> Feedback:
        move = right_moves(self.task, self.run)[0]
        # The author's hint is about the first move, so a later move gets a general one.
        first = kind_of_move(self.position, move) if self.run.steps else self.task.idea
        return hint_at(self.bookmark.hint, self.position, move, str(first))

    def table(self, feedback: Feedback, shows: Shows, *, moved: bool) -> Table:
        return Table(
            view_of(self.position, self.run.seat),
            feedback,
            state=self.bookmark.fields,
            shows=shows,
            beats=beats_of(self.attempt.latest, self.run.seat),
            new_beats=len(self.attempt.latest) if moved else 0,
            open_hands=self.position.hands if self.task.open_hand else (),
        )

    def compare_with_solution(self) -> TwoLines:
        """Return the solution and the learner's moves, as two lines from the task's start.

        If the goal has an `outlook`, each continues with best play to the end of the deal.
        """
        better, worse = (
            tuple(step.move for step in (*run.steps, *best_play_after(self.task, run)))
            for run in (solution(self.task), self.run)
        )
        return TwoLines(self.task.start, better, worse, imagined=False)

    @property
    def context(self) -> dict[str, Any]:
        return {}

    def _lines(self, shows: Shows) -> list[Line]:
        seat, latest = self.run.seat, self.attempt.latest
        moves = [
            Line(describe(step, seat, with_points=Shows.POINTS in shows), "move") for step in latest
        ]
        # A round of four moves fills a small message area. The area then shows the end of an open
        # task's feedback and the start of a finished one's, so the prompt or verdict goes there.
        crowded = len(moves) > 2
        if self.outcome == "open":
            restate = self.task.restate
            prompt = Line(restate(self.run.position) if restate else str(self.task.prompt))
            return [*moves, prompt] if crowded else [prompt, *moves]
        if self.task.goal.after_replies:
            moves += [Line(text, "move") for text in describe_leftovers(latest[-1], seat)]
        if self.outcome == "met":
            why = self.task.explain(self.run) if self.task.explain else str(self.task.why)
            verdict, rest = Line(why, "good"), []
        else:
            verdict, rest = Line(self._why_missed(), "bad"), self._refutation()
        return [verdict, *moves, *rest] if crowded else [*moves, verdict, *rest]

    def _refutation(self) -> list[Line]:
        """Return lines that describe best play after a miss, if the goal has an `outlook`."""
        seat, rest = self.run.seat, best_play_after(self.task, self.run)
        if not rest:
            return []
        told = [*(describe(step, seat) for step in rest), *describe_leftovers(rest[-1], seat)]
        return [
            Line(_("With the best moves, the deal would go on like this:")),
            *(Line(text, "move") for text in told),
        ]

    def _why_missed(self) -> str:
        own, judged = self.run.own_steps, self.attempt.judged
        if len(own) == 1 and (note := self._trap_note(own[0].move)):
            return note
        shortfall = judged and self.task.goal.shortfall(judged)
        out_of_reach = _("Now you cannot do it, whatever you play. The task was: %(prompt)s")
        return shortfall or out_of_reach % {"prompt": self.task.prompt}

    def _trap_note(self, move: Move | None) -> str:
        """Return the author's note if the move is the task's trap, or else an empty string."""
        if trap := self.task.trap:
            mistake = read_move(trap.mistake)
            if move in (mistake, judge(self.task.start, mistake)):
                return str(trap.note)
        return ""
