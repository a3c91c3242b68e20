"""The type of a request, with the attributes that the site's middleware adds to it."""

from typing import TYPE_CHECKING

from django.http import HttpRequest

if TYPE_CHECKING:
    from game.players.cookies import Tokens
    from game.players.models import Player, SentForm


class Request(HttpRequest):
    """The type of a request that has passed `PlayerMiddleware`. It is used only in annotations."""

    tokens: "Tokens"  # the tokens that the browser will hold after this request
    player: "Player | None"  # whoever is playing, or None for a newcomer
    sent_form: "SentForm | None"  # the record of the form that was posted, if it had a key
    form_seed: str  # the seed from which `secret_for` derives that form's secrets
    next_form_key: str  # the key for the forms on the page that is being rendered
