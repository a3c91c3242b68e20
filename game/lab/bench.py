"""A position on the lab's table, and what is said about it. "You" is always the player to move."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.advice import advise
from game.coach.rulings import rescorings, reversals, under
from game.engine import Refusal, play, write_move
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import view_of
from game.lab.made_up import MadeUp
from game.play import thinking
from game.table.form import Selection
from game.table.hints import HINT_STEPS, add_hint
from game.table.pages import lab_address
from game.table.sheet import Sheet
from game.table.table import Button, Line, Table
from game.wording.coaching import reason
from game.wording.events import describe, describe_leftovers
from game.wording.refusals import explain_refusal, things_at_issue
from game.wording.switches import state_setting


@dataclass(frozen=True, slots=True)
class Alternative:
    """How other rules would judge the move, and where to see that."""

    effect: str
    rules: str
    address: str


def table_for(position: Position) -> Table:
    table = Table(
        view=view_of(position, position.turn),
        lines=[],
        open_hands=position.hands,
        hand_rows=2 if max(map(len, position.hands)) > 6 else 1,
    )
    if position.over:
        table.buttons = [Button(_("Set up"), href=lab_address(position, page="lab-set-up"))]
    return table


def invitation(position: Position) -> Line:
    if position.over:
        sheet = Sheet.of(playable(position), position.turn)
        return sheet.verdict if position.whole_deck else sheet.final_score
    if position.bidding:
        return Line(_("Try any bid, and you get the ruling."))
    if position.bid:
        return Line(_("You bid %(bid)s. Try any opening move.") % {"bid": position.bid})
    return Line(_("Try any move, and you get the ruling with its reason."))


def rule_on(table: Table, position: Position, move: Move, made_up: MadeUp) -> list[Alternative]:
    outcome = play(position, move)
    if isinstance(outcome, Refusal):
        text = _("*Not allowed.* %(why)s") % {"why": explain_refusal(outcome)}
        line = Line(text, "bad", rule=outcome.rule)
        table.add_objection(line, Selection.of(move), things_at_issue(outcome))
        changes = [
            (_("It is allowed at tables with this rule:"), each)
            for each in reversals(position, move)
        ]
    else:
        _allow(table, outcome, made_up)
        changes = [
            (_("It is refused at tables with this rule:"), each)
            for each in reversals(position, move)
        ]
        changes += [
            (_("It scores differently at tables with this rule:"), (each,))
            for each in rescorings(outcome)
        ]
    return [
        Alternative(
            effect,
            " ".join(map(state_setting, settings)),
            made_up.address(under(position, *settings), move=write_move(move)),
        )
        for effect, settings in changes
    ]


def coach(table: Table, position: Position) -> None:
    """The coach sees only the mover's view, as in a game."""
    view = view_of(playable(position), position.turn)
    advice = advise(view, thinking.ratings(view, ()))
    add_hint(table, HINT_STEPS, position, advice.move, "", reason(advice))
    table.lines.append(Line(_("The coach does not look at the other hands."), "aside"))


def playable(position: Position) -> Position:
    """With only part of the pack there may be too few points for anyone to escape sukki."""
    return position if position.whole_deck else under(position, ("sukki", "off"))


def _allow(table: Table, step: Played, made_up: MadeUp) -> None:
    told = " ".join([describe(step, step.seat), *describe_leftovers(step, step.seat)])
    table.lines.append(Line(_("*Allowed.* %(what)s") % {"what": told}, "good"))
    if step.bonus and not step.before.bid:
        sentence = _("Cards are still to be played. On a deal's very last move, it earns no seep.")
        table.lines.append(Line(sentence, "aside", rule="S1"))
    table.selection = Selection.of(step.move)
    table.buttons = [
        Button(_("Try another"), href=made_up.address(step.before), quiet=True, in_place=True),
        Button(
            _("Play it, and go on"),
            href=made_up.address(step.position, turned=int(step.position.turn != step.seat)),
            in_place=True,
        ),
    ]
