"""Several learners on one device. Each is a player, and the device keeps a token for each."""

from itertools import count

from django.http import HttpRequest
from django.utils.translation import gettext as _

from game.players.cookies import MOST_LEARNERS, Tokens, digest
from game.players.guests import known_player, new_device, player_for, set_tokens, tokens_of
from game.players.models import LONGEST_NAME, Device, Player
from game.players.names import same_name

LEARNER_FIELD = "learner"  # in every form: the tag of the learner whose page it is on
NEWCOMER = "new"  # the tag on a page that was drawn for nobody


class DeviceFullError(Exception):
    """A device has as many learners as it can. The message is for the visitor."""

    def __init__(self) -> None:
        super().__init__(
            _("One device can have %(limit)s learners at most.") % {"limit": MOST_LEARNERS}
        )


def tag_of(token: str) -> str:
    """Return what a form calls the learner who has that token. It opens nothing."""
    return digest(token)[:12]


def players_by_token(request: HttpRequest) -> dict[str, Player]:
    """Return the player that each of the browser's tokens opens, the oldest player first."""
    by_digest = {digest(token): token for token in tokens_of(request).every}
    devices = Device.objects.filter(token_digest__in=by_digest).select_related("player")
    found = devices.order_by("player", "pk")
    return {by_digest[each.token_digest]: each.player for each in found if each.player}


def learners_on(request: HttpRequest) -> dict[str, Player]:
    """Return each learner by token, including whoever is playing.

    Two who have since been joined by a private link are one learner.
    """
    one_each = {player: token for token, player in players_by_token(request).items()}
    return {token: player for player, token in one_each.items()}


def shares_device(request: HttpRequest) -> bool:
    """Return whether the device has a learner besides whoever is playing."""
    return bool(tokens_of(request).learners) and any(
        each != known_player(request) for each in learners_on(request).values()
    )


def add_learner(request: HttpRequest, name: str, player: Player | None = None) -> Player:
    """Add a new player, or the given one, to the device's learners, and let them play.

    The name is for a player who has none. Raises DeviceFullError and OverLimitError.
    """
    present, others = known_player(request), learners_on(request)
    if len(others) >= MOST_LEARNERS:
        raise DeviceFullError
    token, player = new_device(request, player)
    if name and not player.name:
        player.change(name=_unused(name, [each.name for each in others.values()]))
    for each in filter(None, [present, player]):
        if not each.language:
            each.change(language=request.LANGUAGE_CODE)
    set_tokens(request, Tokens(learners=tuple(others)).switched_to(token))
    return player


def player_called(request: HttpRequest, name: str) -> Player:
    """Return the player who has typed that name to sit at a table. Nobody is renamed.

    On a shared device another name means another learner, who is added if they are new. On a
    device of one's own it is a nickname, unless the form says that it is somebody else's.
    """
    present = known_player(request)
    if not name or (present and same_name(name, present.name)):
        return player_for(request)
    for token, learner in learners_on(request).items():
        if same_name(name, learner.name):
            switch_to(request, token)
            return learner
    player = player_for(request)
    if not player.name:
        player.change(name=name)
    elif tokens_of(request).current_is_listed or "separate" in request.POST:
        return add_learner(request, name)
    return player


def whose_device(request: HttpRequest) -> dict[str, object]:
    """Return the context of play/own_name.html, which says what `player_called` will do."""
    return {"present": known_player(request), "listed": tokens_of(request).current_is_listed}


def switch_to(request: HttpRequest, token: str) -> None:
    """Let another of the device's learners play. Tokens that open nobody any more are dropped."""
    set_tokens(request, Tokens(learners=tuple(players_by_token(request))).switched_to(token))


def _unused(name: str, taken: list[str]) -> str:
    """Return the name, with a number after it if another learner has it."""
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    candidate = name
    while any(same_name(candidate, each) for each in taken):
        candidate = next(numbered)
    return candidate
