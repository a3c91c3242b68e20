"""The cookies that say who is playing in a browser, and which other learners share it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from hashlib import sha256
from typing import Self

from django.http import HttpRequest, HttpResponseBase

COOKIE = "seep_guest"  # the token of whoever is playing
LEARNERS = "seep_learners"  # on a shared device: the token of each learner, joined by dots
# The token of the learner who was added last. A slow page that renews LEARNERS can put back a list
# from before that learner was added, but this cookie is never renewed, so the token is not lost.
NEWEST = "seep_newest"
COOKIE_AGE = timedelta(days=400)  # the longest that browsers allow
TOKEN = re.compile(r"[\w-]{1,100}", re.ASCII)
MOST_LEARNERS = 30  # a weekend class; their tokens go with every request


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Tokens:
    """The tokens that a browser holds. Each one opens a `Device`."""

    current: str = ""
    learners: tuple[str, ...] = ()

    @classmethod
    def sent_with(cls, request: HttpRequest) -> Self:
        """Read the request's cookies. A damaged token counts as none."""
        current = request.COOKIES.get(COOKIE, "")
        listed = request.COOKIES.get(LEARNERS, "").split(".")[: 2 * MOST_LEARNERS]
        learners = filter(TOKEN.fullmatch, [*listed, request.COOKIES.get(NEWEST, "")])
        return cls(current if TOKEN.fullmatch(current) else "", tuple(dict.fromkeys(learners)))

    @property
    def every(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, [*self.learners, self.current])))

    @property
    def current_is_listed(self) -> bool:
        """Whether whoever is playing is one of a shared device's learners."""
        return self.current in self.learners

    def switched_to(self, token: str) -> Self:
        """Return the tokens with that one playing, and the others kept as learners."""
        return replace(self, current=token, learners=tuple(dict.fromkeys([*self.every, token])))


def write_changes(request: HttpRequest, response: HttpResponseBase, now: Tokens) -> None:
    """Set only the cookies that this request has changed, so that a slow reply undoes nothing."""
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
    if value:
        secure = request.is_secure()
        response.set_cookie(name, value, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")
    else:
        response.delete_cookie(name, samesite="Lax")
