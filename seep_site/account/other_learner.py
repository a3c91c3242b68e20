"""Refusing a form that was rendered for one learner when another is now playing."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.players.learners import LEARNER_FIELD, NEWCOMER, players_by_token, switch_to, tag_of
from game.players.models import Player
from game.players.requests import Request
from game.players.sent_forms import KEY_FIELD

SWITCH_FIELD = "switch_learner"  # sent by the button on the refusal page


def refuse_if_for_another(request: Request) -> HttpResponse | None:
    """Return a 403 page if the form is for a learner other than the current one, or else None.

    A form that names no learner is always allowed. One with `SWITCH_FIELD` switches to its learner.
    """
    tag = request.POST.get(LEARNER_FIELD)
    if not tag:
        return None
    tokens, present = request.tokens, request.player
    if tag == NEWCOMER:
        # On an unshared device, a page from before the player existed is still that person's.
        if not (present and tokens.current_is_listed):
            return None
        return _refusal(request, present, present, tag_of(tokens.current))
    if present and tag == tag_of(tokens.current):
        return None
    players = players_by_token(request)
    token = next((each for each in players if tag_of(each) == tag), None)
    if token is None:
        return _refusal(request, None, present, tag)
    if players[token] == present:
        return None
    if SWITCH_FIELD in request.POST:
        switch_to(request, token)
        return None
    return _refusal(request, players[token], present, tag)


def _refusal(
    request: Request, owner: Player | None, present: Player | None, tag: str
) -> HttpResponse:
    """Render a page that says whose the form is, with a button to resend it as that learner."""
    names = {"owner": owner.label if owner else "", "present": present.label if present else ""}
    if owner is None and present:
        cause = _(
            "This page was for a learner who is no longer on this device. "
            "%(present)s is playing now."
        )
    elif owner is None:
        cause = _("This page was for a learner who is no longer on this device.")
    elif owner == present:
        cause = _("This page was opened before %(present)s began to play on this device.")
    elif present:
        cause = _("This page is for %(owner)s, but %(present)s is playing on this device now.")
    else:
        cause = _("This page is for %(owner)s, but nobody is playing on this device now.")
    renewed = ("csrfmiddlewaretoken", KEY_FIELD, LEARNER_FIELD, SWITCH_FIELD)
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    context = {
        "cause": cause % names,
        "owner": names["owner"],
        "present": names["present"] if present != owner else "",
        "fields": [
            *((name, value) for name, value in fields if name not in renewed),
            (LEARNER_FIELD, tag),
            (SWITCH_FIELD, "1"),
        ],
        "had_a_file": bool(request.FILES),
        "deletes": request.path.endswith("/account/delete/"),
    }
    return render(request, "account/other_learner.html", context, status=403)
