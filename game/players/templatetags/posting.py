"""The hidden fields that every form which posts must have."""

from django import template
from django.template.backends.utils import csrf_input

register = template.Library()


@register.simple_tag(takes_context=True)
def form_fields(context: template.RequestContext) -> str:
    """Return the form's CSRF token."""
    return csrf_input(context.request)
