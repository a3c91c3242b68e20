"""The cookies that say who is playing in a browser, and which other learners share it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256
from typing import Self

from django.http import HttpRequest, HttpResponseBase

COOKIE = "seep_guest"  # the token of whoever is playing
LEARNERS = "seep_learners"  # on a shared device: the token of each learner, joined by dots
# This holds the token of the learner who was added last. A slow response that renews LEARNERS can
# restore a list from before that learner was added, but this cookie is never renewed, so the token
# is not lost.
NEWEST = "seep_newest"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
TOKEN = re.compile(r"[\w-]{1,100}", re.ASCII)
MOST_LEARNERS = 30  # enough for a class; all of their tokens are sent with every request


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Tokens:
    """The secret tokens that a browser holds. Each one identifies a `Device`."""

    current: str = ""
    learners: tuple[str, ...] = ()

    @classmethod
    def sent_with(cls, request: HttpRequest) -> Self:
        """Read the tokens in the request's cookies, ignoring any that are malformed."""
        current = request.COOKIES.get(COOKIE, "")
        listed = request.COOKIES.get(LEARNERS, "").split(".")[: 2 * MOST_LEARNERS]
        learners = filter(TOKEN.fullmatch, [*listed, request.COOKIES.get(NEWEST, "")])
        return cls(current if TOKEN.fullmatch(current) else "", tuple(dict.fromkeys(learners)))

    @property
    def every(self) -> tuple[str, ...]:
        """All of the tokens, including the current one, without duplicates."""
        return tuple(dict.fromkeys(filter(None, [*self.learners, self.current])))

    @property
    def current_is_listed(self) -> bool:
        """Whether the current player is one of a shared device's learners."""
        return self.current in self.learners

    def switched_to(self, token: str) -> Self:
        """Return a copy in which that token is current, and all of the tokens are learners."""
        return replace(self, current=token, learners=tuple(dict.fromkeys([*self.every, token])))


def write_changes(request: HttpRequest, response: HttpResponseBase, now: Tokens) -> None:
    """Set only the cookies that this request changed, so a slow response cannot undo newer ones."""
    sent = Tokens.sent_with(request)
    if now.current != sent.current:
        _set(request, response, COOKIE, now.current)
    if now.learners != sent.learners:
        _set(request, response, LEARNERS, ".".join(now.learners))
        _set(request, response, NEWEST, now.learners[-1] if now.learners else "")


def renew(request: HttpRequest, response: HttpResponseBase) -> None:
    """Send the cookies back unchanged, so that they last for `COOKIE_AGE` from today."""
    sent = Tokens.sent_with(request)
    if sent.current:
        _set(request, response, COOKIE, sent.current)
    if sent.learners:
        _set(request, response, LEARNERS, ".".join(sent.learners))


def _set(request: HttpRequest, response: HttpResponseBase, name: str, value: str) -> None:
    """Set a cookie, or delete it if the value is empty."""
    if value:
        secure = request.is_secure()
        response.set_cookie(name, value, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(name, samesite="Lax")
