"""A visitor becomes a guest player on the first POST that has something to save."""

import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.timezone import localdate

from game.players.limits import admit_guest
from game.players.models import Device, Player

Handler = Callable[[HttpRequest], HttpResponse]  # what middleware wraps, and what it makes

COOKIE = "seep_guest"
LEARNERS = "seep_learners"  # on a shared device: the token of each, joined by dots
TOKENS = r"[A-Za-z0-9_.-]+"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
_PLAYER = "seep.player"  # where a request keeps the answer, so that it is looked up once


def known_player(request: HttpRequest) -> Player | None:
    if _PLAYER not in request.META:
        found = None
        with suppress(Player.DoesNotExist):
            if device := device_digest(request):
                found = Player.objects.get(devices__token_digest=device)
        if found and request.method == "POST" and found.last_seen != localdate():
            found.change(last_seen=localdate())
        request.META[_PLAYER] = found
    player: Player | None = request.META[_PLAYER]
    return player


def player_for(request: HttpRequest) -> Player:
    return known_player(request) or new_guest(request)


@transaction.atomic
def new_guest(request: HttpRequest, **fields: object) -> Player:
    admit_guest(request.META.get("REMOTE_ADDR", ""))
    player = Player.objects.create(**fields)
    adopt_device(request, player)
    return player


def adopt_device(request: HttpRequest, player: Player) -> None:
    """Give this browser a new cookie, as that player."""
    token = secrets.token_urlsafe(32)
    Device.objects.create(player=player, token_digest=digest(token))
    request.COOKIES[COOKIE], request.META[_PLAYER] = token, player


def device_digest(request: HttpRequest) -> str:
    token = _token(request)
    return token and digest(token)


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def renew_guest_cookie(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        token = _token(request)
        if token and request.method == "POST" and COOKIE not in response.cookies:
            keep_cookie(request, response, COOKIE, token)
            if (others := request.COOKIES.get(LEARNERS)) and re.fullmatch(TOKENS, others):
                keep_cookie(request, response, LEARNERS, others)
        return response

    return middleware


def keep_cookie(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    secure = request.is_secure()
    response.set_cookie(name, value, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def _token(request: HttpRequest) -> str:
    """A damaged cookie counts as none."""
    token = request.COOKIES.get(COOKIE, "")
    return token if re.fullmatch(r"[\w-]{1,100}", token, re.ASCII) else ""
