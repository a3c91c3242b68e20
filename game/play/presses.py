"""What a press of a button does to a baazi."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext as _

from game.engine import write_move
from game.engine.turn import Played
from game.play import actions
from game.play.coaching import warning_before
from game.play.narration import taken_back
from game.play.sitting import PAUSES, Sitting, Stage
from game.players.limits import THINKING, spend
from game.table.form import Selection, press_in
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
    notes: Sequence[Line] = ()
    leads_to: str = ""  # another page
    recalled_by: str = ""  # a query with which a GET gives this reply again

    @property
    def passing(self) -> bool:
        """Whether it shows more than the table as it stands."""
        return bool(self.objection or self.hint or self.notes)

    def address(self, path: str) -> str:
        return f"{path}?{self.recalled_by}" if self.recalled_by else path


def handle(sitting: Sitting, form: QueryDict) -> Reply:
    action = form.get("action", "")
    if action in SETTINGS:
        sitting.baazi.player.choose(**SETTINGS[action])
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


def recall(sitting: Sitting, query: QueryDict) -> Reply:
    """The hint, refusal or warning that an address stands for. Nothing is played or written."""
    current = query.get("revision") == str(sitting.baazi.revision)
    if not current or sitting.stage is not Stage.YOUR_TURN:
        return Reply()
    if query.get("action") == "hint":
        return _hint(sitting, query) if sitting.baazi.helped else Reply()
    reply = _try_move(sitting, query)
    return Reply() if reply.played else reply


def _act(sitting: Sitting, action: str, form: QueryDict) -> Reply:
    stage = sitting.stage
    if action == "continue" and stage in PAUSES:
        actions.carry_on(sitting)
    elif sitting.baazi.outcome:
        return _no(
            _("This baazi is over.") if sitting.is_baazi else _("This practice deal is over.")
        )
    elif action == "continue" and stage is Stage.SCORE_SHEET:
        actions.carry_on(sitting)
    elif action == "give-up":
        actions.give_up(sitting)
    elif action == "take-back":
        if sitting.last_own_card is None:
            return _no(_("There is no move to take back."))
        undone = sitting.steps[sitting.last_own_card :]
        actions.take_back(sitting)
        return Reply(notes=taken_back(undone))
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
        return _hint(sitting, form)
    else:
        return _move(sitting, form)
    return Reply()


def _hint(sitting: Sitting, form: QueryDict) -> Reply:
    step = min(_hints_taken(form) + 1, HINT_STEPS)
    return Reply(hint=step, selection=Selection.kept_from(form), recalled_by=_query(sitting, form))


def _move(sitting: Sitting, form: QueryDict) -> Reply:
    if sitting.baazi.player.warnings and _hints_taken(form):  # the warning then thinks in full
        spend(sitting.baazi.player, THINKING)
    reply = _try_move(sitting, form)
    if reply.played:
        actions.record_move(sitting, reply.played)
    return reply


def _try_move(sitting: Sitting, form: QueryDict) -> Reply:
    outcome = try_form(sitting.position, form)
    if isinstance(outcome, Objection):
        return Reply(objection=outcome, recalled_by=_query(sitting, form))
    move, action, hinted = write_move(outcome.move), form.get("action", ""), _hints_taken(form) > 0
    wants_warning = sitting.baazi.player.warnings and form.get("warned") != move
    if wants_warning and (line := warning_before(sitting, outcome.move, action, hinted=hinted)):
        warning = Objection(line, selection=Selection.read(form))
        return Reply(objection=warning, warned=move, recalled_by=_query(sitting, form))
    return Reply(played=outcome)


def _query(sitting: Sitting, form: QueryDict) -> str:
    picked, view = Selection.kept_from(form), sitting.view
    if not {picked.card, *picked.loose} <= {None, *view.hand, *view.floor}:
        return ""  # no page names a card that is not on the table
    state = {"revision": sitting.baazi.revision, "hint": _hints_taken(form)}
    return urlencode(state | press_in(form), doseq=True)


def _hints_taken(form: QueryDict) -> int:
    return {str(step): step for step in range(HINT_STEPS + 1)}.get(form.get("hint", ""), 0)


def _no(sentence: str) -> Reply:
    return Reply(objection=Objection(Line(sentence, "bad")))
