"""The "Show me" page, which steps through the variations after a better and a worse move."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.coach.reasons import Shown
from game.engine import deal_result, write_move
from game.engine.deal import Deal
from game.engine.position import side_of
from game.lab.rulings import playable
from game.play.models import STAND_IN, Baazi
from game.play.stored.actions import start_one_deal
from game.players.guests import get_or_create_player
from game.players.requests import Request
from game.table.beats import beats_of
from game.table.feedback import Button, Feedback, Line
from game.table.pages import go_to, require_get_or_post, show
from game.table.selection import read_number
from game.table.table import EVERYTHING, Shows, Table
from game.table.variations import TwoVariations
from game.wording.advice import things_moved
from game.wording.events import describe, describe_leftovers
from game.wording.ideas import TOPICS


@require_get_or_post
def two_variations(request: Request) -> HttpResponse:
    """Show one step of either variation. A POST starts a game against a bot from that step."""
    name = "better" if request.GET.get("line") == "better" else "worse"
    try:
        variations = TwoVariations.read(request.GET)
        shown = variations.better if name == "better" else variations.worse
        at = min(read_number(request.GET.get("at", "1")), len(shown.moves))
        deal = Deal(playable(variations.start)).play(shown.moves).before(at)
    except ValueError:
        cause = _("Part of this link is missing or changed, so its moves cannot be played.")
        context = {"title": _("This link no longer works"), "cause": cause}
        return render(request, "error.html", context, status=400)
    seat = deal.start.turn
    if request.method == "POST" and not deal.position.over:
        moves = [write_move(step.move) for step in deal.steps]
        player = get_or_create_player(request)
        baazi = start_one_deal(player, STAND_IN, Baazi.Purpose.LAB, deal.start, seat, moves)
        return go_to(request, baazi.get_absolute_url())
    lines = _describe_step(deal, shown, better=name == "better")
    if variations.imagined:
        lines.append(Line(_("The cards that you could not see are only a guess."), "aside"))
    table = Table(
        deal.view(seat),
        Feedback(
            tuple(lines),
            marked=() if at else things_moved(deal.start, shown.moves[0]),
            buttons=_buttons(variations, name, at, len(shown.moves)),
        ),
        shows=EVERYTHING & ~Shows.LEAD,
        open_hands=deal.position.hands,
        beats=beats_of(deal.steps[-1:], seat),
        new_beats=min(at, 1),
    )
    return show(
        request,
        "lab/variations.html",
        {
            "table": table,
            "lines": variations,
            "better": name == "better",
            "at": at,
            "moves": len(shown.moves),
            "over": deal.position.over,
            "topic": variations.idea and TOPICS[variations.idea],
            "query": f"?{request.GET.urlencode()}",
        },
    )


def _describe_step(deal: Deal, shown: Shown, *, better: bool) -> list[Line]:
    """Return the lines that describe the latest move of the variation, and any result."""
    if not deal.steps:
        return [Line(_("Both moves start from here."))]
    seat, last = deal.start.turn, deal.steps[-1]
    lines = [Line(describe(last, seat), "move")]
    if len(deal.steps) - 1 == shown.turning_point:
        lines.append(Line(_("This is what makes the difference."), "good" if better else "bad"))
    lines += [Line(text, "move") for text in describe_leftovers(last, seat)]
    if (result := deal_result(deal.position)) and result.sukki is not None:
        own = result.sukki == side_of(seat)
        lines.append(Line(_("Your side is sukki.") if own else _("The other side is sukki.")))
    return lines


def _buttons(variations: TwoVariations, name: str, at: int, length: int) -> tuple[Button, ...]:
    """Return the buttons that step back, switch to the other variation, and step forward."""
    other, label = (
        ("worse", _("The other move")) if name == "better" else ("better", _("The better move"))
    )
    back = Button(_("Back"), href=variations.address(name, at - 1), quiet=True, in_place=True)
    switch = Button(label, href=variations.address(other), quiet=at < length, in_place=True)
    onward = Button(_("Next"), href=variations.address(name, at + 1), in_place=True)
    return tuple(filter(None, [back if at else None, switch, onward if at < length else None]))
