"""Serving the site from the `seep` command."""

import errno
import os
import socket
import threading
import webbrowser
from ipaddress import ip_address

import django
import ifaddr
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError
from waitress.server import create_server

from seep_site.data_folder import cannot_write
from seep_site.terminal import gettext, stop

EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(host: str, port: int, *, open_browser: bool) -> None:
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    own_name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    own_name = f"[{own_name}]" if ":" in own_name else own_name
    network = network_addresses() if host in EVERY_ADDRESS else []
    computer = socket.gethostname()
    _prepare([own_name, *network, computer, f"{computer}.local"])
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=16,
        connection_limit=1000,
        max_request_body_size=1024 * 1024,
    )
    address = f"http://{own_name}:{port}/"
    print(gettext("Seep is at %(address)s (press Ctrl+C to stop)") % {"address": address})
    for name in network:
        phone = {"address": f"http://{name}:{port}/"}
        print(gettext("On a phone on the same network, open %(address)s") % phone)
    print(end="", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that another device could reach."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(ip) for ip in found if isinstance(ip, str))
    return [str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        )
    except (OSError, TypeError) as error:  # a host name that cannot be encoded is a TypeError
        facts = {"host": host, "port": port, "cause": getattr(error, "strerror", None) or error}
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            stop(gettext("port %(port)s is in use. Choose another with --port.") % facts)
        stop(gettext("cannot listen on %(host)s, port %(port)s (%(cause)s).") % facts)


def _prepare(names: list[str]) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "seep_site.settings"
    os.environ["SEEP_COLLECTED_STATIC"] = "1"
    os.environ["SEEP_ALLOWED_HOSTS"] = ",".join([os.environ.get("SEEP_ALLOWED_HOSTS", ""), *names])
    django.setup()
    try:
        call_command("migrate", verbosity=0)
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    except (OSError, DatabaseError) as error:
        cannot_write(settings.DATA_FOLDER, error)
