"""Forms for a page's small inputs, such as a button's action or a number in the query."""

from collections.abc import Mapping
from typing import Any

from django import forms


class LenientForm(forms.Form):
    """A form that never reports errors: a missing or invalid field gets its initial value."""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        initial = {name: field.initial for name, field in cls.base_fields.items()}
        if not data:
            return initial
        form = cls(data)
        form.full_clean()
        return initial | form.cleaned_data


class ActionForm(LenientForm):
    """A form that reads which button was pressed, and the revision of the page that it was on."""

    action = forms.CharField(initial="")
    revision = forms.IntegerField(min_value=0)
