"""Answering the table's form, with or without JavaScript."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect, replace_url

reads_and_posts = require_http_methods(["GET", "HEAD", "POST"])


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Leave for another page, as a full load."""
    return HttpResponseClientRedirect(address) if is_htmx(request) else redirect(address)


def show(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    *,
    address: str | None = None,
    moved: bool = False,
) -> HttpResponse:
    """The page, or its fragment for htmx. A GET of `address` gives the same table again.

    Without JavaScript a move that was played is redirected there, so a reload cannot repeat it.
    """
    address = address or request.get_full_path()
    if moved and not is_htmx(request):
        return redirect(address)
    response = render(request, template, {**context, "here": address})
    return replace_url(response, address) if is_htmx(request) else response
