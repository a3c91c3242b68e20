"""The form for a pad's names and rules, and the parsing of the form for one deal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from game.engine.notation.rules import read_rules, write_rules
from game.engine.notation.typed import write_cards
from game.engine.rules import Rules
from game.players.forms import NameField, TableForm
from game.players.house_rules import RuleChoice
from game.players.models import Player
from game.scorepad.entry import MAX_SEEP_POINTS, MAX_SEEPS, Entry
from game.scorepad.models import Pad
from game.table.selection import picked_cards, read_number
from game.wording.seats import IN_TURN

# With two players, the opponent's name is in the field called `right`.
SEATS = IN_TURN[4]
AS_NOW = "same"  # the choice that keeps a pad's rules, if they match none of the usual choices


class PadForm(TableForm):
    """The form for the names, rules and first bidder of a new or existing pad."""

    bidder = forms.TypedChoiceField(choices=[(n, n) for n in range(len(SEATS))], coerce=int)

    def __init__(self, player: Player | None, request: HttpRequest, pad: Pad | None = None) -> None:
        super().__init__(player, request)
        for role in SEATS:
            self.fields[role] = NameField(required=False)
        if pad:
            self._start_from(pad)

    def _start_from(self, pad: Pad) -> None:
        rules = read_rules(pad.rules)
        same = (name for name, each in self.rule_choices.items() if each.rules == rules)
        if (choice := next(same, AS_NOW)) == AS_NOW:
            self.offer(
                AS_NOW, RuleChoice(rules, _("Keep these rules"), _("The rules we started with"))
            )
        self.initial = {"rules": choice, "seats": len(pad.names), "bidder": pad.first_bidder}
        self.initial |= dict(zip(SEATS, pad.names, strict=False))

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        if given.get("bidder", 0) >= given["seats"]:
            self.add_error("bidder", "no such seat")
        return given

    @property
    def problem(self) -> str:
        """The error message to show for a name or the bidder, or "" if there is none."""
        for role in SEATS:
            if role in self.errors:
                return str(self.errors[role][0])
        return _("Choose who bids first.") if "bidder" in self.errors else ""

    @property
    def people(self) -> list[tuple[str, forms.BoundField]]:
        """The label and name field of each seat."""
        return [(role.label, self[role]) for role in SEATS]

    @property
    def pad_fields(self) -> dict[str, Any]:
        """The cleaned data, as values for `Pad`'s fields."""
        given = self.cleaned_data
        return {
            "rules": write_rules(self.chosen_rules, every_switch=True),
            "names": [given[role] for role in SEATS[: given["seats"]]],
            "first_bidder": given["bidder"],
        }


class UnclearEntryError(Exception):
    """A deal cannot be scored as entered. The message is shown to the visitor."""


def read_entry(form: QueryDict, rules: Rules, sides: Sequence[str]) -> Entry:
    """Parse the form for one deal. Raises UnclearEntryError if it is invalid.

    `sides` has the sides' names, for error messages.
    """

    def number(name: str) -> int | None:
        return read_number(typed) if (typed := form.get(name, "").strip()) else None

    points = _typed_points(form, rules.scoring.total_points)
    try:
        entry = Entry(
            counted=number("counted") or 0,
            cards=write_cards(picked_cards(form, "card")),
            seeps=_each_side(form, "seeps", sides, _("Seeps: %(side)s"), MAX_SEEPS),
            seep_points=_each_side(
                form, "seep_points", sides, _("Points for seeps: %(side)s"), MAX_SEEP_POINTS
            ),
            opening_seep=number("opening_seep"),
            more_cards=number("more_cards") if points is None else None,
            points=points,
        )
    except ValueError as error:
        sentence = _("That deal could not be read, so nothing was saved. Please enter it again.")
        raise UnclearEntryError(sentence) from error
    answer = {"yes": True, "no": False}.get(form.get("sukki", ""))
    return replace(entry, sukki=answer) if entry.sukki_is_ambiguous(rules) else entry


def _each_side(
    form: QueryDict, field: str, sides: Sequence[str], label: str, most: int
) -> tuple[int, ...]:
    """Return the number in each side's field. Raises UnclearEntryError unless 0 to `most`."""
    numbers = []
    for index, side in enumerate(sides):
        try:
            numbers.append(read_number(form.get(f"{field}{index}", "").strip() or "0"))
        except ValueError:
            numbers.append(-1)
        if not 0 <= numbers[-1] <= most:
            sentence = _("In “%(field)s”, type a whole number from 0 to %(most)s.")
            raise UnclearEntryError(sentence % {"field": label % {"side": side}, "most": most})
    return tuple(numbers)


def form_for(entry: Entry) -> QueryDict:
    """Return the form data that `read_entry` would parse as this entry."""
    fields = {
        "counted": entry.counted,
        "card": entry.tapped,
        "points": entry.points,
        "seeps0": entry.seeps[0],
        "seeps1": entry.seeps[1],
        "seep_points0": entry.seep_points[0],
        "seep_points1": entry.seep_points[1],
        "opening_seep": entry.opening_seep,
        "sukki": {True: "yes", False: "no", None: None}[entry.sukki],
    }
    if entry.cards and not entry.unchecked:
        fields["more_cards"] = "" if entry.more_cards is None else entry.more_cards
    given = {name: value for name, value in fields.items() if value is not None}
    return QueryDict(urlencode(given, doseq=True))


def ask_for_missing(form: QueryDict, entry: Entry, rules: Rules) -> str:
    """Return a message that asks for whatever is missing before saving, or "" if nothing is."""
    if entry.sukki is None and entry.sukki_is_ambiguous(rules):
        return _("First say if that side is sukki.")
    if entry.points is not None or "action" not in form:
        return ""
    if not entry.cards:
        return _("Type a total or tap the cards. If that side took no points, type 0.")
    if rules.scoring.most_cards and "more_cards" not in form:
        return _("First say who took more cards.")
    return ""


def _typed_points(form: QueryDict, most: int) -> int | None:
    """Return the typed total, or None if the field is blank.

    Raises UnclearEntryError if it is not a number from 0 to `most`, or if cards were also picked.
    """
    if not (typed := form.get("points", "").strip()):
        return None
    if "card" in form:
        raise UnclearEntryError(_("Type a total or tap the cards, but not both."))
    with suppress(ValueError):
        if 0 <= (points := read_number(typed)) <= most:
            return points
    sentence = _(
        "The points in the cards must be a whole number from 0 to %(most)s. Count the "
        "seeps separately."
    )
    raise UnclearEntryError(sentence % {"most": most})
