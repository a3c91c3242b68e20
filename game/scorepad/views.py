from dataclasses import asdict
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.notation.rules import write_rules
from game.engine.rules import SCORING_CARDS, SEEP_BONUS
from game.players.guests import known_player, player_for
from game.players.limits import NEW_GAMES, spend
from game.scorepad.entry import MOST_SEEPS, Entry
from game.scorepad.forms import NewPadForm, read_entry
from game.scorepad.models import MOST_DEALS, Pad
from game.scorepad.scoreboard import Scoreboard
from game.table.pages import reads_and_posts
from game.table.table import show_cards

PADS_A_PAGE = 10


@reads_and_posts
def new_pad(request: HttpRequest) -> HttpResponse:
    player = known_player(request)
    form = NewPadForm(player, request)
    if form.is_valid():
        player = player_for(request)
        spend(player, NEW_GAMES)
        pad = player.pads.create(
            rules=write_rules(form.chosen_rules, every_switch=True),
            names=form.names,
            first_bidder=form.cleaned_data["bidder"],
        )
        return redirect(pad)
    pads = Paginator(Pad.objects.filter(player=player).order_by("-started"), PADS_A_PAGE)
    page = pads.get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "boards": [Scoreboard(pad) for pad in page]}
    return render(request, "scorepad/new.html", context)


@require_safe
def sheet(request: HttpRequest, pad_id: UUID) -> HttpResponse:
    board = Scoreboard(_own_pad(request, pad_id))
    context = {"board": board, "next": len(board.entries) + 1, "most": MOST_DEALS}
    return render(request, "scorepad/sheet.html", context)


@reads_and_posts
def deal(request: HttpRequest, pad_id: UUID, number: int) -> HttpResponse:
    """A deal that is being entered lives in the address, so it too survives a reload."""
    pad = _own_pad(request, pad_id)
    entries = Scoreboard(pad).entries
    if not 1 <= number <= min(len(entries) + 1, MOST_DEALS):
        raise Http404
    before, stored, after = entries[: number - 1], entries[number - 1 : number], entries[number:]
    form = request.POST if request.method == "POST" else request.GET
    entry, problem = next(iter(stored), Entry()), ""
    try:
        entry = read_entry(form) if "counted" in form else entry
    except ValueError:
        problem = _("That deal could not be read, so nothing was saved. Please enter it again.")
    if asked_if_none := form.get("action") == "save" and not entry.cards and not problem:
        problem = _("No card is tapped. If that side really took no points, press Save again.")
    if request.method == "POST" and not problem:
        kept = [] if form.get("action") == "remove" else [entry]
        if kept == stored or _save(pad, form.get("revision", ""), [*before, *kept, *after]):
            return redirect(pad)
        problem = _("The pad was changed somewhere else meanwhile. Check it, or save again.")
    board = Scoreboard(pad, [*before, entry])
    context = {
        "board": board,
        "row": board.rows[-1],
        "entry": entry,
        "stored": stored,
        "problem": problem,
        "asked_if_none": asked_if_none,
        "cards": show_cards(SCORING_CARDS, board.rules, picked=entry.tapped),
        "seeps": list(zip(board.sides, entry.seeps, strict=True)),
        "counts": range(MOST_SEEPS + 1),
        "asks_opening": board.rules.firstseep != SEEP_BONUS,
    }
    return render(request, "scorepad/deal.html", context)


def _own_pad(request: HttpRequest, pad_id: UUID) -> Pad:
    return get_object_or_404(Pad, pk=pad_id, player=known_player(request))


def _save(pad: Pad, revision: str, entries: list[Entry]) -> bool:
    """A compare-and-swap, as for a baazi."""
    unchanged = Pad.objects.filter(pk=pad.pk, revision=pad.revision)
    deals = list(map(asdict, entries))
    return revision == str(pad.revision) and bool(
        unchanged.update(deals=deals, revision=F("revision") + 1)
    )
