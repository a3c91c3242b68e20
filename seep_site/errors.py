"""Error pages that say what went wrong. They replace Django's, which are not all in Punjabi."""

import logging

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes
from django.utils.translation import gettext as _

from game.players.learners import DeviceFullError, shares_device
from game.players.limits import OverLimitError
from game.players.models import Player
from game.players.requests import Request
from game.table.pages import Handler, is_htmx

logger = logging.getLogger("django.request")

# SQLite reports a full disk as an I/O error if the file that cannot grow is its WAL index. 53100 is
# PostgreSQL's code.
DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = _("It was too large, or was sent to an address this site does not answer at.")
    return error_page(request, 400, _("That request could not be read"), cause)


def not_found(request: Request, exception: Exception) -> HttpResponse:
    """Render the 404 page, with advice that depends on the kind of URL.

    A game that does not exist and a game that is somebody else's get the same page.
    """
    route = request.resolver_match
    if route and route.url_name == "pad-watch":
        title, cause = _("This link no longer works"), _("Ask whoever sent it for a new one.")
    elif route and "pad_id" in route.kwargs:
        title = _("This page does not exist")
        cause = _(
            "A score pad opens only for the learner who started it. A deleted pad does not open."
        )
    elif route and route.url_name in ("baazi", "seats"):
        title = _("You are not playing in this game")
        cause = _(
            "If you were playing in another browser, open the invitation here "
            "to get your seat back."
        )
    elif route and "class_id" in route.kwargs:
        title = _("This page does not exist")
        cause = _("A class's pages open only for the people in it, and some only for its teacher.")
    elif route and "baazi_id" in route.kwargs:
        title = _("This page does not exist")
        cause = _("You can open a deal only if you played in that game, and the deal is over.")
    else:
        title = _("This page does not exist")
        cause = _("Check the address.")
    shared = route is not None and shares_device(request)
    return error_page(request, 404, title, cause, not_found=True, shares_device=shared)


def server_error(request: HttpRequest) -> HttpResponse:
    cause = _("This is our fault. Everything up to your last move is saved.")
    return error_page(request, 500, _("Something went wrong"), cause, again=True)


class Refusals:
    """Middleware that explains oversized requests, rate limits and database failures.

    It also gives a 405 a page, and redirects a 404 whose path ends in stray punctuation.
    """

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if cause := _too_large(request):
            return refusal(request, 413, _("That is too large"), cause)
        response = self.get_response(request)
        if response.status_code == 404 and (meant := _without_punctuation(request)):
            return HttpResponseRedirect(meant)
        if response.status_code == 405:
            cause = _("This page cannot be used in that way. Nothing was changed.")
            response.content = error_page(
                request, 405, _("That request could not be read"), cause
            ).content
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_for(request, error)


def refusal_for(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """Return the page that explains an error, or None if it is a fault in the site's code."""
    if isinstance(error, DeviceFullError):
        return refusal(request, 409, _("That could not be saved"), str(error))
    if isinstance(error, OverLimitError):
        response = refusal(request, 429, _("Time for a short break"), str(error))
        response["Retry-After"] = error.seconds
        return response
    if isinstance(error, IntegrityError | ObjectDoesNotExist) and _player_has_gone(request, error):
        cause = _(
            "At that very moment, your data was deleted or was joined to another "
            "device's. Open the page again to see what is there now."
        )
        return refusal(request, 409, _("That could not be saved"), cause)
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    logger.error("The database failed: %s", error)
    codes = (getattr(error.__cause__, name, "") for name in ("sqlite_errorname", "sqlstate"))
    if any(code in DISK_FULL for code in codes):
        cause = _(
            "The server's disk is full, so that was not saved. Everything before it is safe. "
            "Tell whoever runs this site, and try again later."
        )
        return refusal(request, 507, _("That could not be saved"), cause)
    cause = _("The site cannot reach its database. Nothing is lost: try again in a moment.")
    return refusal(request, 503, _("Something went wrong"), cause)


def _without_punctuation(request: HttpRequest) -> str:
    """Return a GET's path without the punctuation at its end, or "" if it has none.

    A chat app often takes the end of the sentence for part of the link.
    """
    path = request.path.removesuffix("/")
    marks = "".join(each for each in set(path) if not each.isalnum())
    meant = path.rstrip(marks)
    if request.method != "GET" or meant == path or not meant:
        return ""
    return escape_leading_slashes(escape_uri_path(f"{meant}/"))


def _player_has_gone(request: HttpRequest, error: Exception) -> bool:
    """Return whether the request's player was deleted or merged while the request ran."""
    if isinstance(error, Player.DoesNotExist):
        return True
    player = getattr(request, "player", None)
    return player is not None and not Player.objects.filter(pk=player.pk).exists()


def _too_large(request: HttpRequest) -> str:
    """Return the message for a request whose Content-Length is over its limit, or else "".

    Only the header is read, so none of the body is parsed.
    """
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if not length.isdecimal() or int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return ""
    if not request.path.startswith((reverse("account-load"), f"{reverse('keep')}send/")):
        cause = _("A form may send %(limit)s KB at most. Nothing was changed.")
        return cause % {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**10}
    if int(length) > settings.LARGEST_UPLOAD:
        cause = _("A file may be %(limit)s MB at most. Nothing was changed.")
        return cause % {"limit": settings.LARGEST_UPLOAD // 2**20}
    return ""


def refusal(request: HttpRequest, status: int, title: str, cause: str) -> HttpResponse:
    """Return an error page or, for htmx, plain text that is shown over the unchanged page."""
    if is_htmx(request):
        return HttpResponse(cause, "text/plain; charset=utf-8", status, headers={"Seep-Refusal": 1})
    return error_page(request, status, title, cause, again=True)


def error_page(
    request: HttpRequest, status: int, title: str, cause: str, **offers: bool
) -> HttpResponse:
    """Render error.html. `offers` are flags that choose its links, such as `again`."""
    return render(request, "error.html", {"title": title, "cause": cause, **offers}, status=status)
