"""An exercise keeps its own rules, and says so where the learner's would play it differently."""

from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext as _

from game.coach.rulings import differences
from game.engine import Refusal
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import PUNJABI, Rules, Setting
from game.table.feedback import Line
from game.wording.switches import state_setting


@dataclass(frozen=True, slots=True)
class KnownRules:
    """The rules that a learner is used to, if there are any to compare with."""

    rules: Rules | None
    chosen: bool = True  # by the learner; otherwise they are those of the first lessons

    @classmethod
    def beside(cls, exercise: Rules, own: Rules | None) -> Self:
        if own or exercise.preset == PUNJABI.preset:
            return cls(own)
        return cls(PUNJABI, chosen=False)

    def at_odds_with(self, position: Position) -> list[Setting]:
        return differences(position, self.rules) if self.rules else []

    def note_on(self, settings: list[Setting]) -> Line:
        sentence = (
            _("*Your own rules differ:* %(rules)s")
            if self.chosen
            else _("*The rules for two in the lessons differ:* %(rules)s")
        )
        return Line(sentence % {"rules": " ".join(map(state_setting, settings))}, "aside")

    def allowing(self, position: Position, refused: Move | None) -> list[Line]:
        if not (self.rules and refused):
            return []
        if isinstance(judge(replace(position, rules=self.rules), refused), Refusal):
            return []
        sentence = (
            _("Your own rules allow that, but this task has different rules.")
            if self.chosen
            else _("The lessons for two allow that, but this task plays as most families do.")
        )
        return [Line(sentence, "aside")]
