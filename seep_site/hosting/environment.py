"""Reading the environment variables that docs/hosting.md lists, and adjusting log messages."""

import logging
import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from seep_site.terminal import gettext, stop

SQLITE, POSTGRES = "django.db.backends.sqlite3", "django.db.backends.postgresql"
POOL = {
    "min_size": 1,
    "max_size": 4,  # requests take turns, so few use the database at once
    "timeout": 10,  # seconds; after a database restart, the pool takes 7 to find all four dead
    "reconnect_timeout": 5,  # otherwise retries back off to minutes, and prolong an outage
}


def database(data_folder: Path) -> dict[str, Any]:
    """Return Django's database settings for DATABASE_URL, or else for SQLite in the data folder."""
    url = os.environ.get("DATABASE_URL", "").strip()
    try:
        chosen: dict[str, Any] = dict(dj_database_url.parse(url)) if url else {}
    except ValueError:  # its message may quote the password
        chosen = {"ENGINE": None}
    chosen = chosen or {"ENGINE": SQLITE, "NAME": data_folder / "seep.sqlite3"}
    options: dict[str, Any]
    if chosen["ENGINE"] == SQLITE:
        options = {
            # Without this and WAL mode, which `migrate` sets, overlapping writes fail as locked.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA secure_delete=ON",  # overwrite what is deleted
        }
    elif chosen["ENGINE"] != POSTGRES or not chosen["NAME"]:
        stop(gettext("DATABASE_URL must look like postgresql://user:password@host/name."))
    elif find_spec("psycopg") and find_spec("psycopg_pool"):
        options = {"connect_timeout": "5", "pool": POOL}
    else:
        stop(gettext("PostgreSQL needs its driver. Install Seep with the extra [postgres]."))
    return chosen | {
        "OPTIONS": options | chosen.get("OPTIONS", {}),
        # Connecting costs more than a page does, so each thread keeps its own unless a pool does.
        "CONN_MAX_AGE": 0 if chosen["ENGINE"] == POSTGRES else None,
        "CONN_HEALTH_CHECKS": chosen["ENGINE"] == POSTGRES,
    }


def job_workers() -> int:
    """Return how many job workers the site starts for itself on this computer."""
    count = os.environ.get("SEEP_JOB_WORKERS", "").strip() or "2"
    if not count.isdecimal() or int(count) > 64:
        stop(gettext("SEEP_JOB_WORKERS must be a number from 0 to 64."))
    return int(count)


def public_host() -> str:
    """Return the host and any port of SEEP_PUBLIC_URL, or "" if it is not set."""
    url = os.environ.get("SEEP_PUBLIC_URL", "").strip().lower()
    if url and not re.fullmatch(r"https://[a-z0-9.-]+(:[0-9]+)?/?", url):
        stop(gettext("SEEP_PUBLIC_URL must look like https://seep.example.org, with no path."))
    return urlsplit(url).netloc


def reword_disallowed_host(record: logging.LogRecord) -> bool:
    """Reword Django's log of an unknown Host header to name our environment variables.

    Django's own message names ALLOWED_HOSTS, which nobody edits here. The traceback is dropped too.
    """
    record.msg = str(record.msg).replace(
        "to ALLOWED_HOSTS", "to SEEP_ALLOWED_HOSTS, or behind HTTPS to set SEEP_PUBLIC_URL"
    )
    record.exc_info = None
    return True


class WithoutLinkCodes(logging.Formatter):
    """A log formatter that hides the secret codes in URLs, including those in tracebacks.

    Such a code gives access to an account, a seat or a score pad.
    """

    def format(self, record: logging.LogRecord) -> str:
        return re.sub(
            r"(/account/link/|/play/join/|/circles/join/|/classes/join/|/card/|/pad/watch/)[^/\n]+",
            r"\1[hidden]",
            super().format(record),
        )
