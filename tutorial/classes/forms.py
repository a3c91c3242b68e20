"""The forms for making a class, setting its work and seating it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from game.circles.forms import NewCircleForm
from game.engine.position import SEAT_COUNTS
from tutorial.lessons.course import LESSONS
from tutorial.puzzles.themes import THEMES

SEATS = [(count, count) for count in SEAT_COUNTS]


class NewClassForm(NewCircleForm):
    names = forms.CharField(required=False, strip=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["title"].error_messages["required"] = _("Type a name for the class first.")


class WorkForm(forms.Form):
    lessons = forms.MultipleChoiceField(
        choices=[(each.slug, each.slug) for each in LESSONS], required=False
    )
    theme = forms.ChoiceField(choices=[(slug, slug) for slug in THEMES], required=False)
    deal = forms.TypedChoiceField(choices=SEATS, coerce=int, empty_value=None, required=False)

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data.values()):
            raise forms.ValidationError(_("Choose a lesson, some puzzles or a deal first."))


class TablesForm(forms.Form):
    seats = forms.TypedChoiceField(choices=SEATS, coerce=int)
