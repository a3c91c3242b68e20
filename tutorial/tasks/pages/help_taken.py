"""Which unfinished exercises this browser has had help with.

The address says so too, but Back from the lab leads to the address as it was before. It is a
cookie because a GET writes nothing to the database.
"""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

COOKIE = "seep_helped"
LASTS = timedelta(hours=12)
MOST_KEYS = 10


def had_help(request: HttpRequest, key: str) -> bool:
    return key in _keys(request)


def note_help(request: HttpRequest, response: HttpResponse, key: str, *, helped: bool) -> None:
    if helped != had_help(request, key):
        keys = [each for each in _keys(request) if each != key] + [key] * helped
        secure = request.is_secure()
        response.set_cookie(
            COOKIE, "|".join(keys[-MOST_KEYS:]), LASTS, secure=secure, httponly=True, samesite="Lax"
        )


def _keys(request: HttpRequest) -> list[str]:
    return re.findall(r"[a-z0-9/-]{1,100}", request.COOKIES.get(COOKIE, ""))
