"""Who a request is from. A visitor becomes a player on the first POST with something to save."""

import secrets
from dataclasses import replace

from django.db import transaction

from game.players.cookies import Tokens, digest
from game.players.limits import admit_guest
from game.players.models import Device, Player
from game.players.requests import Request
from game.players.sent_forms import secret_for


def identify(request: Request, tokens: Tokens) -> None:
    """Set who is playing, for the rest of this request and in the response's cookies."""
    request.tokens, request.device = tokens, None
    if tokens.current:
        devices = Device.objects.filter(token_digest=digest(tokens.current))
        request.device = next(iter(devices.select_related("player")), None)
    request.player = request.device.player if request.device else None


def get_or_create_player(request: Request) -> Player:
    """Return whoever is playing in this browser, first making a player for a newcomer."""
    if request.player:
        return request.player
    token, player = new_device(request)
    identify(request, replace(request.tokens, current=token))
    return request.player or player


@transaction.atomic
def new_device(request: Request, player: Player | None = None) -> tuple[str, Player]:
    """Make a token that opens the given player, or else a new one, and return both.

    The same form sent twice gets the same token and player. Raises OverLimitError.
    """
    token = form_token(request)
    made = Device.objects.filter(token_digest=digest(token)).first()
    if made and made.player and token not in request.tokens.every:
        return token, made.player
    if made:  # the browser has that token already, so it has gone back to use the form again
        token = secrets.token_urlsafe(32)
    if player is None:
        admit_guest(request.META.get("REMOTE_ADDR", ""))
        player = Player.objects.create()
    Device.objects.create(player=player, token_digest=digest(token))
    return token, player


def form_token(request: Request) -> str:
    """Return the token that this form gives to a device which it makes."""
    return secret_for(request, "device").hex()[:40]
