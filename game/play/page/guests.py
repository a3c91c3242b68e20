"""Seats that the host has set up for a guest: the form for one, and the link that leads to it."""

from typing import Any

from django import forms
from django.conf import settings
from django.utils import translation

from game.play.models import Baazi, Seat
from game.players.forms import NameField
from game.players.sharing import without_language_prefix


class GuestForm(forms.Form):
    """What a host can fill in for a guest. Its fields are named as they are on a `Seat`."""

    guest_name = NameField(required=False)
    guest_language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
    guest_knows_seep = forms.BooleanField(required=False)

    @property
    def guest(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in GuestForm.base_fields}


def invitation_path(baazi: Baazi, seat: Seat | None = None) -> str:
    """Return the path of the invitation for that seat's guest, or for whoever is still missing.

    It is in the guest's language if the host has chosen one, and otherwise in the browser's.
    """
    only = _only_guest(baazi)
    query = f"?guest={seat.pk}" if seat and seat != only else ""
    if (seat := seat or only) and seat.guest_language:
        with translation.override(seat.guest_language):
            return baazi.invitation_url + query
    return without_language_prefix(baazi.invitation_url) + query


def invited_seat(baazi: Baazi, named: str | None) -> Seat | None:
    """Return the prepared seat that a link is for. `named` is its `guest` parameter, if any."""
    if named is None:
        return _only_guest(baazi)
    return next((each for each in baazi.places if each.is_prepared and str(each.pk) == named), None)


def _only_guest(baazi: Baazi) -> Seat | None:
    """Return the last free seat, if it is prepared. The plain invitation is then for it."""
    free = [seat for seat in baazi.places if seat.free]
    return free[0] if len(free) == 1 and free[0].is_prepared else None
