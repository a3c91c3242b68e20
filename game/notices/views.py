"""The page that turns notices on and off, and the requests that notices.js makes to it."""

import re

from django import forms
from django.http import HttpResponse, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.shortcuts import redirect, render
from django.utils.timezone import get_current_timezone_name
from django.utils.translation import gettext as _

from game.notices import push
from game.notices.models import LONGEST_ENDPOINT, Subscription
from game.players.guests import device_of, get_or_create_player
from game.players.requests import Request
from game.table.forms import ActionForm
from game.table.pages import require_get_or_post

PLAIN_TEXT = "text/plain; charset=utf-8"


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=LONGEST_ENDPOINT)
    p256dh = forms.RegexField(r"\A[\w=-]{1,100}\Z")
    auth = forms.RegexField(r"\A[\w=-]{1,30}\Z")


@require_get_or_post
def notices(request: Request) -> HttpResponse:
    """Show the page. A POST's `action` asks for the site's `key`, or turns notices on or off."""
    match ActionForm.read(request.POST)["action"]:
        case "key":
            return HttpResponse(push.public_key(), PLAIN_TEXT)
        case "on":
            return _subscribe(request)
        case "off":
            Subscription.objects.filter(device=device_of(request)).delete()
            return redirect("notices")
    return render(request, "notices/page.html")


def _subscribe(request: Request) -> HttpResponse:
    """Store the device's subscription, with the language and the time zone that it has now."""
    form = SubscriptionForm(request.POST)
    given = form.cleaned_data if form.is_valid() else None
    if given is None or not push.keys_are_sound(given["p256dh"], given["auth"]):
        return HttpResponseBadRequest(_("That request could not be read"), PLAIN_TEXT)
    if not push.is_known_service(given["endpoint"]):
        problem = _("This browser uses a push service that the site does not know.")
        return HttpResponseBadRequest(problem, PLAIN_TEXT)
    get_or_create_player(request)
    own = {"language": request.LANGUAGE_CODE, "zone": get_current_timezone_name()}
    fields = given | own | {"contact": _contact(request)}
    Subscription.objects.update_or_create(device=device_of(request), defaults=fields)
    return HttpResponse(status=204)


def _contact(request: Request) -> str:
    """Return the site's address, which the services ask for. Apple refuses one that is made up."""
    name = split_domain_port(request.get_host())[0]
    is_a_domain = re.fullmatch(r"[\w-]+(\.[\w-]+)+", name) and request.is_secure()
    return f"https://{name}" if is_a_domain else "mailto:seep@localhost"
