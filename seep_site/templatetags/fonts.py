from django import template

from seep_site.offline import font_files

register = template.Library()
register.filter(font_files)
