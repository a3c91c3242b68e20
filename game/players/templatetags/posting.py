"""Tags that tie a page to the learner whom it was drawn for."""

from django import template
from django.middleware.csrf import get_token
from django.utils.html import format_html_join

from game.players.guests import current_device, known_player, tokens_of
from game.players.learners import LEARNER_FIELD, NEWCOMER, tag_of
from game.players.sent_forms import KEY_FIELD, new_key

register = template.Library()


@register.simple_tag(takes_context=True)
def form_fields(context: template.RequestContext, for_anyone: bool = False) -> str:
    """Return the hidden fields of a form that posts: its CSRF token, its key and its learner.

    All of a page's forms share one key, so that together they can make only one new player.
    """
    request = context.request
    if "seep.form-fields" not in request.META:
        tag = tag_of(tokens_of(request).current) if known_player(request) else NEWCOMER
        shared = {"csrfmiddlewaretoken": get_token(request), KEY_FIELD: new_key()}
        request.META["seep.form-fields"] = shared, shared | {LEARNER_FIELD: tag}
    fields = request.META["seep.form-fields"][0 if for_anyone else 1]
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', fields.items())


@register.inclusion_tag("account/signed_out.html", takes_context=True)
def signed_out_notice(context: template.RequestContext) -> dict[str, object]:
    """Say why the learner's progress has gone, if another device removed or deleted it."""
    return {"device": current_device(context.request)}
