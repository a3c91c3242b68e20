"""What a press of a button does to a baazi."""

from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.turn import Played
from game.play import actions
from game.play.coaching import warning_before
from game.play.sitting import PAUSES, Sitting, Stage
from game.players.limits import THINKING, spend
from game.table.form import Selection
from game.table.hints import HINT_STEPS
from game.table.intent import Objection, try_form, unreadable
from game.table.pages import guessed_lab_address
from game.table.table import Line

SETTINGS = {
    "warnings-on": {"warnings": True},
    "warnings-off": {"warnings": False},
    "counting-on": {"counting": True},
    "counting-off": {"counting": False},
}


@dataclass(frozen=True, slots=True)
class Reply:
    played: Played | None = None
    objection: Objection | None = None
    hint: int = 0
    selection: Selection = field(default_factory=Selection)  # kept through a hint
    warned: str = ""  # the move that has been warned of, and is played if it comes again
    leads_to: str = ""  # another page

    @property
    def passing(self) -> bool:
        """It shows something that a reload would not."""
        return bool(self.objection or self.hint)


def handle(sitting: Sitting, form: QueryDict) -> Reply:
    action = form.get("action", "")
    if action in SETTINGS:
        sitting.baazi.player.change(**SETTINGS[action])
        return Reply()
    if not form.get("revision", "").isdecimal():
        return Reply(objection=unreadable())
    try:
        if form["revision"] != str(sitting.baazi.revision):
            raise actions.StaleError
        return _act(sitting, action, form)
    except actions.StaleError:
        if action == "bot":  # another tab got there first, which needs no apology
            return Reply()
        return _no(_("The game had already moved on, so nothing more was played. This is it now."))


def _act(sitting: Sitting, action: str, form: QueryDict) -> Reply:
    stage = sitting.stage
    if action == "continue" and stage in PAUSES:
        actions.carry_on(sitting)
    elif sitting.baazi.outcome:
        return _no(_("This baazi is over."))
    elif action == "continue" and stage is Stage.SCORE_SHEET:
        actions.carry_on(sitting)
    elif action == "give-up":
        actions.give_up(sitting)
    elif action == "take-back":
        if sitting.last_own_card is None:
            return _no(_("There is no move to take back."))
        actions.take_back(sitting)
    elif stage is Stage.THEIR_TURN:
        if action == "bot":
            return Reply(played=actions.play_for_bot(sitting))
        return _no(_("Wait a moment: it is not your turn yet."))
    elif stage is not Stage.YOUR_TURN:
        return _no(_("Nothing was played. Press the button below to go on."))
    elif action == "lab":
        actions.mark_helped(sitting.baazi)
        return Reply(leads_to=guessed_lab_address(sitting.view))
    elif action == "hint":
        spend(sitting.baazi.player, THINKING)
        actions.mark_helped(sitting.baazi)
        taken = _hints_taken(form)
        return Reply(hint=min(taken + 1, HINT_STEPS), selection=Selection.kept_from(form))
    else:
        return _move(sitting, action, form)
    return Reply()


def _move(sitting: Sitting, action: str, form: QueryDict) -> Reply:
    outcome = try_form(sitting.position, form)
    if isinstance(outcome, Objection):
        return Reply(objection=outcome)
    move = write_move(outcome.move)
    wants_warning = sitting.baazi.player.warnings and form.get("warned") != move
    if hinted := wants_warning and _hints_taken(form) > 0:
        spend(sitting.baazi.player, THINKING)
    if wants_warning and (line := warning_before(sitting, outcome.move, action, hinted=hinted)):
        return Reply(objection=Objection(line, selection=Selection.read(form)), warned=move)
    actions.record_move(sitting, outcome)
    return Reply(played=outcome)


def _hints_taken(form: QueryDict) -> int:
    return {str(step): step for step in range(HINT_STEPS + 1)}.get(form.get("hint", ""), 0)


def _no(sentence: str) -> Reply:
    return Reply(objection=Objection(Line(sentence, "bad")))
