"""A house as the table draws it: a tile that says all about it, or a bare pile of cards."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.position import House
from game.table.faces import face
from game.wording.marks import mark, marks
from game.wording.names import card_name, house_name, points_name
from game.wording.seats import Role


class ShownHouse(NamedTuple):
    house: House
    owners: tuple[Role, ...]
    points: int
    bare: bool
    picked: bool
    marked: bool

    @property
    def whose(self) -> str:
        if len(self.owners) > 1:
            return "shared"
        return "yours" if self.owners[0] in (Role.YOU, Role.PARTNER) else "theirs"

    @property
    def owner(self) -> str:
        return pgettext("house", "shared") if len(self.owners) > 1 else self.owners[0].owning

    @property
    def kind(self) -> str:
        return _("pakka") if self.house.cemented else _("kachcha")

    @property
    def top_card(self) -> SafeString:
        return face(self.house.cards[-1], 0, plain=True)

    @property
    def label(self) -> str:
        if self.bare:
            return _("A house. On top: %(card)s") % {"card": card_name(self.house.cards[-1])}
        parts = [house_name(self.house.value), self.owner, self.kind, points_name(self.points)]
        return ", ".join(parts)

    @property
    def inside(self) -> str:
        """What a tap shows. Anyone may look through a house at a real table, too."""
        if self.bare:
            return marks(self.house.cards)
        inside = f"{mark(self.house)} {marks(self.house.cards)}"
        order = " + ".join(role.owning for role in self.owners)  # E1 deals it out from the first
        return f"{inside} ({order})" if len(self.owners) > 1 else inside


@lru_cache(maxsize=1000)
def house_html(shown: ShownHouse, pick: bool, language: str) -> SafeString:
    """With `pick` it can be ticked, which also shows its cards."""
    return render_to_string("table/house.html", {"shown": shown, "pick": pick})
