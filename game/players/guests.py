"""Identifying a request's player. A visitor becomes one on the first POST that saves something."""

import secrets
from dataclasses import replace

from django.db import transaction

from game.players.cookies import Tokens, digest
from game.players.limits import NEW_GUESTS, spend_for_network
from game.players.models import Device, Player
from game.players.requests import Request
from game.players.sent_forms import secret_for

# Nearly every request runs this, and the ORM would take longer to write it than it takes to run.
PLAYER_BY_TOKEN = """
    SELECT player.* FROM players_player player
    JOIN players_device device ON device.player_id = player.id WHERE device.token_digest = %s
"""


def identify(request: Request, tokens: Tokens) -> None:
    """Set the request's tokens and player. The middleware writes the tokens to cookies."""
    request.tokens, request.player = tokens, None
    if tokens.current:
        found = Player.objects.raw(PLAYER_BY_TOKEN, [digest(tokens.current)])
        request.player = next(iter(found), None)


def device_of(request: Request) -> Device | None:
    """Return the device that the request's token identifies, even if it has been signed out."""
    token = request.tokens.current
    return Device.objects.filter(token_digest=digest(token)).first() if token else None


def get_or_create_player(request: Request) -> Player:
    """Return this browser's current player, first creating one for a new visitor."""
    if request.player:
        return request.player
    token, player = new_device(request)
    identify(request, replace(request.tokens, current=token))
    return request.player or player


@transaction.atomic
def new_device(request: Request, player: Player | None = None) -> tuple[str, Player]:
    """Create a device for the given player, or for a new one, and return its token and player.

    The same form sent twice gets the same token and player. Raises OverLimitError if too many new
    players have come from the request's network.
    """
    token = form_token(request)
    made = Device.objects.filter(token_digest=digest(token)).first()
    if made and made.player and token not in request.tokens.every:
        return token, made.player
    if made:  # the form is being reused, as after Back, so its token is already taken
        token = secrets.token_urlsafe(32)
    if player is None:
        spend_for_network(request.META.get("REMOTE_ADDR", ""), NEW_GUESTS)
        player = Player.objects.create()
    Device.objects.create(player=player, token_digest=digest(token))
    return token, player


def form_token(request: Request) -> str:
    """Return the token for a device that this form creates. A resent form gets the same token."""
    return secret_for(request, "device").hex()[:40]
