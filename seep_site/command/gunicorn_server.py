"""Serving with gunicorn for `seep --workers N`. It starts N processes and replaces any that die."""

import gc
import socket
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication
from gunicorn.http import RequestParser
from gunicorn.http.message import Request

from seep_site.command.job_workers import start_job_workers


class LimitedRequest(Request):
    """A gunicorn request with the same size limits as the site gives waitress.

    gunicorn's own settings cannot express these. They limit the request line to at most 8,190
    bytes, too few for the lab, or not at all, and they have no limit on the headers' total size.
    """

    def parse(self, unreader: Any) -> bytes:
        self.limit_request_line = self.max_buffer_headers = settings.LARGEST_HEADERS
        return super().parse(unreader)


class Workers(BaseApplication):
    """A gunicorn application that serves the site from `count` processes on an open socket."""

    def __init__(
        self, application: WSGIApplication, listener: socket.socket, count: int, threads: int
    ) -> None:
        self.application = application
        RequestParser.mesg_class = LimitedRequest
        self.options = {
            "bind": f"fd://{listener.detach()}",
            "workers": count,
            "threads": threads,
            "preload_app": True,  # so that they share the memory of the code
            "keepalive": 120,  # as in waitress, so that the next move needs no new connection
            "graceful_timeout": 5,
            "limit_request_line": 0,  # LimitedRequest sets it
            # One header can be long, because htmx sends the page's URL in it.
            "limit_request_field_size": settings.LARGEST_HEADERS,
            "forwarded_allow_ips": "",  # the application decides which proxies to trust
            # The master process must not start them, since forking with threads is unsafe.
            "post_worker_init": lambda _worker: start_job_workers(settings.JOB_WORKERS),
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING | {"root": {}},  # this hides private links' codes
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        gc.freeze()
        return self.application
