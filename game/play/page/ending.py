"""The end of a deal and of a baazi: who won, the score sheet's page, and the win to send on."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.play.models import Baazi, Seat
from game.play.stored.point_of_view import Phase, PointOfView
from game.players.requests import Request
from game.table import moments
from game.table.feedback import Line
from game.table.moments import Moment
from game.table.sheet import Sheet


def result_is_known(pov: PointOfView) -> bool:
    """Return whether to tell the result. At the real table, the player first counts their pile."""
    return pov.phase is Phase.SCORE_SHEET or (pov.phase is Phase.LEFTOVERS and not pov.real_table)


def verdict(pov: PointOfView, sheet: Sheet) -> list[Line]:
    """Return a headline with a finished deal's result, and then what it means for a baazi."""
    if pov.is_baazi:
        lines = (
            [sheet.verdict] if sheet.won is not None else [sheet.verdict_on_the_deal, sheet.verdict]
        )
    elif pov.is_practice and pov.position.whole_deck:
        lines = [sheet.verdict_on_the_deal, *sheet.in_a_baazi]
    else:
        lines = [sheet.verdict_on_the_deal]
    first, *rest = lines
    later = (replace(line, tone="plain") for line in rest)
    return [replace(first, headline=True), *later]


def celebration(pov: PointOfView, sheet: Sheet) -> Moment | None:
    """Return the celebration of a game that the player has won, on the first page that says so."""
    first_page = Phase.SCORE_SHEET if pov.real_table else Phase.LEFTOVERS
    won = sheet.won if pov.is_baazi else sheet.won_the_deal
    if won and pov.phase is first_page and not pov.is_practice:
        return moments.won(baazi=pov.is_baazi)
    return None


def winners(pov: PointOfView, sheet: Sheet) -> list[Seat]:
    """Return the seats of the side that the headline says has won."""
    won = sheet.won if pov.is_baazi and sheet.won is not None else sheet.won_the_deal
    return [seat for seat in pov.seats if (seat.side == pov.own.side) is won]


def can_be_sent(pov: PointOfView, sheet: Sheet) -> bool:
    """Return whether this deal ended a baazi that the player, or anyone in a family's game, won."""
    decided = pov.is_baazi and pov.baazi.outcome == Baazi.Outcome.WON and sheet.won is not None
    return decided and bool(sheet.won or pov.baazi.shared)


@require_safe
def score_sheet(request: Request, baazi_id: UUID, number: int) -> HttpResponse:
    """Show the score sheet of the deal with that number, or a 404 if the deal is not over."""
    pov, sheet = _finished_deal(request, baazi_id, number)
    context = {
        "pov": pov,
        "sheet": sheet,
        "lines": verdict(pov, sheet),
        "can_be_sent": can_be_sent(pov, sheet),
        "can_carry_on": not pov.baazi.outcome and pov.baazi.seat_of(pov.player),
    }
    return render(request, "play/score_sheet.html", context)


@require_safe
def send_the_win(request: Request, baazi_id: UUID, number: int) -> HttpResponse:
    """Show a won baazi as a picture and as a line of text. Neither has a link in it."""
    pov, sheet = _finished_deal(request, baazi_id, number)
    if not can_be_sent(pov, sheet):
        raise Http404
    won = winners(pov, sheet)
    lost = [seat for seat in pov.seats if seat not in won]
    if pov.baazi.shared:
        title = _("%(names)s won the baazi!") % {"names": _names(won)}
    else:
        title = _("I won the baazi!")
    if sheet.anyone_is_sukki:
        margin = _("The other side was sukki.")
    else:
        margin = _("The lead was %(lead)s points.") % {"lead": abs(sheet.lead)}
    against = _("Played against: %(names)s") % {"names": _names(lost)}
    context = {"pov": pov, "title": title, "margin": margin, "against": against}
    context["text"] = f"♠ {_('Seep')}: {title} {margin} {against}"
    return render(request, "play/win.html", context)


def _finished_deal(request: Request, baazi_id: UUID, number: int) -> tuple[PointOfView, Sheet]:
    pov = PointOfView.read(request.player, baazi_id, number)
    if not pov.position.over:
        raise Http404
    return pov, Sheet.of(pov.position, pov.seat)


def _names(side: list[Seat]) -> str:
    """Return one side's names as text. Two bots of one level are named once."""
    one, *other = dict.fromkeys(seat.label for seat in side)
    return _("%(one)s and %(other)s") % {"one": one, "other": other[0]} if other else one
