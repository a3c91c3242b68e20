"""Rendering a house, as a stack of cards. It has a label, unless the aids are off."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.position import House
from game.table.faces import corners, face
from game.wording.marks import marks
from game.wording.names import card_name, house_name, points_name
from game.wording.seats import Role


class ShownHouse(NamedTuple):
    """A house, with the options that decide how it is drawn."""

    house: House
    owners: tuple[Role, ...]
    points: int  # 0 if they are not shown
    bare: bool
    picked: bool
    marked: bool

    @property
    def whose(self) -> str:
        """The CSS class for its ownership: "yours", "theirs" or "shared"."""
        if len(self.owners) > 1:
            return "shared"
        return "yours" if self.owners[0] in (Role.YOU, Role.PARTNER) else "theirs"

    @property
    def owner(self) -> str:
        """The translated word for its owner, as shown on its label."""
        return pgettext("house", "shared") if len(self.owners) > 1 else self.owners[0].owning

    @property
    def kind(self) -> str:
        """The translated word for whether it is cemented (pakka) or not (kachcha)."""
        return _("pakka") if self.house.cemented else _("kachcha")

    @property
    def top_card(self) -> SafeString:
        """The face of the card on top, without the part that the label covers."""
        card = self.house.cards[-1]
        return face(card, 0, plain=True) if self.bare else corners(card)

    @property
    def label(self) -> str:
        """The description for screen readers."""
        if self.bare:
            return _("A house. On top: %(card)s") % {"card": card_name(self.house.cards[-1])}
        parts = [house_name(self.house.value), self.owner, self.kind]
        return ", ".join([*parts, points_name(self.points)] if self.points else parts)

    @property
    def inside(self) -> str:
        """The list of its cards that a tap shows.

        A bare house has one too, because anyone may look through a house in a real game.
        """
        if self.bare:
            return marks(self.house.cards)
        inside = f"{self.kind}: {marks(self.house.cards)}"
        # The order matters, because a shared house is dealt out from its first owner (E1).
        order = " + ".join(role.owning for role in self.owners)
        return f"{inside} ({order})" if len(self.owners) > 1 else inside


@lru_cache(maxsize=1000)
def house_html(shown: ShownHouse, pick: bool, language: str) -> SafeString:
    """Return the HTML for a house. With `pick` it has a checkbox, which also reveals its cards."""
    return render_to_string("table/house.html", {"shown": shown, "pick": pick})
