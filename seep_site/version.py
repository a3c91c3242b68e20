"""The package's version, which rises with every commit: 0.2.<time in UTC>+g<commit>.

The time is used, because a shallow clone has neither tags nor a count of commits. The build runs
this file before anything is installed, so it imports only the standard library.
"""

import subprocess
from datetime import UTC, datetime
from pathlib import Path

SERIES = "0.2"
ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("game", "locale", "seep_site", "templates", "tutorial")
ARCHIVED_COMMIT = "$Format:%ct %H$"  # `git archive` fills this in: see .gitattributes


def source_version() -> str:
    """Return the commit's version or, if the source is not a clean commit, its newest file's."""
    commit = _checked_out_commit() if (ROOT / ".git").exists() else ARCHIVED_COMMIT
    seconds, _, name = commit.partition(" ")
    if seconds.isdecimal():
        return f"{_at(int(seconds))}+g{name[:7]}"
    files = [ROOT / "pyproject.toml", *(f for part in SOURCES for f in (ROOT / part).rglob("*"))]
    written = (each for each in files if each.is_file() and each.suffix not in (".mo", ".pyc"))
    return _at(max(each.stat().st_mtime for each in written))


def _at(timestamp: float) -> str:
    """Return the version for a Unix timestamp."""
    return f"{SERIES}.{datetime.fromtimestamp(timestamp, UTC):%Y%m%d%H%M%S}"


def _checked_out_commit() -> str:
    """Return HEAD's timestamp and hash, or "" if files have been edited or git cannot be run."""
    try:
        if _git("status", "--porcelain", "--", "pyproject.toml", *SOURCES):
            return ""
        return _git("log", "-1", "--no-show-signature", "--format=%ct %H")
    except (OSError, subprocess.CalledProcessError):
        return ""


def _git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True)
    return done.stdout.decode(errors="replace")
