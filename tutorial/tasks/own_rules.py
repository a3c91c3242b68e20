"""An exercise keeps its own rules, and says so where the learner's would play it differently."""

from dataclasses import replace

from django.utils.translation import gettext as _

from game.coach.rulings import differences
from game.engine import Refusal
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules, Setting
from game.table.table import Line
from game.wording.switches import state_setting


def note_on(settings: list[Setting]) -> Line:
    statements = " ".join(map(state_setting, settings))
    return Line(_("*Your own rules differ:* %(rules)s") % {"rules": statements}, "aside")


def settings_at_odds(position: Position, own: Rules | None) -> list[Setting]:
    return differences(position, own) if own else []


def allowed_at_home(position: Position, move: Move | None, own: Rules | None) -> list[Line]:
    """For a refused move."""
    if not (own and move) or isinstance(judge(replace(position, rules=own), move), Refusal):
        return []
    return [Line(_("Your own rules allow that, but this task keeps to its own."), "aside")]
