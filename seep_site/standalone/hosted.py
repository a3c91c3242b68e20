"""A hosted site's pages for its standalone copy: the offer to keep it, and its end of syncing."""

import json
from hashlib import sha256
from io import BytesIO
from math import ceil

from django.conf import settings
from django.http import Http404, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from game.jobs.client import answer_of
from game.jobs.models import Job, Priority
from game.players.guests import get_or_create_player
from game.players.learners import players_by_token, tag_of
from game.players.limits import SYNCS, spend
from game.players.models import Player
from game.players.requests import Request
from game.table.pages import require_get_or_post
from seep_site.account import upload
from seep_site.account.export import export_of
from seep_site.standalone import HOSTED_AT


@require_get_or_post
def keep(request: Request) -> HttpResponse:
    """Say how large the copy is. A POST leads to it, and it then downloads itself."""
    if not settings.WHITENOISE_ROOT:
        raise Http404
    if request.method == "POST":
        get_or_create_player(request)  # so that what is done offline has somebody to go to
        return redirect(f"/{HOSTED_AT}/?open={request.LANGUAGE_CODE}/")
    about = json.loads((settings.WHITENOISE_ROOT / HOSTED_AT / "seep.json").read_text())
    context = {"megabytes": ceil(about["size"] / 1e6), "folder": f"/{HOSTED_AT}/"}
    return render(request, "standalone/keep.html", context)


@require_http_methods(["GET"])
def progress(request: Request) -> HttpResponse:
    """Return the current learner's tag, and an export that has no game and so no hidden card.

    The export is left out if `?have=` is its digest. Each `?known=` is the tag of a learner in the
    copy, and `gone` lists those of them who are no longer on this device.
    """
    present = players_by_token(request)
    known = {tag: _player_with(tag, present) for tag in request.GET.getlist("known")}
    gone = [tag for tag, player in known.items() if player is None]
    answer = {"tag": "", "gone": gone, "csrf": get_token(request)}
    if current := request.player:
        file = b"".join(export_of(current, games=[], pads=[]))
        new_tag = "-".join(_halves_of_tag(request.tokens.current, current))
        tag = next((each for each, player in known.items() if player == current), new_tag)
        answer |= {"tag": tag, "digest": sha256(tag.encode() + file).hexdigest()}
        if request.GET.get("have") != answer["digest"]:
            answer["file"] = file.decode()
    return JsonResponse(answer)


@require_get_or_post
def receive(request: Request, tag: str) -> HttpResponse:
    """Start merging a posted export into the learner of this browser who has that tag.

    A GET says whether the job that `?job=` names is still running, has merged it or has refused it.
    """
    player = _player_with(tag, players_by_token(request))
    if player is None:
        raise Http404
    if file := request.FILES.get("file"):
        spend(player, SYNCS)
        job: Job | None = upload.start_loading(player, BytesIO(file.read()))
    else:
        job = player.jobs.filter(key=request.GET.get("job", ""), priority=Priority.FILE).first()
    if job is None or job.state in Job.UNFINISHED:
        return JsonResponse({"job": job and job.key})
    return JsonResponse({"merged": job.state == Job.State.DONE and not answer_of(job)})


def _halves_of_tag(token: str, player: Player) -> tuple[str, str]:
    """Return the two halves of the tag by which the copy knows a learner.

    Either is enough. A private link changes a token's player, and signing in again with a card
    changes a player's token.
    """
    return tag_of(token), tag_of(f"{player.pk} {player.created.timestamp()}")


def _player_with(tag: str, present: dict[str, Player]) -> Player | None:
    halves = set(tag.split("-"))
    return next((p for token, p in present.items() if halves & {*_halves_of_tag(token, p)}), None)
