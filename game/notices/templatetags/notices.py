"""The tag that tells a template whether this device gets notices."""

from django import template

from game.notices.models import Subscription
from game.players.cookies import digest
from game.players.requests import Request

register = template.Library()


@register.simple_tag
def subscription_of(request: Request) -> Subscription | None:
    """Return the subscription of the current learner on this device, if there is one."""
    token = digest(request.tokens.current)
    return Subscription.objects.filter(device__token_digest=token).first()
