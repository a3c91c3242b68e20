"""A question on the table."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine.notation.typed import read_cards
from game.engine.position import Position
from game.engine.view import view_of
from game.table.form import Selection
from game.table.hints import HINT_STEPS
from game.table.intent import Objection
from game.table.table import Button, Line, Shows, Table
from tutorial.tasks.content.quiz import Choose, TapCards, TypeNumber
from tutorial.tasks.content.task import Question
from tutorial.tasks.pages.bookmark import Bookmark


class QuestionScene:
    def __init__(self, question: Question, bookmark: Bookmark) -> None:
        self.question, self.bookmark = question, bookmark
        self.quiz = question.ask(question.start)
        if bookmark.answered not in ("", self.quiz.answer):
            raise ValueError("only a right answer is kept in the address")

    @property
    def position(self) -> Position:
        return self.question.start

    @property
    def outcome(self) -> str:
        return "met" if self.bookmark.answered else "open"

    def submit(self, form: QueryDict, shows: Shows) -> Bookmark | Objection:
        quiz, trap = self.quiz, self.question.trap
        field = {TapCards: "floor", TypeNumber: "number", Choose: "action"}[type(quiz)]
        try:
            given = quiz.read(",".join(form.getlist(field)))
        except ValueError as unclear:
            return Objection(Line(str(unclear), "bad"))
        if given == quiz.answer:
            return self.bookmark.with_answer(given)
        trapped = trap and quiz.read(trap.mistake) == given
        line = Line(str(trap.note) if trap and trapped else quiz.correction(given), "bad")
        picked = read_cards(given) if isinstance(quiz, TapCards) else ()
        return Objection(line, selection=Selection(loose=picked))

    def context(self, shows: Shows) -> dict[str, Any]:
        quiz, met = self.quiz, self.outcome == "met"
        table = Table(
            view=view_of(self.question.start, 0),
            lines=[Line(str(self.question.prompt))],
            buttons=self._buttons(),
            shows=shows & ~Shows.POINTS if quiz.hides_points and not met else shows,
        )
        if met:
            table.lines = [Line(quiz.working, "move"), Line(str(self.question.why), "good")]
        elif self.bookmark.hint:
            hints = (str(self.question.idea), quiz.clue, quiz.working)
            table.lines.append(Line(hints[self.bookmark.hint - 1], "hint"))
        if met or self.bookmark.hint > 1:
            table.marked = quiz.marked
        if isinstance(quiz, TapCards) and (met or self.bookmark.hint == HINT_STEPS):
            table.selection = Selection(loose=quiz.right)
        return {"table": table, "quiz": quiz, "asks_number": isinstance(quiz, TypeNumber)}

    def _buttons(self) -> list[Button]:
        if isinstance(self.quiz, Choose):
            return [Button(label, choice) for choice, label in self.quiz.choices.items()]
        return [Button(_("Check"), "check")]
