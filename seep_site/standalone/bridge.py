"""The site as browser/python.js calls it: a request at a time, and a job when there is none."""

import json
import sys
from http.cookies import SimpleCookie
from io import BytesIO
from time import time
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.urls import set_script_prefix
from huey import MemoryHuey  # type: ignore[import-untyped]

from game.jobs import load, queue, recovery
from game.players import zones

A_YEAR = 365 * 24 * 60 * 60


class Site:
    """The site at the URL `base`, with the cookies of its one browser.

    The cookies are kept here, because a response that a service worker makes cannot set any.
    """

    def __init__(self, base: str, zone: str) -> None:
        self.base, self.zone = urlsplit(base), zone
        self.cookies: dict[str, tuple[str, float | None]] = {}  # a value, and when it expires
        self.handler = WSGIHandler()
        set_script_prefix(unquote(self.base.path))
        # There is no worker process, so the site's job queue is replaced with one in memory.
        self.jobs = queue.with_task(MemoryHuey(results=False))
        queue.huey = lambda: self.jobs  # type: ignore[assignment]
        # Jobs share one thread with requests, so the coach must not judge moves in advance.
        load.meter.is_quiet = lambda: False  # type: ignore[method-assign]

    def migrate(self) -> None:
        """Bring a database that an earlier version stored up to date."""
        from django.core.management.commands.migrate import Command

        from game.jobs.models import Job

        command = Command()  # Django's own, since the hosted site's would write a backup
        command.execute(**vars(command.create_parser("", "").parse_args(["-v0", "--skip-checks"])))
        Job.objects.all().delete()  # a new version may be unable to read an old call or answer

    def close_database(self, cookies: str) -> None:
        """Let go of the database's file so that it can be replaced, and take these cookies."""
        connection.close()
        self.cookies = json.loads(cookies)

    def state(self) -> tuple[int, str]:
        """Return a number that changes whenever the database does, and the cookies as JSON."""
        connection.ensure_connection()
        return connection.connection.total_changes, json.dumps(self.cookies)

    def respond(
        self, method: str, url: str, headers: str, body: Any
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        """Return the status, headers and content of the answer to a request.

        `headers` is JSON, and `body` is a JavaScript array of bytes.
        """
        address, body = urlsplit(url), body.to_bytes()
        root = self.base.path.removesuffix("/")
        fresh = {name: v for name, (v, ends) in self.cookies.items() if not ends or ends > time()}
        environ = {
            **{f"HTTP_{name.upper().replace('-', '_')}": v for name, v in json.loads(headers)},
            "REQUEST_METHOD": method,
            "SCRIPT_NAME": unquote(root, "latin-1"),
            "PATH_INFO": unquote(address.path.removeprefix(root), "latin-1"),
            "QUERY_STRING": address.query,
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": address.netloc,
            "HTTP_ORIGIN": f"{address.scheme}://{address.netloc}",
            "HTTP_COOKIE": "; ".join(map("=".join, (fresh | {zones.COOKIE: self.zone}).items())),
            "wsgi.url_scheme": address.scheme,
            "wsgi.input": BytesIO(body),
            "wsgi.errors": sys.stderr,
        }
        environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
        response = self.handler(environ, lambda *_status_and_headers: print)
        content = b"".join(response)
        response.close()
        self._keep(response.cookies)
        if policy := response.get("Content-Security-Policy"):
            response["Content-Security-Policy"] = policy.replace(
                "ancestors 'none'", "ancestors 'self'"
            )
        return response.status_code, list(response.items()), content

    def set_cookie(self, name: str, value: str) -> None:
        self.cookies[name] = (value, None)

    def _keep(self, cookies: SimpleCookie) -> None:
        for name, cookie in cookies.items():
            seconds = int(cookie["max-age"]) if cookie["max-age"] != "" else A_YEAR
            # A learner's token never expires here, since nothing else leads to their progress.
            self.cookies[name] = (
                cookie.coded_value,
                None if seconds >= A_YEAR else time() + seconds,
            )

    def recover(self) -> None:
        """Queue the jobs that were waiting when the page was last closed, and delete old rows."""
        recovery.sweep()

    def run_a_job(self) -> bool:
        """Run the most urgent job, and return whether there was one."""
        if task := self.jobs.dequeue():
            self.jobs.execute(task)
        return task is not None
