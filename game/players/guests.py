"""A visitor becomes a guest player on the first POST that has something to save."""

import re
import secrets
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.http import HttpRequest, HttpResponse

from game.players.models import Player

COOKIE = "seep_guest"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow


def known_player(request: HttpRequest) -> Player | None:
    token = _token(request)
    return Player.objects.filter(token_digest=_digest(token)).first() if token else None


def player_for(request: HttpRequest) -> Player:
    if player := known_player(request):
        return player
    token = request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
    return Player.objects.create(token_digest=_digest(token))


def renew_guest_cookie(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST" and (token := _token(request)):
            response.set_cookie(
                COOKIE,
                token,
                max_age=COOKIE_AGE,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _token(request: HttpRequest) -> str:
    """A damaged cookie counts as none."""
    token = request.COOKIES.get(COOKIE, "")
    return token if re.fullmatch(r"[\w-]{1,100}", token, re.ASCII) else ""


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
