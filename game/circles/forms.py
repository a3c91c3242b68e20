"""The forms for a circle's title, and for seating its members."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from game.circles.models import LONGEST_TITLE, Member
from game.play.levels import OPPONENTS
from game.play.models import Baazi
from game.play.page.drawn_table import POSITIONS, by_place
from game.players.forms import NameField
from game.players.names import clean_name


class TitleForm(forms.Form):
    title = forms.CharField(
        error_messages={"required": _("Type a name for the circle first.")}, strip=False
    )

    def clean_title(self) -> str:
        title = clean_name(self.cleaned_data["title"])
        if not title:
            raise forms.ValidationError(self.fields["title"].error_messages["required"])
        if len(title) > LONGEST_TITLE:
            problem = _("A name is plain text, of {limit} letters at most.")
            raise forms.ValidationError(format_lazy(problem, limit=LONGEST_TITLE))
        return title


class NewCircleForm(TitleForm):
    name = NameField()


class SeatingForm(forms.Form):
    """Which member is at each side of the drawn table. A blank seat is not a member's."""

    seats = forms.TypedChoiceField(choices=[(2, 2), (4, 4)], coerce=int)

    def __init__(self, members: list[Member], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        gone = {"invalid_choice": _("That person is no longer in this circle.")}
        for position in POSITIONS:
            self.fields[position] = forms.TypedChoiceField(
                choices=[(each.pk, each.name) for each in members],
                coerce=int,
                empty_value=None,
                required=False,
                error_messages=gone,
            )

    def clean(self) -> None:
        if self.errors:
            return
        chosen = [self.cleaned_data[each] for each in POSITIONS if self.cleaned_data[each]]
        if len(chosen) > len(set(chosen)):
            raise forms.ValidationError(_("One person cannot have two seats."))
        if len(chosen) > len(list(filter(None, self.places))):
            raise forms.ValidationError(
                _("There are more people than seats. Choose four players, or fewer people.")
            )

    @property
    def places(self) -> list[int | None]:
        """The id of the member at each place, in the order of play."""
        return by_place(self.cleaned_data, self.cleaned_data["seats"])


class NewGameForm(SeatingForm):
    bot = forms.ChoiceField(choices=[(each, each) for each in OPPONENTS], required=False)
    length = forms.ChoiceField(
        choices=[(each.value, each.value) for each in Baazi.FROM_THE_LOBBY], required=False
    )
    hints = forms.CharField(required=False)

    def clean(self) -> None:
        super().clean()
        if not self.errors and not any(self.places):
            raise forms.ValidationError(_("Put at least one person at the table."))


def problem_in(form: forms.Form) -> str:
    """Return the form's first error, or ""."""
    return next((str(errors[0]) for errors in form.errors.values()), "")
