"""A task on the table."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.coach.facts import facts_of
from game.engine import read_move, write_move
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import view_of
from game.table.flights import flights_of
from game.table.hints import add_hint
from game.table.intent import Objection, try_form
from game.table.table import Line, Shows, Table
from game.wording.coaching import idea
from game.wording.events import describe, describe_leftovers
from tutorial.tasks.content.task import Task
from tutorial.tasks.judging.checker import attempt, best_play_after, right_moves
from tutorial.tasks.pages.bookmark import Bookmark


class TaskScene:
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

    def submit(self, form: QueryDict, shows: Shows) -> Bookmark | Objection:
        outcome = try_form(self.run.position, form, shows)
        if not isinstance(outcome, Objection):
            return self.bookmark.with_move(write_move(outcome.move))
        if not self.run.steps and (note := self._trap_note(outcome.move)):
            return replace(outcome, line=replace(outcome.line, text=f"{outcome.line.text} {note}"))
        return outcome

    def context(self, shows: Shows) -> dict[str, Any]:
        position, seat = self.run.position, self.run.seat
        table = Table(
            view=view_of(position, seat),
            lines=self._lines(shows),
            shows=shows,
            flights=flights_of(self.attempt.latest, seat),
            open_hands=position.hands if self.task.open_hand else (),
            hand_rows=2 if max(map(len, self.task.start.hands)) > 6 else 1,
        )
        if self.outcome == "open" and self.bookmark.hint:
            move = right_moves(self.task, self.run)[0]
            # The author's idea is about the first move.
            hint = idea(move, facts_of(table.view, move)) if self.run.steps else self.task.idea
            add_hint(table, self.bookmark.hint, position, move, str(hint))
        return {"table": table}

    def _lines(self, shows: Shows) -> list[Line]:
        seat, latest = self.run.seat, self.attempt.latest
        moves = [
            Line(describe(step, seat, with_points=Shows.POINTS in shows), "move") for step in latest
        ]
        # A round of four moves fills a small message area, so what matters is put where it shows.
        crowded = len(moves) > 2
        if self.outcome == "open":
            restate = self.task.restate
            prompt = Line(restate(self.run.position) if restate else str(self.task.prompt))
            return [*moves, prompt] if crowded else [prompt, *moves]
        if self.task.goal.patient:
            moves += [Line(text, "move") for text in describe_leftovers(latest[-1], seat)]
        if self.outcome == "met":
            why = self.task.explain(self.run) if self.task.explain else str(self.task.why)
            verdict, rest = Line(why, "good"), []
        else:
            verdict, rest = Line(self._why_missed(), "bad"), self._refutation()
        return [verdict, *moves, *rest] if crowded else [*moves, verdict, *rest]

    def _refutation(self) -> list[Line]:
        seat, rest = self.run.seat, best_play_after(self.task, self.run)
        if not rest:
            return []
        told = [*(describe(step, seat) for step in rest), *describe_leftovers(rest[-1], seat)]
        return [Line(_("Best play would go on like this:")), *(Line(text, "move") for text in told)]

    def _why_missed(self) -> str:
        own, judged = self.run.own_steps, self.attempt.judged
        if len(own) == 1 and (note := self._trap_note(own[0].move)):
            return note
        shortfall = judged and self.task.goal.shortfall(judged)
        out_of_reach = _("Now it cannot be done, whatever you play. The task was: %(prompt)s")
        return shortfall or out_of_reach % {"prompt": self.task.prompt}

    def _trap_note(self, move: Move | None) -> str:
        if trap := self.task.trap:
            mistake = read_move(trap.mistake)
            if move in (mistake, judge(self.task.start, mistake)):
                return str(trap.note)
        return ""
