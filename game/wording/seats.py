"""What the players are called, from one seat. Play goes round to the right."""

from enum import StrEnum

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


class Role(StrEnum):
    YOU = "you"
    OPPONENT = "opponent"  # at a table of two
    RIGHT = "right"
    PARTNER = "partner"
    LEFT = "left"

    @property
    def label(self) -> str:
        """To stand alone."""
        return {
            Role.YOU: _("You"),
            Role.OPPONENT: _("Opponent"),
            Role.RIGHT: _("Right opponent"),
            Role.PARTNER: _("Partner"),
            Role.LEFT: _("Left opponent"),
        }[self]

    @property
    def who(self) -> str:
        """The `%(who)s` of a sentence about another player. "You" has sentences of its own."""
        return {
            # Translators: each of these comes before a postposition, as in "%(who)s ਨੇ".
            Role.OPPONENT: pgettext("who", "Opponent"),
            Role.RIGHT: pgettext("who", "Right opponent"),
            Role.PARTNER: pgettext("who", "Partner"),
            Role.LEFT: pgettext("who", "Left opponent"),
        }.get(self, "")

    @property
    def owning(self) -> str:
        """One short word, for a house's tile."""
        return {
            Role.YOU: pgettext("house", "yours"),
            Role.OPPONENT: pgettext("house", "opponent"),
            Role.RIGHT: pgettext("house", "right's"),
            Role.PARTNER: pgettext("house", "partner's"),
            Role.LEFT: pgettext("house", "left's"),
        }[self]


IN_TURN = {2: (Role.YOU, Role.OPPONENT), 4: (Role.YOU, Role.RIGHT, Role.PARTNER, Role.LEFT)}


def role_of(other: int, seat: int, seats: int) -> Role:
    return IN_TURN[seats][(other - seat) % seats]


def side_names(seats: int) -> tuple[str, str]:
    """The player's side, and the other."""
    return (_("You"), _("Opponent")) if seats == 2 else (_("Us"), _("Them"))
