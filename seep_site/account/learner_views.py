"""The page "Who is playing?", for a device that a family or a class shares."""

from itertools import combinations, product

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.players.cookies import MOST_LEARNERS
from game.players.forms import NameField
from game.players.learners import DeviceFullError, add_learner, learners_on, switch_to
from game.players.models import Player
from game.players.names import same_name
from game.players.requests import Request
from game.players.sharing import without_language_prefix
from game.table.forms import LenientForm
from game.table.pages import at_language, path_on_site, require_get_or_post, within_site


class ChosenLearnerForm(LenientForm):
    who = forms.IntegerField()


class NewLearnerForm(forms.Form):
    """A form for a new learner's name, which must differ from the others on the device."""

    name = NameField()

    def __init__(self, request: Request, present: Player | None, taken: list[str]) -> None:
        super().__init__(request.POST if "name" in request.POST else None)
        self.taken = taken
        if present and not present.name:  # the current player needs a name too, to tell them apart
            self.fields["own_name"] = NameField()

    def clean(self) -> None:
        given = list(self.cleaned_data.values())
        pairs = [*combinations(given, 2), *product(given, self.taken)]
        if len(self.taken) >= MOST_LEARNERS:
            self.add_error(None, str(DeviceFullError()))
        elif any(same_name(*pair) for pair in pairs):
            self.add_error(None, _("Someone on this device already has that name."))


@require_get_or_post
def who_is_playing(request: Request) -> HttpResponse:
    """List the device's learners, or switch to a chosen or new one and redirect to `?next=`."""
    present, learners = request.player, learners_on(request)
    form = NewLearnerForm(request, present, [each.name for each in learners.values()])
    who = ChosenLearnerForm.read(request.POST)["who"]
    chosen = [token for token, each in learners.items() if each.pk == who]
    if chosen:
        playing = learners[chosen[0]]
        if playing != present:
            switch_to(request, chosen[0])
    elif form.is_valid():
        if present and "own_name" in form.cleaned_data:
            present.change(name=form.cleaned_data["own_name"])
        playing = add_learner(request, form.cleaned_data["name"])
    else:
        problem = next((errors[0] for errors in form.errors.values()), "")
        context = {"learners": learners.values(), "present": present, "form": form}
        return render(request, "account/learners.html", context | {"problem": problem})
    known = playing.language in dict(settings.LANGUAGES)
    language = playing.language if known else request.LANGUAGE_CODE
    back = without_language_prefix(path_on_site(request.GET.get("next", "")))
    return redirect(at_language(language, within_site(back)))
