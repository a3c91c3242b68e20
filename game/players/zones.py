"""Using the learner's time zone, which page.js puts in a cookie, to decide what day it is."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from game.table.pages import Handler

COOKIE = "seep_zone"

_names = cache(available_timezones)


def zone_named(name: str) -> tzinfo:
    """Return the time zone with that name, or UTC if there is none."""
    return ZoneInfo(name) if name and name in _names() else UTC


def use_own_zone(get_response: Handler) -> Handler:
    """Return middleware that activates the browser's time zone for each request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_named(request.COOKIES.get(COOKIE, ""))):
            return get_response(request)

    return middleware
