"""Running behind an HTTPS proxy: whose headers to trust, and explaining a wrong set-up."""

import logging
import os
import socket
from collections.abc import Iterable
from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.utils import translation
from django.utils.translation import gettext as _
from waitress.proxy_headers import proxy_headers_middleware

from game.table.pages import Handler
from seep_site import terminal
from seep_site.errors import error_page

logger = logging.getLogger("seep")

HEADERS = {"x-forwarded-for", "x-forwarded-proto"}
SHORTHANDS = {"localhost": ["127.0.0.1", "::1"], "*": ["0.0.0.0/0", "::/0"]}
UNTRUSTED_PROXY = "seep.untrusted_proxy"  # the environ key for a peer whose HTTPS claim we ignored


def behind_proxy(application: WSGIApplication) -> WSGIApplication:
    """Wrap a WSGI application so that only the proxies in SEEP_PROXY can set forwarding headers.

    Those headers give the visitor's IP address and scheme.
    """
    names = os.environ.get("SEEP_PROXY", "").replace(",", " ").split() or ["localhost"]
    proxies = [network for name in names for network in _networks(name)]
    trusting = proxy_headers_middleware(application, "*", trusted_proxy_headers=HEADERS)
    ignoring = proxy_headers_middleware(application)

    def choose(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        peer = _peer(environ)
        if any(peer in network for network in proxies):
            return trusting(environ, start_response)
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ[UNTRUSTED_PROXY] = str(peer)
        return ignoring(environ, start_response)

    return choose


def _networks(name: str) -> list[IPv4Network | IPv6Network]:
    """Return the IP networks that one entry of SEEP_PROXY stands for, or exit if it is invalid."""
    try:
        if name.lower() in SHORTHANDS or "/" in name:
            return [ip_network(each, strict=False) for each in SHORTHANDS.get(name.lower(), [name])]
        return [ip_network(found[4][0]) for found in socket.getaddrinfo(name, None)]
    except (OSError, ValueError):
        sentence = terminal.gettext(
            "SEEP_PROXY has %(name)s, which is not an address or a name that can be found."
        )
        terminal.stop(sentence % {"name": name})


def _peer(environ: WSGIEnvironment) -> IPv4Address | IPv6Address:
    """Return the IP address that the request came from directly."""
    try:
        # Under `--host ::`, an IPv4 peer has this prefix.
        return ip_address(environ.get("REMOTE_ADDR", "").removeprefix("::ffff:"))
    except ValueError:  # a Unix socket, whose peer is on this machine
        return ip_address("127.0.0.1")


def explain_redirect_loops(get_response: Handler) -> Handler:
    """Return middleware that reports a proxy set-up which would redirect to HTTPS for ever."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not settings.PUBLIC_HOST or request.is_secure() or response.status_code != 301:
            return response
        if proxy := request.META.get(UNTRUSTED_PROXY):
            return _refuse_untrusted(request, proxy)
        if "HTTP_X_FORWARDED_PROTO" not in request.META:
            _warn_once_of_missing_header()  # only a warning: it may really be plain HTTP
        return response

    return middleware


def _refuse_untrusted(request: HttpRequest, proxy: str) -> HttpResponse:
    """Log that a proxy is missing from SEEP_PROXY, and return a 500 response.

    The response is plain text, because a page's stylesheets would be refused too.
    """
    logger.error(
        "A request from %s says that it came over HTTPS, but that address is not in SEEP_PROXY. "
        "If it is your proxy, add it.",
        proxy,
    )
    with translation.override(translation.get_language_from_request(request, check_path=True)):
        cause = _("This site is not set up correctly. Tell whoever runs it to check SEEP_PROXY.")
    return HttpResponse(cause, "text/plain; charset=utf-8", status=500)


@cache
def _warn_once_of_missing_header() -> None:
    logger.warning(
        "A request with no X-Forwarded-Proto header was redirected to https://%s. If browsers "
        "report too many redirects, make the proxy send that header.",
        settings.PUBLIC_HOST,
    )


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Explain a failed CSRF check. The usual causes are a missing cookie and a proxy's set-up."""
    origin = request.headers.get("Origin", "")
    if reason != REASON_BAD_ORIGIN % origin:
        cause = _("Nothing was changed. Allow cookies for this site, then open the page again.")
        return error_page(request, 403, _("This page has expired"), cause, again=True)
    logger.error(
        "A form from %.200r was refused, because the request seemed to be for %s://%s. If the "
        "first is this site's own address, set SEEP_PUBLIC_URL to it.",
        origin,
        request.scheme,
        request.get_host(),
    )
    cause = _(
        "Nothing was changed, because this site does not know the address the form came from. If "
        "you filled it in here, tell whoever runs this site to check SEEP_PUBLIC_URL."
    )
    return error_page(request, 403, _("That could not be saved"), cause)
