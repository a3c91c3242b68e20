"""Several learners on one device. Each is a player, and the device keeps a token for each."""

from django.http import HttpRequest

from game.players.guests import COOKIE, LEARNERS, digest, known_player, new_guest
from game.players.models import Device, Player

MOST_LEARNERS = 30  # a weekend class; their tokens go with every request


def learners_on(request: HttpRequest) -> dict[str, Player]:
    """By token, with whoever is playing now. Empty on a device that has never had two."""
    if not (kept := request.COOKIES.get(LEARNERS)):
        return {}
    tokens = [*kept.split(".")[:MOST_LEARNERS], request.COOKIES.get(COOKIE, "")]
    by_digest = {digest(token): token for token in tokens}
    devices = Device.objects.filter(token_digest__in=by_digest).select_related("player")
    # Two who have since been joined by a private link are one learner.
    one_each = {each.player: by_digest[each.token_digest] for each in devices.order_by("player")}
    return {token: player for player, token in one_each.items()}


def shares_device(request: HttpRequest) -> bool:
    return any(each != known_player(request) for each in learners_on(request).values())


def add_learner(request: HttpRequest, name: str) -> None:
    """Make a new learner the one who is playing."""
    tokens = [*learners_on(request), request.COOKIES.get(COOKIE, "")]
    new_guest(request, name=name, language=request.LANGUAGE_CODE)
    _keep(request, tokens)


def switch_to(request: HttpRequest, token: str) -> None:
    tokens = list(learners_on(request))
    request.COOKIES[COOKIE] = token
    _keep(request, tokens)


def _keep(request: HttpRequest, tokens: list[str]) -> None:
    """The middleware that renews the cookies sends these."""
    every = dict.fromkeys(filter(None, [*tokens, request.COOKIES[COOKIE]]))
    request.COOKIES[LEARNERS] = ".".join(every)
