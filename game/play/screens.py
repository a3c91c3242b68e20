"""A baazi as a page."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.view import View
from game.play.coaching import count_unseen
from game.play.models import Baazi, StoredDeal
from game.play.narration import history, narrate, recent_moves
from game.play.presses import Reply
from game.play.sitting import PAUSES, Sitting, Stage
from game.table.feedback import Button, Feedback, Line, offer, say
from game.table.flights import flights_of
from game.table.pages import lab_address
from game.table.sheet import Sheet
from game.table.table import EVERYTHING, Shows, Table
from game.wording.seats import Role

DEALS_IN_MENU = 10  # the review lists them all


def screen(
    sitting: Sitting, reply: Reply, guide: Callable[[Feedback], Feedback] | None = None
) -> dict[str, Any]:
    """The template's context. A lesson's `guide` has the last word on what the table says."""
    stage, baazi = sitting.stage, sitting.baazi
    sheet = Sheet.of(sitting.position, sitting.seat) if stage is Stage.SCORE_SHEET else None
    way_back = _way_back(sitting)
    buttons = _buttons(sitting, way_back)
    if reply.declined and not buttons:
        told = recent_moves(sitting)
    else:
        told = verdict(sitting, sheet) if sheet else narrate(sitting)
    feedback = say(*told) + offer(*buttons) + reply.feedback
    # The guide's idea is free, so its Hint button goes on to the card.
    free_hint = bool(guide) and stage is Stage.YOUR_TURN and not reply.feedback
    table = Table(
        _with_leftovers(sitting) if stage is Stage.LEFTOVERS else sitting.view,
        guide(feedback) if guide else feedback,
        shows=EVERYTHING if sitting.is_baazi else EVERYTHING & ~Shows.LEAD,
        state={
            "revision": baazi.revision,
            "hint": reply.hint or int(free_hint),
            "warned": reply.warned,
        },
        flights=flights_of(reply.played, sitting.seat),
        hand_rows=2,
    )
    counting = sitting.player.counting and stage in (Stage.YOUR_TURN, Stage.THEIR_TURN)
    return {
        "table": table,
        "baazi": baazi,
        "seat": sitting.own,
        "is_baazi": sitting.is_baazi,
        "way_back": way_back,
        "deal_number": sitting.deal.number,
        "earlier_deals": range(1, sitting.deal.number)[-DEALS_IN_MENU:],
        "status": _status(sitting),
        "your_turn": stage is Stage.YOUR_TURN,
        "their_turn": stage is Stage.THEIR_TURN,
        "hints_taken": reply.hint,
        "unseen": count_unseen(sitting.view) if counting else None,
        "history": history(sitting),
        "sheet": sheet,
    }


def verdict(sitting: Sitting, sheet: Sheet) -> list[Line]:
    if sitting.is_baazi:
        return [sheet.verdict]
    return [sheet.final_score, *(sheet.in_a_baazi if sitting.position.whole_deck else [])]


def _way_back(sitting: Sitting) -> Button | None:
    """From a practice deal to the page that it was started from."""
    baazi, deal = sitting.baazi, sitting.deal
    if baazi.purpose == Baazi.Purpose.LAB:
        return Button(_("Back to the lab"), href=lab_address(deal.first_position))
    if baazi.purpose != Baazi.Purpose.RETRY:
        return None
    same = StoredDeal.objects.filter(baazi__seats__player=sitting.player, start=deal.start)
    earlier = same.filter(baazi__started__lt=baazi.started).exclude(baazi__purpose=baazi.purpose)
    first = earlier.order_by("baazi__started").last()
    address = first and reverse("review", args=[first.baazi_id, first.number])
    return Button(_("Back to the review"), href=address) if address else None


def _with_leftovers(sitting: Sitting) -> View:
    """The floor as it was before it was handed out."""
    loose = [share.cards for share in sitting.leftovers if share.house is None]
    houses = dict.fromkeys(share.house for share in sitting.leftovers if share.house)
    return replace(sitting.view, floor=sum(loose, ()), houses=tuple(houses))


def _buttons(sitting: Sitting, way_back: Button | None) -> list[Button]:
    if sitting.stage in PAUSES:
        return [Button(_("Continue"), "continue")]
    if sitting.stage in (Stage.YOUR_TURN, Stage.THEIR_TURN):
        return []
    address = reverse("review", args=[sitting.baazi.pk, sitting.deal.number])
    review = Button(_("Review"), href=address, quiet=True)
    if way_back:
        return [review, way_back]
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
