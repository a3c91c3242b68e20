"""The page of the daily deal."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from game.daily.deals import OPPONENT, CountedTry, DailyDeal, Score, bots_score, counted_try
from game.jobs import client
from game.jobs.models import Priority
from game.play.levels import OPPONENTS
from game.players.guests import get_or_create_player
from game.players.models import Path, Player
from game.players.requests import Request
from game.players.sharing import for_another_device, without_language_prefix
from game.table.pages import require_get_or_post, show


@require_get_or_post
@client.polled_for_jobs
def daily_deal(request: Request) -> HttpResponse:
    """Show today's two deals, or an earlier one that `?deal=` names. A POST starts today's."""
    player, order = request.player, seats_in_order(request.player)
    if request.method == "POST":
        seats = {"2": 2, "4": 4}.get(request.POST.get("seats", ""), order[0])
        return redirect(DailyDeal(localdate(), seats).begin(get_or_create_player(request)))
    deals = [DailyDeal(localdate(), seats) for seats in order]
    with suppress(ValueError):
        asked = DailyDeal.read(request.GET.get("deal", ""))
        if asked.tries(player):
            deals = [asked, *(each for each in deals if each != asked)]
    parts = [_part(request, deal) for deal in deals]
    job = next((part["job"] for part in parts if "job" in part), None)
    return show(request, "play/daily.html", {"parts": parts, "job": job, "job_is_answer": True})


def seats_in_order(player: Player | None) -> tuple[int, int]:
    """Return the two numbers of players, with the one that suits the learner's path first."""
    plays_with_four = player and (
        player.path == Path.FAMILY or (player.path == Path.BETTER and player.seats == 4)
    )
    return (4, 2) if plays_with_four else (2, 4)


def _part(request: Request, deal: DailyDeal) -> dict[str, Any]:
    """Return the context for one deal. The bots' scores are shown only once a try has ended."""
    tries = deal.tries(request.player)
    counted = counted_try(tries)
    ended = [each for each in tries if each.baazi.outcome]
    part: dict[str, Any] = {
        "deal": deal,
        "is_today": deal.day == localdate(),
        "in_play": next((each.baazi for each in tries if not each.baazi.outcome), None),
        "counted": counted if counted and counted.game.outcome else None,
        "latest": ended[-1] if ended else None,
    }
    if not (ended and request.player):
        return part
    own = counted.score if counted else None
    scores = [(_("You"), "person", own)] if own else []
    scores.append((str(OPPONENTS[OPPONENT].title), OPPONENT, bots_score(deal, OPPONENT)))
    job = client.start(
        request.player.pk, Priority.REVIEW, bots_score, deal, "expert", keeps_answer=True
    )
    try:
        expert = client.answer_of(job)
        assert isinstance(expert, Score)
        scores.append((str(OPPONENTS["expert"].title), "expert", expert))
    except client.NotReadyError:
        part["job"] = job
    if counted and own and "job" not in part:
        part["text"] = _text_to_share(request, deal, counted, scores[1:])
    return part | {"scores": scores}


def _text_to_share(
    request: Request, deal: DailyDeal, counted: CountedTry, bots: list[tuple[str, str, Score]]
) -> str:
    """Return the result as one line, which has only the date and the scores."""
    assert counted.score
    title = _("Seep, daily deal for two") if deal.seats == 2 else _("Seep, daily deal for four")
    me = _("Me, try %(number)s") % {"number": counted.helped_before + 1}
    results = [(me if counted.helped_before else _("Me"), "", counted.score), *bots]
    scores = [f"{name} {score.own}–{score.theirs}" for name, _face, score in results]
    link = for_another_device(request, without_language_prefix(reverse("daily-deal")))["link"]
    return " · ".join([f"♠ {title}", date_format(deal.day, "j F"), *scores, str(link)])
