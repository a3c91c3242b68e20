"""Error pages. Django's own are not fully translated into Punjabi."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = _("It was too large, or was sent to an address that this site does not answer at.")
    return _page(request, 400, _("That request could not be read"), cause)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    cause = _("Nothing was changed. Allow cookies for this site, then open the page again.")
    return _page(request, 403, _("This page has expired"), cause, again=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = _("Check the address. A game opens only in the browser that started it.")
    return _page(request, 404, _("There is no such page"), cause)


def server_error(request: HttpRequest) -> HttpResponse:
    cause = _("The fault is ours. Everything up to your last move is saved.")
    return _page(request, 500, _("Something went wrong"), cause, again=True)


def _page(
    request: HttpRequest, status: int, title: str, cause: str, again: bool = False
) -> HttpResponse:
    context = {"title": title, "cause": cause, "again": again}
    return render(request, "error.html", context, status=status)
