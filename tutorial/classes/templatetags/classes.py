"""The template tag by which a lesson's page finds a pupil's next piece of class work."""

from django import template

from tutorial.classes.assignments import next_work

register = template.Library()
register.simple_tag(next_work)
