from django import template

from seep_site.languages import BY_CODE, Language

register = template.Library()


@register.simple_tag
def language_row(code: str) -> Language:
    return BY_CODE[code]
