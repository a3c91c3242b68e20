"""A position on the lab's table, and what is said about it. "You" is always the player to move."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.coach.advice import advise
from game.coach.rulings import rescorings, reversals, under
from game.engine import Refusal, play, write_move, write_position
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import view_of
from game.lab.made_up import MadeUp
from game.players.models import Player
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.hints import HINT_STEPS, hint_at
from game.table.pages import lab_address
from game.table.selection import Selection
from game.table.sheet import Sheet
from game.table.table import Table
from game.thinking.service import analyse
from game.wording.coaching import reason
from game.wording.events import describe, describe_leftovers
from game.wording.marks import marks
from game.wording.refusals import explain_refusal, things_at_issue
from game.wording.switches import state_setting


@dataclass(frozen=True, slots=True)
class Alternative:
    """How other rules would judge the move, and where to see that."""

    effect: str
    rules: str
    address: str


def table_for(position: Position, feedback: Feedback, made_up: MadeUp) -> Table:
    if position.over:
        feedback += offer(Button(_("Set up"), href=lab_address(position, page="lab-set-up")))
    return Table(
        view_of(position, position.turn),
        feedback + say(*made_up.notes(position)),
        state={"position": write_position(position), **made_up.fields},
        open_hands=position.hands,
    )


def invitation(position: Position) -> Line:
    if position.over:
        sheet = Sheet.of(playable(position), position.turn)
        return sheet.verdict if position.whole_deck else sheet.final_score
    if position.bidding:
        return Line(_("Try any bid, and you get the ruling."))
    if position.bid:
        return Line(_("You bid %(bid)s. Try any opening move.") % {"bid": position.bid})
    return Line(_("Try any move, and you get the ruling with its reason."))


def laid_out(position: Position) -> str:
    """The mover's view in a sentence, for a link's preview."""
    view = view_of(position, position.turn)
    cards = {"hand": marks(view.hand, ", "), "floor": marks(view.things, ", ")}
    if not view.hand or not view.things:
        return _("Is that allowed? Set up any position, and get the ruling.")
    return _("In the hand: %(hand)s. On the floor: %(floor)s.") % cards


def ruling(position: Position, move: Move, made_up: MadeUp) -> Feedback:
    outcome = play(position, move)
    if isinstance(outcome, Played):
        return _allowed(outcome, made_up)
    text = _("*Not allowed.* %(why)s") % {"why": explain_refusal(outcome)}
    return Feedback(
        (Line(text, "bad", outcome.rule),), things_at_issue(outcome), Selection.of(move)
    )


def alternatives(position: Position, move: Move, made_up: MadeUp) -> list[Alternative]:
    outcome = play(position, move)
    if isinstance(outcome, Refusal):
        opposite, rescored = _("It is allowed at tables with this rule:"), []
    else:
        opposite, rescored = _("It is refused at tables with this rule:"), rescorings(outcome)
    changes = [(opposite, each) for each in reversals(position, move)]
    rescores = _("It scores differently at tables with this rule:")
    changes += [(rescores, (each,)) for each in rescored]
    return [
        Alternative(
            effect,
            " ".join(map(state_setting, settings)),
            made_up.address(under(position, *settings), move=write_move(move)),
        )
        for effect, settings in changes
    ]


def coach(player: Player, position: Position) -> Feedback:
    """The coach sees only the mover's view, as in a game."""
    view = view_of(playable(position), position.turn)
    advice = advise(view, analyse(player, view).ratings)
    hint = hint_at(HINT_STEPS, position, advice.move, "", reason(advice))
    return hint + say(Line(_("The coach does not look at the other hands."), "aside"))


def playable(position: Position) -> Position:
    """Turn sukki off if only part of the pack is there: nobody might be able to escape it."""
    return position if position.whole_deck else under(position, ("sukki", "off"))


def _allowed(step: Played, made_up: MadeUp) -> Feedback:
    told = " ".join([describe(step, step.seat), *describe_leftovers(step, step.seat)])
    lines = [Line(_("*Allowed.* %(what)s") % {"what": told}, "good")]
    if step.bonus and not step.before.bid:
        sentence = _("Cards are still to be played. On a deal's very last move, it earns no seep.")
        lines.append(Line(sentence, "aside", rule="S1"))
    return Feedback(tuple(lines), selection=Selection.of(step.move)) + offer(
        Button(_("Try another"), href=made_up.address(step.before), quiet=True, in_place=True),
        Button(
            _("Play it, and go on"),
            href=made_up.address(step.position, turned=int(step.position.turn != step.seat)),
            in_place=True,
        ),
    )
