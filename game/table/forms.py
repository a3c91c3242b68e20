"""Reading the small inputs of a page: a button's action, a number in the address, a flag."""

from collections.abc import Mapping
from typing import Any

from django import forms


class LenientForm(forms.Form):
    """A form with no errors. A field that is missing, or cannot be read, has its initial value."""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        form = cls(data)
        form.full_clean()
        initial = {name: field.initial for name, field in form.fields.items()}
        return initial | form.cleaned_data


class ActionForm(LenientForm):
    """The button that was pressed, and the revision of the page that it was on."""

    action = forms.CharField(initial="")
    revision = forms.IntegerField(min_value=0)
