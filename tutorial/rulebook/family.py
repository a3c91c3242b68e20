"""The questions about a family's house rules. The engine shows what each answer would mean."""

from django.utils.translation import gettext as _

from game.engine import read_move
from game.engine.rules import Rules, Setting
from game.engine.turn import apply
from game.table.feedback import Line
from game.table.sheet import Sheet
from game.wording.marks import marks
from game.wording.switches import SWITCHES, Switch
from tutorial.rulebook.parts import Example


def example_for(switch: Switch) -> Example:
    return Example(switch.position, switch.move)


def answers_to(switch: Switch, rules: Rules) -> list[tuple[Setting, Line]]:
    """Return each way to set the switch, with what then happens in its example."""
    return [(setting, _outcome(switch, rules.changed(setting))) for setting in switch.settings]


def questions_under(rules: Rules) -> list[str]:
    """Return the switches that still matter, once the family has said which game it plays."""
    return [switch for switch in SWITCHES if switch in dict(rules.in_force)]


def _outcome(switch: Switch, rules: Rules) -> Line:
    """Return a line that says what happens in the switch's example under these rules."""
    example = example_for(switch)
    if switch.shows == "ruling":
        return example.drawing(rules).line
    after = apply(example.start(rules), read_move(example.move)).position
    if switch.shows == "hand":
        return Line(_("Your cards for the first move: %(cards)s.") % {"cards": marks(after.hand)})
    sheet = Sheet.of(after, 0)
    if switch.shows == "bidder":
        return Line(_("Next to bid: %(name)s.") % {"name": sheet.next_bidder})
    return (
        Line(_("You are sukki."), "bad") if sheet.yours.sukki else Line(_("You are safe."), "good")
    )
