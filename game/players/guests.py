"""Who a request is from. A visitor becomes a player on the first POST with something to save."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.timezone import localdate

from game.players.cookies import Tokens, digest
from game.players.limits import admit_guest
from game.players.models import Device, Player
from game.players.sent_forms import secret_for

Handler = Callable[[HttpRequest], HttpResponse]  # what middleware wraps, and what it makes

# Where a request keeps its tokens once it has changed them, and the device that they open.
_TOKENS, _DEVICE = "seep.tokens", "seep.device"


def tokens_of(request: HttpRequest) -> Tokens:
    """Return the tokens that the browser will hold after this request."""
    return request.META.get(_TOKENS) or Tokens.sent_with(request)


def set_tokens(request: HttpRequest, tokens: Tokens) -> None:
    """Change who is playing, for the rest of this request and in the response's cookies."""
    request.META[_TOKENS] = tokens
    request.META.pop(_DEVICE, None)


def current_device(request: HttpRequest) -> Device | None:
    if _DEVICE not in request.META:
        found = None
        if token_digest := device_digest(request):
            devices = Device.objects.select_related("player").filter(token_digest=token_digest)
            found = next(iter(devices), None)
        request.META[_DEVICE] = found
    device: Device | None = request.META[_DEVICE]
    return device


def known_player(request: HttpRequest) -> Player | None:
    """Return whoever is playing in this browser, or None for a newcomer."""
    device = current_device(request)
    player = device.player if device else None
    if player and request.method == "POST" and player.last_seen != localdate():
        player.change(last_seen=localdate())
    return player


def player_for(request: HttpRequest) -> Player:
    """Return whoever is playing in this browser, first making a player for a newcomer."""
    if player := known_player(request):
        return player
    token, player = new_device(request)
    set_tokens(request, replace(tokens_of(request), current=token))
    return known_player(request) or player


@transaction.atomic
def new_device(request: HttpRequest, player: Player | None = None) -> tuple[str, Player]:
    """Make a token that opens the given player, or else a new one, and return both.

    The same form sent twice gets the same token and player. Raises OverLimitError.
    """
    token = form_token(request)
    made = Device.objects.filter(token_digest=digest(token)).first()
    if made and made.player and token not in tokens_of(request).every:
        return token, made.player
    if made:  # the browser has that token already, so it has gone back to use the form again
        token = secrets.token_urlsafe(32)
    if player is None:
        admit_guest(request.META.get("REMOTE_ADDR", ""))
        player = Player.objects.create()
    Device.objects.create(player=player, token_digest=digest(token))
    return token, player


def form_token(request: HttpRequest) -> str:
    """Return the token that this form gives to a device which it makes."""
    return secret_for(request, "device").hex()[:40]


def device_digest(request: HttpRequest) -> str:
    token = tokens_of(request).current
    return token and digest(token)
