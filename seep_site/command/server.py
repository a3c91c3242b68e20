"""Serving the site from the `seep` command."""

import errno
import gc
import os
import re
import select
import signal
import socket
import threading
import time
import webbrowser
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress.server import create_server

from game.players.sharing import network_addresses
from seep_site.command.job_workers import start_job_workers
from seep_site.command.start_up import application_behind_proxy, prepare
from seep_site.hosting.database import database_in_use
from seep_site.terminal import cause_of, gettext, stop

EVERY_ADDRESS = ("0.0.0.0", "::")
THREADS = 16


def serve(host: str, port: int, *, open_browser: bool, workers: int = 1) -> None:
    """Prepare the site, print its addresses, and serve it until Ctrl+C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # end as tidily as on Ctrl+C
    if workers > 1 and not hasattr(os, "fork"):
        stop(gettext("--workers needs Linux or macOS. Leave it out to run one process."))
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    own_name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    own_name = f"[{own_name}]" if ":" in own_name else own_name
    network = network_addresses() if host in EVERY_ADDRESS else []
    os.environ["SEEP_NETWORK_NAME"] = _local_name() if host in EVERY_ADDRESS else ""
    prepare([own_name, *network, socket.gethostname(), _local_name()])
    application = application_behind_proxy()
    address = f"http://{own_name}:{port}/"
    print(gettext("Seep is at %(address)s (press Ctrl+C to stop)") % {"address": address})
    for name in network:
        phone = {"address": f"http://{name}:{port}/"}
        print(gettext("On a phone on the same network, open %(address)s") % phone)
    if network and not settings.PUBLIC_HOST:
        advice = gettext(
            "Your router may change that address. A new phone that can find %(address)s moves "
            "there by itself, and so keeps its progress. For other phones, reserve the address in "
            "the router."
        )
        print(advice % {"address": f"http://{_local_name()}:{port}/"})
    print(database_in_use(), flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    if workers > 1:
        from seep_site.command.gunicorn_server import Workers  # Windows has no gunicorn

        Workers(application, listener, workers, THREADS).run()
    else:
        start_job_workers(settings.JOB_WORKERS)
        _serve_with_waitress(application, listener)


def work(count: int) -> None:
    """Run only job workers, for a site that is served elsewhere, until Ctrl+C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    prepare([])
    start_job_workers(count, shared=False)
    print(
        gettext("Seep is running jobs (press Ctrl+C to stop)"),
        database_in_use(),
        sep="\n",
        flush=True,
    )
    while True:
        time.sleep(3600)


def _serve_with_waitress(application: WSGIApplication, listener: socket.socket) -> None:
    """Serve the site from this one process, with waitress."""
    server = create_server(
        application,
        sockets=[listener],
        threads=THREADS,
        connection_limit=connection_limit(),
        # Up to this size the site itself refuses a file, in the visitor's language.
        max_request_body_size=2 * settings.LARGEST_UPLOAD,
        max_request_header_size=settings.LARGEST_HEADERS,
        asyncore_use_poll=True,  # select() fails past 1,024 open files
        clear_untrusted_proxy_headers=False,  # the application does that
    )
    gc.freeze()  # objects loaded so far live for ever, so the garbage collector can skip them
    server.run()


def connection_limit() -> int:
    """Return how many connections to accept. Windows has only select(), which fails past 512."""
    return 1000 if hasattr(select, "poll") else 500


def _local_name() -> str:
    """Return the name by which macOS, Windows and Avahi announce this computer (mDNS)."""
    label = socket.gethostname().partition(".")[0].lower()
    return f"{re.sub('[^a-z0-9]', '-', label)}.local"


def _listen(host: str, port: int) -> socket.socket:
    """Return a listening socket, or exit with a message that says why it could not be opened."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        )
    except (OSError, TypeError) as error:  # a host name that cannot be encoded is a TypeError
        facts = {"host": host, "port": port, "cause": cause_of(error)}
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            stop(gettext("port %(port)s is in use. Choose another with --port.") % facts)
        stop(gettext("cannot listen on %(host)s, port %(port)s (%(cause)s).") % facts)
