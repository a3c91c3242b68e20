"""Show a question on the page, and check the learner's answer."""

from typing import Any

from django.utils.translation import gettext as _

from game.engine.notation.typed import read_cards
from game.engine.position import Position
from game.engine.view import view_of
from game.table.commands import Press
from game.table.feedback import Button, Feedback, Line, offer, refuse, say
from game.table.hints import HINT_STEPS
from game.table.selection import Selection
from game.table.table import Shows, Table
from tutorial.tasks.content.quiz import Choose, TapCards, TypeNumber
from tutorial.tasks.content.task import Inference, Question
from tutorial.tasks.pages.bookmark import Bookmark


class QuestionScene:
    """The `Scene` of a question, before or after it has been answered."""

    def __init__(self, question: Question | Inference, bookmark: Bookmark) -> None:
        self.question, self.bookmark = question, bookmark
        self.quiz = question.quiz()
        if bookmark.answered not in ("", self.quiz.answer):
            raise ValueError("only a right answer is kept in the address")

    @property
    def position(self) -> Position:
        return self.question.start

    @property
    def outcome(self) -> str:
        return "met" if self.bookmark.answered else "open"

    @property
    def field(self) -> str:
        """The name of the form's field that has the answer."""
        return {TapCards: "floor", TypeNumber: "number", Choose: "action"}[type(self.quiz)]

    def given(self, press: Press) -> str:
        """Return a press's answer in canonical form. Raises ValueError, as `Quiz.read` does."""
        return self.quiz.read(",".join(press.fields.get(self.field, [])))

    def submit(self, press: Press, shows: Shows) -> Bookmark | Feedback:
        quiz, trap = self.quiz, self.question.trap
        try:
            given = self.given(press)
        except ValueError as unclear:
            return refuse(str(unclear))
        if given == quiz.answer:
            return self.bookmark.with_answer(given)
        trapped = trap and quiz.read(trap.mistake) == given
        why = refuse(str(trap.note) if trap and trapped else quiz.correction(given))
        picked = read_cards(given) if isinstance(quiz, TapCards) else ()
        return why + Feedback(selection=Selection(loose=picked), wrong_answer=True)

    def feedback(self, shows: Shows) -> Feedback:
        if self.outcome == "met":
            lines = (Line(self.quiz.working, "move"), Line(str(self.question.why), "good"))
            return Feedback(lines, self.quiz.marked, self._right_cards)
        return say(Line(str(self.question.prompt))) + offer(*self._buttons())

    def hint(self) -> Feedback:
        step, quiz = self.bookmark.hint, self.quiz
        text = (str(self.question.idea), quiz.clue, quiz.working)[step - 1]
        picked = self._right_cards if step == HINT_STEPS else Selection()
        return Feedback((Line(text, "hint"),), quiz.marked if step > 1 else (), picked)

    def table(self, feedback: Feedback, shows: Shows, *, moved: bool) -> Table:
        if self.quiz.hides_points and self.outcome != "met":
            shows &= ~Shows.POINTS
        view = view_of(self.position, self.question.seat)
        return Table(view, feedback, state=self.bookmark.fields, shows=shows)

    @property
    def context(self) -> dict[str, Any]:
        return {"quiz": self.quiz, "asks_number": isinstance(self.quiz, TypeNumber)}

    @property
    def _right_cards(self) -> Selection:
        return Selection(loose=self.quiz.right if isinstance(self.quiz, TapCards) else ())

    def _buttons(self) -> list[Button]:
        if isinstance(self.quiz, Choose):
            return [Button(label, choice) for choice, label in self.quiz.choices.items()]
        return [Button(_("Check"), "check")]
