"""Template tags that tie a page to the learner for whom it was rendered."""

from typing import cast

from django import template
from django.utils.html import format_html_join

from game.players.guests import device_of
from game.players.learners import LEARNER_FIELD, NEWCOMER, tag_of
from game.players.requests import Request
from game.players.sent_forms import KEY_FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def form_fields(context: template.RequestContext, for_anyone: bool = False) -> str:
    """Return the hidden fields of a form that posts: its CSRF token, its key and its learner.

    All of a page's forms share one key, so that together they can make only one new player.
    """
    request = cast(Request, context.request)
    fields = {"csrfmiddlewaretoken": context["csrf_token"], KEY_FIELD: request.next_form_key}
    if not for_anyone:
        fields[LEARNER_FIELD] = tag_of(request.tokens.current) if request.player else NEWCOMER
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


@register.inclusion_tag("account/signed_out.html", takes_context=True)
def signed_out_notice(context: template.RequestContext) -> dict[str, object]:
    """Render a notice if another device has signed this one out or deleted its player."""
    request = cast(Request, context.request)
    return {"device": None if request.player else device_of(request)}
