"""Making links and QR codes that another device can open."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.table.pages import at_language, within_site


def network_addresses() -> list[str]:
    """Return this computer's IPv4 addresses that other devices could reach, 192.168.* first."""
    import ifaddr  # it cannot be imported in a browser

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(ip) for ip in found if isinstance(ip, str))
    usable = (str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local)
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def reach_of(request: HttpRequest) -> str:
    """Return from where a link to this site works: "computer", "network" or "anywhere"."""
    name, _port = split_domain_port(request.get_host())
    if _is_loopback(name):
        return "network" if settings.NETWORK_NAME else "computer"
    try:
        nearby = not ip_address(name.strip("[]")).is_global
    except ValueError:
        nearby = "." not in name or name.endswith(".local")
    return "network" if nearby else "anywhere"


def for_another_device(request: HttpRequest, path: str) -> dict[str, object]:
    """Return the context of share.html: a path's URL for other devices, and from where it works."""
    name, port = split_domain_port(request.get_host())
    link = request.build_absolute_uri(path)
    if settings.NETWORK_NAME and (_is_loopback(name) or name == settings.NETWORK_NAME):
        # Every phone can open the IP address, but not every phone can resolve the name.
        address = next(iter(network_addresses()), settings.NETWORK_NAME)
        link = f"{request.scheme}://{address}:{port or 80}{path}"
    return {"link": link, "reach": reach_of(request)}


def without_language_prefix(path: str) -> str:
    """Return the path without its language prefix, so that it opens in the reader's language."""
    return at_language("", within_site(path).removeprefix(f"{get_language()}/"))


def qr_code(link: object) -> SafeString:
    """Return a QR code for the link, as inline SVG."""
    import segno  # few pages need it, and importing it would slow every start

    return mark_safe(segno.make(str(link)).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"
