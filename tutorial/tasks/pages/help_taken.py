"""Remember, in a cookie, which unfinished exercises this browser has had help with.

The URL records help too, but Back from the lab returns to the URL as it was before the help. A
cookie is used because a GET must not write to the database.
"""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse

COOKIE = "seep_helped"
COOKIE_AGE = timedelta(hours=12)
MOST_KEYS = 10


def had_help(request: HttpRequest, key: str) -> bool:
    return key in _keys(request)


def note_help(request: HttpRequest, response: HttpResponse, key: str, *, helped: bool) -> None:
    """Add the exercise's key to the cookie if `helped`, or else remove it."""
    if helped != had_help(request, key):
        keys = [each for each in _keys(request) if each != key] + [key] * helped
        secure = request.is_secure()
        response.set_cookie(
            COOKIE,
            "|".join(keys[-MOST_KEYS:]),
            COOKIE_AGE,
            secure=secure,
            httponly=True,
            samesite="Lax",
        )


def _keys(request: HttpRequest) -> list[str]:
    return re.findall(r"[a-z0-9/-]{1,100}", request.COOKIES.get(COOKIE, ""))
