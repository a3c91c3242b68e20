"""Changing a player's name from a posted form."""

from django.utils.translation import gettext as _

from game.play.seating.tables import SeatingError, rename_player
from game.players.forms import NameForm
from game.players.learners import learners_on
from game.players.models import Player
from game.players.names import same_name
from game.players.requests import Request


def rename_from_form(request: Request, player: Player) -> str:
    """Give the player the posted name. Return why that could not be done, or else "".

    Nobody else on the device, or in one of the player's games, may have the name.
    """
    form = NameForm(request.POST)
    if not form.is_valid():
        return str(form.errors["name"][0])
    name = form.cleaned_data["name"]
    if any(same_name(name, each.name) for each in learners_on(request).values() if each != player):
        return _("Someone on this device already has that name.")
    try:
        rename_player(player, name)
    except SeatingError as error:
        return str(error)
    return ""
