"""A baazi as a page."""

from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.view import View
from game.play.coaching import count_unseen, show_hint
from game.play.models import Baazi
from game.play.narration import history, narrate, recent_moves
from game.play.presses import Reply
from game.play.sitting import PAUSES, Sitting, Stage
from game.table.flights import flights_of
from game.table.pages import lab_address
from game.table.sheet import Sheet
from game.table.table import Button, Line, Table
from game.wording.seats import Role


def screen(sitting: Sitting, reply: Reply) -> dict[str, Any]:
    stage, baazi = sitting.stage, sitting.baazi
    sheet = Sheet.of(sitting.position, sitting.seat) if stage is Stage.SCORE_SHEET else None
    table = Table(
        view=_with_leftovers(sitting) if stage is Stage.LEFTOVERS else sitting.view,
        lines=[_verdict(sitting, sheet)] if sheet else narrate(sitting),
        buttons=_buttons(sitting),
        state={"revision": baazi.revision, "hint": reply.hint, "warned": reply.warned},
        flights=flights_of([reply.played] if reply.played else [], sitting.seat),
        selection=reply.selection,
        hand_rows=2,
    )
    if reply.passing and table.buttons is None:
        table.lines = recent_moves(sitting)
    if objection := reply.objection:
        table.add_objection(objection.line, objection.selection, objection.marked)
    if reply.hint and stage is Stage.YOUR_TURN:
        show_hint(table, sitting, reply.hint)
    counting = baazi.player.counting and stage in (Stage.YOUR_TURN, Stage.THEIR_TURN)
    return {
        "table": table,
        "baazi": baazi,
        "is_baazi": sitting.is_baazi,
        "deal_number": sitting.deal.number,
        "status": _status(sitting),
        "your_turn": stage is Stage.YOUR_TURN,
        "their_turn": stage is Stage.THEIR_TURN,
        "hints_taken": reply.hint,
        "unseen": count_unseen(sitting.view) if counting else None,
        "history": history(sitting),
        "sheet": sheet,
    }


def _verdict(sitting: Sitting, sheet: Sheet) -> Line:
    settles_one = sheet.won is not None and sitting.position.whole_deck
    return sheet.verdict if sitting.is_baazi or settles_one else sheet.final_score


def _with_leftovers(sitting: Sitting) -> View:
    """The floor as it was before it was handed out."""
    loose = [share.cards for share in sitting.leftovers if share.house is None]
    houses = dict.fromkeys(share.house for share in sitting.leftovers if share.house)
    return replace(sitting.view, floor=sum(loose, ()), houses=tuple(houses))


def _buttons(sitting: Sitting) -> list[Button] | None:
    if sitting.stage in PAUSES:
        return [Button(_("Continue"), "continue")]
    if sitting.stage in (Stage.YOUR_TURN, Stage.THEIR_TURN):
        return None
    address = reverse("review", args=[sitting.baazi.pk, sitting.deal.number])
    review = Button(_("Review"), href=address, quiet=True)
    if sitting.baazi.purpose == Baazi.Purpose.LAB:
        return [review, Button(_("Back to the lab"), href=lab_address(sitting.deal.first_position))]
    if sitting.baazi.outcome:
        return [review, Button(_("Play again"), href=reverse("play"))]
    return [review, Button(_("Next deal"), "continue")]


def _status(sitting: Sitting) -> str:
    if sitting.stage is Stage.YOUR_TURN:
        return _("Your turn")
    if sitting.stage is Stage.THEIR_TURN:
        return {
            Role.RIGHT: _("Right's turn"),
            Role.PARTNER: _("Partner's turn"),
            Role.LEFT: _("Left's turn"),
        }.get(sitting.role_of(sitting.position.turn), _("Their turn"))
    return _("Deal %(number)s") % {"number": sitting.deal.number}
