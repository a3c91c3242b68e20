from typing import Any

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from game.engine.notation.typed import write_cards
from game.players.forms import TableForm
from game.players.models import Player
from game.scorepad.entry import Entry
from game.scorepad.models import LONGEST_NAME
from game.table.form import picked_cards, read_number
from game.wording.seats import IN_TURN

# At a table of two, the opponent is in the seat that the form calls `right`.
SEATS = IN_TURN[4]


class NewPadForm(TableForm):
    bidder = forms.TypedChoiceField(choices=[(n, n) for n in range(len(SEATS))], coerce=int)

    def __init__(self, player: Player | None, request: HttpRequest) -> None:
        super().__init__(player, request)
        for role in SEATS:
            self.fields[role] = forms.CharField(max_length=LONGEST_NAME, required=False)

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if given.get("bidder", 0) >= given["seats"]:
            self.add_error("bidder", "no such seat")
        return given

    @property
    def problem(self) -> str:
        if any(role in self.errors for role in SEATS):
            return _("A name is plain text, of %(limit)s letters at most.") % {
                "limit": LONGEST_NAME
            }
        return _("Choose who bids first.") if "bidder" in self.errors else ""

    @property
    def people(self) -> list[tuple[str, forms.BoundField]]:
        return [(role.label, self[role]) for role in SEATS]

    @property
    def names(self) -> list[str]:
        return [
            " ".join(self.cleaned_data[role].split())
            for role in SEATS[: self.cleaned_data["seats"]]
        ]


def read_entry(form: QueryDict) -> Entry:
    """Raises ValueError."""

    def number(name: str) -> int | None:
        return read_number(typed) if (typed := form.get(name)) else None

    return Entry(
        counted=number("counted") or 0,
        cards=write_cards(picked_cards(form, "card")),
        seeps=(number("seeps0") or 0, number("seeps1") or 0),
        opening_seep=number("opening_seep"),
        more_cards=number("more_cards"),
    )
