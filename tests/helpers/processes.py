"""Real server processes, and a visitor who reaches them over HTTP."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil
import pytest
from django.db import connection

SEEP = [sys.executable, "-c", "from seep_site.command import main; main()"]
NEEDS_FORK = pytest.mark.skipif(not hasattr(os, "fork"), reason="--workers needs fork")


@contextmanager
def serving(command, where):
    with subprocess.Popen(command, stdout=subprocess.PIPE, **where) as server:
        try:
            line = next(line for line in server.stdout if "http://" in line)
            yield re.search(r"http://\S+/", line)[0], server
        finally:
            kill(server)


def kill(server):
    """With its workers, as a power cut would."""
    with suppress(psutil.NoSuchProcess):
        workers = psutil.Process(server.pid).children() if server.poll() is None else []
        server.kill()
        for each in workers:
            each.kill()
        psutil.wait_procs(workers, timeout=0.5)


def environment(**changes):
    """With none of the settings of this test run."""
    # Without bytecode, every server would compile the whole project again.
    own = ("DJANGO_", "SEEP_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    return kept | {"LANGUAGE": "en", "PYTHONUNBUFFERED": "1", "SEEP_JOB_WORKERS": "0"} | changes


def this_database(name=None):
    """Its address, or that of another on the same server."""
    name = name or connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()


@contextmanager
def sharing_the_database(folder, before="", workers=1, port=0, job_workers=0):
    """A server that shares nothing else with the test. It runs `before` as it starts."""
    command = [*SEEP[:2], f"{before}\n{SEEP[2]}", "--no-browser"]
    command += [f"--port={port}", f"--workers={workers}"]
    env = environment(SEEP_DATA_DIR=str(folder), DATABASE_URL=this_database())
    env["SEEP_JOB_WORKERS"] = str(job_workers)
    with serving(command, {"env": env, "text": True}) as (site, process):
        yield urlsplit(site).port, process
