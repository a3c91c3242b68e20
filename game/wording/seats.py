"""What each player is called from another's point of view. Play passes to the right."""

from enum import StrEnum

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


class Role(StrEnum):
    """A player's place relative to the viewer."""

    YOU = "you"
    OPPONENT = "opponent"  # in a two-player game
    RIGHT = "right"
    PARTNER = "partner"
    LEFT = "left"

    @property
    def label(self) -> str:
        """The role's name for use outside a sentence, such as in a heading."""
        return {
            Role.YOU: _("You"),
            Role.OPPONENT: _("Opponent"),
            Role.RIGHT: _("Right opponent"),
            Role.PARTNER: _("Partner"),
            Role.LEFT: _("Left opponent"),
        }[self]

    @property
    def side_label(self) -> str:
        """A shorter `label`, for a seat whose place on the screen already says left or right."""
        return (Role.OPPONENT if self in (Role.LEFT, Role.RIGHT) else self).label

    @property
    def who(self) -> str:
        """The name for `%(who)s` in a sentence, or "" for YOU, who has separate sentences."""
        return {
            # Translators: each of these comes before a postposition, as in "%(who)s ਨੇ".
            Role.OPPONENT: pgettext("who", "Opponent"),
            Role.RIGHT: pgettext("who", "Opponent on your right"),
            Role.PARTNER: pgettext("who", "Partner"),
            Role.LEFT: pgettext("who", "Opponent on your left"),
        }.get(self, "")

    @property
    def owning(self) -> str:
        """One short word that marks a house as this player's, such as "yours"."""
        return {
            Role.YOU: pgettext("house", "yours"),
            Role.OPPONENT: pgettext("house", "opponent"),
            Role.RIGHT: pgettext("house", "right's"),
            Role.PARTNER: pgettext("house", "partner's"),
            Role.LEFT: pgettext("house", "left's"),
        }[self]


# For each number of players, the roles in playing order, starting with the viewer.
IN_TURN = {2: (Role.YOU, Role.OPPONENT), 4: (Role.YOU, Role.RIGHT, Role.PARTNER, Role.LEFT)}


def role_of(other: int, seat: int, seats: int) -> Role:
    """Return the role of seat `other` as seen from `seat`, in a game of `seats` players."""
    return IN_TURN[seats][(other - seat) % seats]


def side_names(seats: int) -> tuple[str, str]:
    """Return the names of the viewer's side and of the other side."""
    return (_("You"), _("Opponent")) if seats == 2 else (_("Us"), _("Them"))
