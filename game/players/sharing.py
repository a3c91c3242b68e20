"""The address of a page as another device must ask for it."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def for_another_device(request: HttpRequest, path: str) -> dict[str, object]:
    """The context of share.html: the `link`, and whether it works `only_here`."""
    name, port = split_domain_port(request.get_host())
    if not _is_loopback(name):
        return {"link": request.build_absolute_uri(path)}
    if settings.NETWORK_HOST:
        return {"link": f"{request.scheme}://{settings.NETWORK_HOST}:{port or 80}{path}"}
    return {"link": request.build_absolute_uri(path), "only_here": True}


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"
