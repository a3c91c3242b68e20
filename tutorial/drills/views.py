"""The drill pages: the list of kinds, and the page on which a drill is answered."""

from random import Random

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.players.guests import get_or_create_player
from game.players.house_rules import own_rules
from game.players.requests import Request
from game.table.feedback import Button
from game.table.pages import require_get_or_post
from game.table.table import EVERYTHING, Shows
from tutorial.drills.kinds import KINDS, LEVELS, drill
from tutorial.drills.ladder import TO_PASS, Ladder, key_of
from tutorial.tasks.pages.exercise import show_step, step_for

SEEDS = 10**6

chooser = Random()


@require_safe
def drills(request: Request) -> HttpResponse:
    player = request.player
    ladders = [(kind, Ladder.of(player, slug)) for slug, kind in KINDS.items()]
    return render(request, "drills/list.html", {"ladders": ladders, "to_pass": TO_PASS})


@require_safe
def new_drill(request: Request, kind: str, level: int | None = None) -> HttpResponse:
    """Redirect to a random drill of this kind, by default at the learner's current level."""
    if kind not in KINDS or level not in (None, *LEVELS):
        raise Http404
    level = level or Ladder.of(request.player, kind).level
    return redirect("drill", kind, level, chooser.randrange(SEEDS))


@require_safe
def next_drill(request: Request, kind: str, level: int) -> HttpResponse:
    """Redirect to a random drill at this level, or at the next if the learner has passed this."""
    if kind not in KINDS or level not in LEVELS:
        raise Http404
    return new_drill(request, kind, Ladder.of(request.player, kind).after(level))


@require_get_or_post
def drill_page(request: Request, kind: str, level: int, seed: int) -> HttpResponse:
    """Show a drill, and record its answer if it is right at the first try with no hint."""
    if kind not in KINDS or level not in LEVELS or seed >= SEEDS:
        raise Http404
    key = key_of(kind, level, seed)
    result = step_for(request, drill(kind, level, seed), key, EVERYTHING & ~Shows.LEAD, strict=True)
    if result.star:
        player = get_or_create_player(request)
        Ladder.of(player, kind).record_right_answer(player, level, key)
    right = Ladder.of(request.player, kind).right[level]
    return show_step(
        request,
        result,
        "drills/drill.html",
        {"kind": KINDS[kind], "level": level, "right": right, "to_pass": TO_PASS},
        key=key,
        onward=Button(_("Next"), href=reverse("next-drill", args=[kind, level])),
        compares_rules=bool(own_rules(request.player)),
    )
