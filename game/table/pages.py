"""Helpers for views that respond to the table's form, with or without JavaScript."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any
from urllib.parse import quote, urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import get_script_prefix, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect, replace_url

from game.coach.lines import TwoLines
from game.engine import write_move, write_position
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import View

Handler = Callable[[Any], HttpResponse]  # what middleware wraps, and what it returns

require_get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def path_on_site(given: str) -> str:
    """Return `given` if it is a path on this site, and so safe to redirect to, or else ""."""
    return given if given.startswith("/") and url_has_allowed_host_and_scheme(given, None) else ""


def within_site(address: str) -> str:
    """Return a path without the folder that the site is served from, which is usually "/"."""
    root = get_script_prefix()
    return address.removeprefix(quote(root) if address.startswith(quote(root)) else root)


def at_language(language: str, rest: str) -> str:
    """Return the path of `rest` under a language's prefix, or under none if `language` is ""."""
    return f"{quote(get_script_prefix())}{language and f'{language}/'}{rest}"


def lab_address(position: Position, page: str = "lab", **more: object) -> str:
    """Return the URL that opens a position in the lab, with any non-empty `more` in its query.

    Punctuation is escaped too, because a chat app would cut the link short at a final `?` or `/`.
    """
    query = {"position": write_position(position), **more}
    given = {name: value for name, value in query.items() if value}
    return f"{reverse(page)}?{urlencode(given, doseq=True)}"


def write_line(moves: Iterable[Move]) -> str:
    """Return a sequence of moves as it is written in the lab's URL."""
    return ";".join(map(write_move, moves))


def lines_address(lines: TwoLines, back: str, *, from_worse: bool = False) -> str:
    """Return the lab's URL for a better and a worse line, after the first move of one of them."""
    shown, other = (lines.worse, lines.better) if from_worse else (lines.better, lines.worse)
    return lab_address(
        lines.start,
        moves=write_line(shown),
        other=write_line(other),
        line="worse" if from_worse else "better",
        at=1,
        guessed=int(lines.imagined),
        back=back,
    )


def guessed_lab_address(view: View) -> str:
    """Return the lab's URL for a game in play, with the unseen cards dealt at random.

    The URL is made from the player's view alone, so it reveals no hidden card.
    """
    return lab_address(view.sample_position(Random(0)), guessed=1)


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Redirect to another page with a full page load, even if the request came from htmx."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


def show(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    address: str | None = None,
    moved: bool = False,
) -> HttpResponse:
    """Render a page, or its fragment for htmx. `address` is the URL that shows this table again.

    If `moved` is set and the request is not from htmx, redirect to `address` instead, so that a
    reload cannot repeat the move.
    """
    address = address or request.get_full_path()
    if moved and not is_htmx(request):
        return redirect(address)
    response = render(request, template, {**context, "here": address})
    return replace_url(response, address) if is_htmx(request) else response
