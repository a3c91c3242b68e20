"""The site as `seep` serves it, on loopback, with one more address: an empty view."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil
from django.http import HttpRequest, HttpResponse
from django.urls import path

from seep_site.command import main
from seep_site.command.start_up import prepare


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    def megabytes(self) -> list[float]:
        """Return the resident memory of the server, and then of each process that it started."""
        readings = []
        for each in [self.process, *self.process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                readings.append(each.memory_info().rss / 1e6)
        return readings


@contextmanager
def running(workers: int = 1, job_workers: int = 2) -> Iterator[Server]:
    command = [sys.executable, "-m", "benchmarks.server", f"--workers={workers}"]
    environment = os.environ | {"LANGUAGE": "en", "SEEP_JOB_WORKERS": str(job_workers)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        try:
            yield Server(port_of(child), psutil.Process(child.pid))
        finally:
            child.terminate()


def port_of(server: subprocess.Popen[str]) -> int:
    """Wait for a server to print its address, and return the port."""
    started = re.search(r":(\d+)/", server.stdout.readline() if server.stdout else "")
    if not started:
        raise SystemExit("the server did not start")
    return int(started[1])


def _empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


if __name__ == "__main__":
    prepare([])
    from seep_site.urls import urlpatterns

    urlpatterns.insert(0, path("empty/", _empty))
    main([*sys.argv[1:], "--port=0", "--no-browser"])
