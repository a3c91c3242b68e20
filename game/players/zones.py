"""The learner's own day. page.js puts the browser's time zone in a cookie."""

from datetime import UTC, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from game.table.pages import Handler

COOKIE = "seep_zone"

_names = cache(available_timezones)


def zone_named(name: str) -> tzinfo:
    """UTC if there is no such zone."""
    return ZoneInfo(name) if name and name in _names() else UTC


def use_own_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with timezone.override(zone_named(request.COOKIES.get(COOKIE, ""))):
            return get_response(request)

    return middleware
