"""Tell the learner where an exercise's fixed rules differ from the rules that they are used to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from django.utils.translation import gettext as _

from game.engine import Refusal
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import PUNJABI, Rules, Setting
from game.players.house_rules import own_rules
from game.players.models import Player
from game.table.feedback import Line
from game.wording.switches import rules_name, state_setting


@dataclass(frozen=True, slots=True)
class KnownRules:
    """The rules that a learner is used to, if there are any to compare with."""

    rules: Rules | None
    # Where the rules come from: the learner's answers about their family, the preset that their
    # path or last game chose, or the first lessons. The page calls only the first "your own".
    source: Literal["family", "games", "lessons"]

    @classmethod
    def of(cls, player: Player | None) -> Self:
        return cls(own_rules(player), "family" if player and player.family_rules else "games")

    def beside(self, exercise: Rules) -> Self:
        """Return the rules to compare with an exercise that is played under `exercise`.

        A learner with no rules of their own is taken to know those of the first lessons, if the
        exercise uses another preset.
        """
        if self.rules or exercise.preset == PUNJABI.preset:
            return self
        return replace(self, rules=PUNJABI, source="lessons")

    @property
    def introduction(self) -> str:
        """The sentence above a list of the settings that differ."""
        sentences = {
            "family": _("Lessons and puzzles have fixed rules. Here, your rules are different:"),
            "games": _(
                "Lessons and puzzles have fixed rules. Here, the rules for your games (%(name)s) "
                "are different:"
            ),
            "lessons": _("This task does not use the two-player rules. Those rules say:"),
        }
        return sentences[self.source] % {"name": self._name}

    def note_on(self, settings: Sequence[Setting]) -> Line:
        """Return a line that states these settings, in which the learner's rules differ."""
        sentences = {
            "family": _("*Your own rules differ:* %(rules)s"),
            "games": _("*The rules for your games (%(name)s) differ:* %(rules)s"),
            "lessons": _("*The two-player rules differ:* %(rules)s"),
        }
        facts = {"name": self._name, "rules": " ".join(map(state_setting, settings))}
        return Line(sentences[self.source] % facts, "aside")

    def note_if_allowed(self, position: Position, refused: Move | None) -> list[Line]:
        """Return a line that says that the learner's rules allow the refused move, if they do."""
        if not (self.rules and refused):
            return []
        if isinstance(judge(replace(position, rules=self.rules), refused), Refusal):
            return []
        sentences = {
            "family": _("Your own rules allow that, but this task has different rules."),
            "games": _(
                "The rules for your games (%(name)s) allow that, but this task has different rules."
            ),
            "lessons": _("The two-player rules allow that, but this task has different rules."),
        }
        return [Line(sentences[self.source] % {"name": self._name}, "aside")]

    @property
    def _name(self) -> str:
        return rules_name(self.rules) if self.rules else ""


def state_the_scoring(rules: Rules, differing_settings: Sequence[Setting]) -> list[Line]:
    """Say how a question is scored, if the learner's rules would score it differently."""
    switches = [switch for switch, _way in differing_settings if switch in ("points", "ten")]
    stated = " ".join(state_setting(rules.setting(switch)) for switch in switches)
    return [Line(_("*In this task:* %(rules)s") % {"rules": stated}, "aside")] if stated else []
