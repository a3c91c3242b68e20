"""A template tag that looks up one of the site's languages by its code."""

from django import template

from seep_site.languages import BY_CODE, Language

register = template.Library()


@register.simple_tag
def language_row(code: str) -> Language:
    return BY_CODE[code]
