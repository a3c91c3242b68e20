"""What each command does to a baazi."""

from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.turn import Played
from game.play import actions
from game.play.coaching import hint_for, warning_before
from game.play.narration import taken_back
from game.play.sitting import PAUSES, Sitting, Stage
from game.table.commands import Do, Press, SetAid
from game.table.feedback import Feedback, refuse, say
from game.table.hints import HINT_STEPS
from game.table.intent import try_move, unreadable
from game.table.pages import guessed_lab_address


@dataclass(frozen=True, slots=True)
class Reply:
    """What came of a press."""

    feedback: Feedback = field(default_factory=Feedback)
    played: tuple[Played, ...] = ()
    hint: int = 0  # the step that is showing
    warned: str = ""  # the move that has been warned of, and is played if it comes again
    leads_to: str = ""  # another page
    recalled_by: str = ""  # a query with which a GET gives this reply again
    declined: bool = False  # nothing changed, so the feedback takes the place of the turn's notes

    def address(self, path: str) -> str:
        return f"{path}?{self.recalled_by}" if self.recalled_by else path


def obey(sitting: Sitting, press: Press) -> Reply:
    if not press.posted:
        return _recall(sitting, press)
    if isinstance(press.command, SetAid):
        sitting.player.choose(**{press.command.name: press.command.on})
        return Reply()
    if press.revision is None:
        return Reply(unreadable(), declined=True)
    try:
        if press.revision != sitting.baazi.revision:
            raise actions.StaleError
        return _act(sitting, press)
    except actions.StaleError:
        if press.command is Do.LET_BOTS_MOVE:  # another tab got there first: no apology is due
            return Reply()
        return _no(_("The game had already moved on, so nothing more was played. This is it now."))


def _act(sitting: Sitting, press: Press) -> Reply:
    match press.command, sitting.stage:
        case Do.CONTINUE, stage if stage in PAUSES:
            return _carry_on(sitting)
        case _ if sitting.baazi.outcome and sitting.is_baazi:
            return _no(_("This baazi is over."))
        case _ if sitting.baazi.outcome:
            return _no(_("This practice deal is over."))
        case Do.CONTINUE, Stage.SCORE_SHEET:
            return _carry_on(sitting)
        case Do.GIVE_UP, _:
            actions.give_up(sitting)
        case Do.TAKE_BACK, _:
            return _take_back(sitting)
        case Do.LET_BOTS_MOVE, Stage.THEIR_TURN:
            return Reply(played=actions.advance(sitting, patient=True))
        case _, Stage.THEIR_TURN:
            return _no(_("Wait a moment: it is not your turn yet."))
        case Do.OPEN_LAB, Stage.YOUR_TURN:
            actions.mark_helped(sitting.own)
            return Reply(leads_to=guessed_lab_address(sitting.view))
        case Do.HINT, Stage.YOUR_TURN:
            reply = _hint(sitting, press)  # first, since the coach may be refused
            actions.mark_helped(sitting.own)
            return reply
        case _, Stage.YOUR_TURN:
            return _move(sitting, press)
        case _:
            return _no(_("Nothing was played. Press the button below to go on."))
    return Reply()


def _recall(sitting: Sitting, press: Press) -> Reply:
    """The hint, refusal or warning that an address stands for. Nothing is played."""
    if press.revision != sitting.baazi.revision or sitting.stage is not Stage.YOUR_TURN:
        return Reply()
    if press.command is Do.HINT:
        return _hint(sitting, press) if sitting.own.helped else Reply()
    reply = _judge_move(sitting, press)
    return Reply() if reply.played else reply


def _carry_on(sitting: Sitting) -> Reply:
    actions.carry_on(sitting)
    with suppress(actions.StaleError):  # another tab has let the bots move
        return Reply(played=actions.advance(sitting.read_again()))
    return Reply()


def _take_back(sitting: Sitting) -> Reply:
    if sitting.last_own_card is None:
        return _no(_("There is no move to take back."))
    undone = sitting.steps[sitting.last_own_card :]
    actions.take_back(sitting)
    return Reply(say(*taken_back(undone)))


def _hint(sitting: Sitting, press: Press) -> Reply:
    step = min(press.hints + 1, HINT_STEPS)
    feedback = Feedback(selection=press.picked) + hint_for(sitting, step)
    return Reply(feedback, hint=step, recalled_by=_query(sitting, press), declined=True)


def _move(sitting: Sitting, press: Press) -> Reply:
    reply = _judge_move(sitting, press)
    return Reply(played=actions.advance(sitting, reply.played[0])) if reply.played else reply


def _judge_move(sitting: Sitting, press: Press) -> Reply:
    outcome = try_move(sitting.position, press.command)
    if isinstance(outcome, Feedback):
        return Reply(outcome, recalled_by=_query(sitting, press), declined=True)
    move = write_move(outcome.move)
    wants_warning = sitting.player.warnings and press.warned != move
    if wants_warning and (warning := warning_before(sitting, outcome.move, press)):
        return Reply(warning, warned=move, recalled_by=_query(sitting, press), declined=True)
    return Reply(played=(outcome,))


def _query(sitting: Sitting, press: Press) -> str:
    picked, view = press.picked, sitting.view
    if not {picked.card, *picked.loose} <= {None, *view.hand, *view.floor}:
        return ""  # no page names a card that is not on the table
    state = {"revision": sitting.baazi.revision, "hint": press.hints}
    return urlencode(state | press.for_address, doseq=True)


def _no(sentence: str) -> Reply:
    return Reply(refuse(sentence), declined=True)
