"""Keeping phones' progress when the router gives this computer another IP address.

A browser keeps cookies by host, so a phone that used the old address has none at the new one. The
computer's `.local` name does not change, but some phones cannot resolve it. So links use the IP
address, and a phone with no player cookie there is moved to the name if it can reach it.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from game.players import sharing
from game.players.cookies import COOKIE
from game.table.pages import Handler


def follow_address(get_response: Handler) -> Handler:
    """Return middleware that adds this computer's current IP addresses to the allowed hosts.

    For a new visitor at such an address, it sets `request.named_origin` to the `.local` origin.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.NETWORK_NAME:
            return get_response(request)
        host, port = split_domain_port(request.headers.get("Host", ""))
        if host not in settings.ALLOWED_HOSTS and host in sharing.network_addresses():
            settings.ALLOWED_HOSTS.append(host)
        named = ""
        may_move = request.method == "GET" and COOKIE not in request.COOKIES
        if may_move and host in sharing.network_addresses():
            named = f"http://{settings.NETWORK_NAME}:{port or 80}"
        request.named_origin = named  # type: ignore[attr-defined]
        response = get_response(request)
        _allow_probe(request, response, named)
        return response

    return middleware


def _allow_probe(request: HttpRequest, response: HttpResponse, named: str) -> None:
    """Set the headers that let js/named.js, on a page at our IP address, read /health/ at our name.

    Another computer with the same name would not allow that origin, so the probe fails there.
    """
    origin, policy = request.headers.get("Origin", ""), "Content-Security-Policy"
    asker, _port = split_domain_port(origin.removeprefix("http://"))
    if request.path == "/health/" and asker in sharing.network_addresses():
        response["Access-Control-Allow-Origin"] = origin
    if named and policy in response:
        response[policy] = response[policy].replace("connect-src", f"connect-src {named}")
