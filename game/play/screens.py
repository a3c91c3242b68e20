"""A baazi as a page."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.turn import Played
from game.play.narration import narrate, recent_moves
from game.play.sitting import PAUSES, Sitting, Stage
from game.table.flights import flights_of
from game.table.intent import Objection
from game.table.sheet import Sheet
from game.table.table import Button, Table
from game.wording.events import describe


def screen(
    sitting: Sitting, objection: Objection | None = None, just_played: Sequence[Played] = ()
) -> dict[str, Any]:
    stage = sitting.stage
    table = Table(
        view=sitting.view,
        lines=narrate(sitting),
        buttons=_buttons(sitting),
        state={"revision": sitting.baazi.revision},
        flights=flights_of(just_played, sitting.seat),
        hand_rows=2,
    )
    sheet = Sheet.of(sitting.position, sitting.seat) if stage is Stage.SCORE_SHEET else None
    if sheet:
        table.lines = [sheet.verdict]
    if stage is Stage.LEFTOVERS:
        loose = [share.cards for share in sitting.leftovers if share.house is None]
        houses = dict.fromkeys(share.house for share in sitting.leftovers if share.house)
        table.view = replace(sitting.view, floor=sum(loose, ()), houses=tuple(houses))
    if objection:
        if table.buttons is None:
            table.lines = recent_moves(sitting)
        table.add_objection(objection.line, objection.selection, objection.marked)
    return {
        "table": table,
        "baazi": sitting.baazi,
        "deal_number": sitting.deal.number,
        "status": _status(sitting),
        "their_turn": stage is Stage.THEIR_TURN,
        "history": [describe(step, sitting.seat) for step in sitting.steps],
        "sheet": sheet,
        "finished_deals": sitting.baazi.deals.exclude(own_score=None).values(
            "number", "own_score", "their_score"
        ),
    }


def _buttons(sitting: Sitting) -> list[Button] | None:
    if sitting.stage in PAUSES:
        return [Button(_("Continue"), "continue")]
    if sitting.baazi.outcome:
        return [Button(_("Play again"), href=reverse("play"))]
    if sitting.stage is Stage.SCORE_SHEET:
        return [Button(_("Next deal"), "continue")]
    return None


def _status(sitting: Sitting) -> str:
    if sitting.stage is Stage.YOUR_TURN:
        return _("Your turn")
    if sitting.stage is Stage.THEIR_TURN:
        return _("Their turn")
    return _("Deal %(number)s") % {"number": sitting.deal.number}
