"""A template filter for the Open Graph tags of link previews."""

from django import template
from django.http import HttpRequest

register = template.Library()

# These parameters define a page of the lab or the rule book. Others, such as `back`, can hold a
# private link.
PUBLIC_PARAMETERS = {"position", "move", "spare", "guessed", "rules"}


@register.filter
def preview_address(request: HttpRequest) -> str:
    """Return the page's own address for `og:url`, or nothing if it could hold a private link.

    It is never another page's, because some apps open `og:url` instead of the link that was sent.
    """
    if "/account/" in request.path or not set(request.GET) <= PUBLIC_PARAMETERS:
        return ""
    return request.build_absolute_uri()
