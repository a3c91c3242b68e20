from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import get_language_from_path
from django.utils.translation import gettext as _

from game.table.pages import Handler, is_htmx
from seep_site.errors import refusal
from seep_site.languages import without_aliases
from seep_site.request_queue import RequestQueue, TooManyPollsError

LONGEST_TURN = 0.05  # seconds
MOST_POLLS = 10  # of a process's 16 threads
OWN_FILES = ("script", "style", "img", "font", "connect", "manifest", "worker")
POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in OWN_FILES),
        "form-action 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
    ]
)


def queue_requests(get_response: Handler) -> Handler:
    """Run requests in turn. A poll that finds no room is told of no change, and soon asks again."""
    queue = RequestQueue(longest=LONGEST_TURN, most_polls=MOST_POLLS)

    def middleware(request: HttpRequest) -> HttpResponse:
        is_poll = request.method == "GET" and request.headers.get("HX-Trigger") == "poll"
        try:
            with queue.turn_of_poll() if is_poll else queue.turn():
                return get_response(request)
        except TooManyPollsError:
            return HttpResponse(status=204, headers={"Cache-Control": "no-store"})

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def read_language_aliases(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        asked = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        request.META["HTTP_ACCEPT_LANGUAGE"] = without_aliases(asked)
        return get_response(request)

    return middleware


def limit_address(get_response: Handler) -> Handler:
    """Refuse a long address before a page parses it, or repeats it in each of its links."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if len(request.get_full_path()) <= settings.LONGEST_ADDRESS:
            return get_response(request)
        title = _("That address is too long")
        cause = _("An address may be %(limit)s KB at most. Nothing was changed.") % {
            "limit": settings.LONGEST_ADDRESS // 1024
        }
        if is_htmx(request):
            return refusal(request, 414, title, cause)
        context = {"title": title, "cause": cause, "here": "/"}  # for the language menu
        return render(request, "error.html", context, status=414)

    return middleware


def remember_language(get_response: Handler) -> Handler:
    """Set the language cookie from the address. Django reads it at `/`, and never sets it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        language = get_language_from_path(request.path_info)
        # Neither a bot's move in a forgotten tab nor the service worker is choosing a language.
        by_script = (
            "HTTP_HX_REQUEST" in request.META or request.META.get("HTTP_SEC_FETCH_MODE") == "cors"
        )
        if language and not by_script:
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                language,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=settings.LANGUAGE_COOKIE_SECURE,
                samesite="Lax",
            )
        return response

    return middleware


def private_pages(get_response: Handler) -> Handler:
    """A page belongs to one learner at one moment, and its fragment has the same address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        patch_vary_headers(response, ["HX-Request"])
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return middleware
