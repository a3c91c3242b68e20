"""Several learners on one device. Each is a player, and the device keeps a token for each."""

from itertools import count

from django.utils.translation import gettext as _

from game.players.cookies import MOST_LEARNERS, Tokens, digest
from game.players.guests import get_or_create_player, identify, new_device
from game.players.models import LONGEST_NAME, Device, Player
from game.players.names import same_name
from game.players.requests import Request

LEARNER_FIELD = "learner"  # the form field for the tag of the learner whose page the form is on
NEWCOMER = "new"  # the tag on a page that was rendered for a visitor with no player


class DeviceFullError(Exception):
    """A device already has the maximum number of learners. The message is for the visitor."""

    def __init__(self) -> None:
        super().__init__(
            _("One device can have %(limit)s learners at most.") % {"limit": MOST_LEARNERS}
        )


def tag_of(token: str) -> str:
    """Return the short identifier that forms use for a token's learner. It grants no access."""
    return digest(token)[:12]


def players_by_token(request: Request) -> dict[str, Player]:
    """Return the player for each of the browser's valid tokens, the oldest player first."""
    by_digest = {digest(token): token for token in request.tokens.every}
    devices = Device.objects.filter(token_digest__in=by_digest).select_related("player")
    found = devices.order_by("player", "pk")
    return {by_digest[each.token_digest]: each.player for each in found if each.player}


def learners_on(request: Request) -> dict[str, Player]:
    """Return the device's learners by token, including the current player.

    If two tokens belong to one player, as after a merge by private link, only one is listed.
    """
    one_each = {player: token for token, player in players_by_token(request).items()}
    return {token: player for player, token in one_each.items()}


def shares_device(request: Request) -> bool:
    """Return whether the device has a learner besides the current player."""
    return bool(request.tokens.learners) and any(
        each != request.player for each in learners_on(request).values()
    )


def add_learner(request: Request, name: str, player: Player | None = None) -> Player:
    """Add a new player, or the given one, to the device's learners, and switch to them.

    `name` is used only if the player has none. Raises DeviceFullError and OverLimitError.
    """
    present, others = request.player, learners_on(request)
    if len(others) >= MOST_LEARNERS:
        raise DeviceFullError
    token, player = new_device(request, player)
    if name and not player.name:
        player.change(name=_unused(name, [each.name for each in others.values()]))
    for each in filter(None, [present, player]):
        if not each.language:
            each.change(language=request.LANGUAGE_CODE)
    identify(request, Tokens(learners=tuple(others)).switched_to(token))
    return player


def player_for_name(request: Request, name: str) -> Player:
    """Return the player for a name that was typed to join a game, switching learner if needed.

    A learner on this device who has that name is used first. Otherwise the current player gets the
    name if they have none. If they have another, a new learner is added when the device is shared
    or the form asks for one. If not, the name is only a nickname for that game.
    """
    present = request.player
    if not name or (present and same_name(name, present.name)):
        return get_or_create_player(request)
    for token, learner in learners_on(request).items():
        if same_name(name, learner.name):
            switch_to(request, token)
            return learner
    player = get_or_create_player(request)
    if not player.name:
        player.change(name=name)
    elif request.tokens.current_is_listed or "separate" in request.POST:
        return add_learner(request, name)
    return player


def own_name_context(request: Request) -> dict[str, object]:
    """Return the context of play/own_name.html, which says what `player_for_name` will do."""
    return {"present": request.player, "listed": request.tokens.current_is_listed}


def switch_to(request: Request, token: str) -> None:
    """Make that token's learner the current player, and drop tokens that are no longer valid."""
    identify(request, Tokens(learners=tuple(players_by_token(request))).switched_to(token))


def _unused(name: str, taken: list[str]) -> str:
    """Return the name, with a number after it if another learner has it."""
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    candidate = name
    while any(same_name(candidate, each) for each in taken):
        candidate = next(numbered)
    return candidate
