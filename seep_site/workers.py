"""`seep --workers N`: gunicorn starts the processes, and replaces any that dies."""

import gc
import socket
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from gunicorn.app.base import BaseApplication


class Workers(BaseApplication):
    def __init__(
        self, application: WSGIApplication, listener: socket.socket, count: int, threads: int
    ) -> None:
        self.application = application
        self.options = {
            "bind": f"fd://{listener.detach()}",
            "workers": count,
            "threads": threads,
            "preload_app": True,  # so that they share the memory of the code
            "keepalive": 120,  # as waitress: a learner's next move needs no new connection
            "graceful_timeout": 5,
            "limit_request_line": 0,  # a position in the lab may be long, and the site limits it
            "forwarded_allow_ips": "",  # the application says whom it believes
            "control_socket_disable": True,
            "logconfig_dict": settings.LOGGING | {"root": {}},  # which hides a link's code
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        gc.freeze()
        return self.application
