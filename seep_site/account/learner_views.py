"""Who is playing? For a device that a family or a class shares."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.players.forms import NameField
from game.players.guests import known_player
from game.players.learners import MOST_LEARNERS, add_learner, learners_on, switch_to
from game.players.models import Player
from game.players.sharing import in_any_language
from game.table.pages import path_on_site, reads_and_posts
from tutorial.tasks.pages import help_taken


class NewLearnerForm(forms.Form):
    name = NameField()

    def __init__(self, request: HttpRequest, present: Player | None, taken: list[str]) -> None:
        super().__init__(request.POST if "name" in request.POST else None)
        self.taken = taken
        if present and not present.name:  # what is already here needs a name too
            self.fields["own_name"] = NameField()

    def clean(self) -> None:
        given = [name.casefold() for name in self.cleaned_data.values()]
        if len(self.taken) >= MOST_LEARNERS:
            sentence = _("One device can have %(limit)s learners at most.")
            self.add_error(None, sentence % {"limit": MOST_LEARNERS})
        elif len(set(given)) < len(given) or set(given) & set(map(str.casefold, self.taken)):
            self.add_error(None, _("Someone on this device already has that name."))


@reads_and_posts
def who_is_playing(request: HttpRequest) -> HttpResponse:
    present, learners = known_player(request), learners_on(request)
    everyone = list(learners.values()) or list(filter(None, [present]))
    form = NewLearnerForm(request, present, [each.name for each in everyone])
    chosen = [token for token, each in learners.items() if str(each.pk) == request.POST.get("who")]
    if "who" in request.POST and not learners:  # the only one, who is already playing
        return redirect("home")
    if not chosen and not form.is_valid():
        problem = next((errors[0] for errors in form.errors.values()), "")
        context = {"learners": everyone, "present": present, "form": form}
        return render(request, "account/learners.html", context | {"problem": problem})
    language = request.LANGUAGE_CODE
    if present:
        own_name = "" if chosen else form.cleaned_data.get("own_name")
        present.change(language=language, name=own_name or present.name)
    if chosen:
        switch_to(request, chosen[0])
        theirs = learners[chosen[0]]
        if theirs != present and theirs.language in dict(settings.LANGUAGES):
            language = theirs.language
    else:
        add_learner(request, form.cleaned_data["name"])
    back = path_on_site(request.GET.get("next", "")) or "/"
    response = redirect(f"/{language}{in_any_language(back)}")
    response.delete_cookie(help_taken.COOKIE, samesite="Lax")
    return response
