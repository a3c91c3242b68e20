"""The score pad's pages."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from game.engine.rules import SCORING_CARDS
from game.players.guests import get_or_create_player
from game.players.requests import Request
from game.players.sharing import for_another_device, without_language_prefix
from game.scorepad import actions
from game.scorepad.entry import MAX_SEEPS, Entry
from game.scorepad.forms import PadForm, UnclearEntryError, ask_for_missing, form_for, read_entry
from game.scorepad.models import MOST_DEALS, Pad
from game.scorepad.scoreboard import Scoreboard
from game.table.commands import request_data
from game.table.faces import ShownCard
from game.table.forms import ActionForm
from game.table.pages import go_to, require_get_or_post

PADS_PER_PAGE = 10
CHANGED_ELSEWHERE = _("Someone has just changed this pad somewhere else. Check it, or save again.")


@require_get_or_post
def new_pad(request: Request) -> HttpResponse:
    """Show the player's pads and the form for a new one, and create it on a valid POST."""
    player = request.player
    form = PadForm(player, request)
    if form.is_valid():
        return redirect(actions.start_pad(get_or_create_player(request), form.pad_fields))
    pads = Paginator(Pad.live.filter(player=player).order_by("-started"), PADS_PER_PAGE)
    page = pads.get_page(request.GET.get("page"))
    context = {"form": form, "page": page, "boards": [Scoreboard(pad) for pad in page]}
    return render(request, "scorepad/new.html", context)


@require_safe
def sheet(request: Request, pad_id: UUID) -> HttpResponse:
    """Show a pad's scores to its owner."""
    board = Scoreboard(_own_pad(request, pad_id))
    context = {"board": board, "next": len(board.entries) + 1, "most": MOST_DEALS, "own": True}
    if code := board.pad.watch_code:
        context |= for_another_device(
            request, without_language_prefix(reverse("pad-watch", args=[code]))
        )
    return render(request, "scorepad/sheet.html", context)


@require_get_or_post
def share(request: Request, pad_id: UUID) -> HttpResponse:
    """Create or revoke the pad's read-only link on a POST, and redirect to the pad."""
    pad = _own_pad(request, pad_id)
    if request.method == "POST":
        actions.set_watch_link(pad, ActionForm.read(request.POST)["action"] != "end")
    return redirect(pad)


@require_safe
def watch(request: Request, code: str) -> HttpResponse:
    """Show a pad's scores to anyone who has its read-only link."""
    board = Scoreboard(get_object_or_404(Pad.live, watch_code=code), watched=True)
    return render(request, "scorepad/sheet.html", {"board": board, "own": False})


@require_get_or_post
def change(request: Request, pad_id: UUID) -> HttpResponse:
    """Show the form for a pad's names and rules, and save it or delete the pad on a POST."""
    pad, given = _own_pad(request, pad_id), ActionForm.read(request.POST)
    deleting, revision = given["action"] == "delete", given["revision"]
    if deleting and actions.delete_pad(pad, revision):
        return redirect(f"{reverse('pad')}?deleted")
    form = PadForm(pad.player, request, pad)
    if deleting:
        form.is_bound = False
    elif form.is_valid() and actions.correct_pad(pad, revision, form.pad_fields):
        return redirect(pad)
    problem = str(CHANGED_ELSEWHERE) if deleting or form.is_valid() else ""
    return render(request, "scorepad/change.html", {"pad": pad, "form": form, "problem": problem})


@require_get_or_post
def deal(request: Request, pad_id: UUID, number: int) -> HttpResponse:
    """Show the form for one deal, and save or remove the deal on a POST.

    A GET with the form's fields scores them without saving, which updates the totals after a tap.
    """
    pad = _own_pad(request, pad_id)
    saved = Scoreboard(pad)
    entries, rules = saved.entries, saved.rules
    if not 1 <= number <= min(len(entries) + 1, MOST_DEALS):
        raise Http404
    before, stored, after = entries[: number - 1], entries[number - 1 : number], entries[number:]
    posted, form = request.method == "POST", request_data(request)
    given = ActionForm.read(request.POST)
    removing = given["action"] == "remove"
    entry, unclear = next(iter(stored), Entry()), ""
    try:
        if "counted" in form and not removing:
            entry = read_entry(form, rules, saved.sides)
    except UnclearEntryError as error:
        unclear = str(error)
    problem = unclear or (ask_for_missing(form, entry, rules) if posted and not removing else "")
    if posted and not problem:
        kept, revision = [] if removing else [entry], given["revision"]
        if kept == stored or actions.save_deals(pad, revision, [*before, *kept, *after]):
            return go_to(request, pad.get_absolute_url())
        problem = str(CHANGED_ELSEWHERE)
    board = Scoreboard(pad, [*before, entry])
    filled = entry.cards or entry.points is not None or stored
    entered = bool(filled) and not unclear and not entry.unchecked
    context = {"board": board, "row": board.rows[-1], "stored": stored, "entered": entered}
    context |= {"problem": problem, "unclear": unclear}
    context |= _form_context(
        form, entry, board, last=(stored or before or [Entry()])[-1], posted=posted
    )
    return render(request, "scorepad/deal.html", context)


def _form_context(
    form: QueryDict, entry: Entry, board: Scoreboard, last: Entry, posted: bool
) -> dict[str, Any]:
    """Return the template context for the deal form's fields.

    The values are those submitted, even if invalid, or else those of `entry`. `last` is the saved
    entry for this deal or, failing that, for the previous one.
    """
    scoring = board.rules.scoring
    if "counted" not in form:
        form = form_for(entry)
    return {
        "form": form,
        "cards": [
            ShownCard(card, board.rules.card_points(card), picked=str(card) in form.getlist("card"))
            for card in SCORING_CARDS
            if card in scoring.cards
        ],
        "cards_first": bool(last.cards),
        "seeps": [(side, form.get(f"seeps{n}", "0")) for n, side in enumerate(board.sides)],
        "seep_points": [
            (side, form.get(f"seep_points{n}", "0")) for n, side in enumerate(board.sides)
        ],
        "most_seeps": MAX_SEEPS,
        "asks_opening": scoring.seep
        and (scoring.opening_seep != scoring.seep or entry.opening_seep is not None),
        # Do not ask while the total is being typed, as the question would appear over the keypad.
        "asks_sukki": entry.sukki_is_ambiguous(board.rules)
        and (posted or "sukki" in form or entry == last),
        "lower": min(board.rows[-1].sheet.columns, key=lambda side: side.tally.card_points),
    }


def _own_pad(request: Request, pad_id: UUID) -> Pad:
    """Return the pad if it is the current player's and not deleted, or else raise Http404."""
    return get_object_or_404(Pad.live, pk=pad_id, player=request.player)
