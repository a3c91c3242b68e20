"""Fetching Pyodide with npm and the site's libraries with pip, and packing them with Node.js."""

import shutil
import subprocess
import sys
import tarfile
from importlib import metadata
from pathlib import Path

from seep_site.terminal import gettext, stop

PYODIDE = "314.0.8"
# The Python and the platform of that version of Pyodide.
WHEEL_TAGS = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")
# Each is fetched in the version that is installed here, which is the one that the site runs on.
LIBRARIES = (
    *("asgiref", "dj-database-url", "django", "django-htmx", "filelock", "huey", "msgspec"),
    *("openskill", "platformdirs", "polib", "segno", "sqlparse", "tzdata"),
)


def fetch_pyodide(scratch: Path) -> None:
    """Download Pyodide's files into a folder."""
    _run("npm", "pack", "--loglevel=error", f"pyodide@{PYODIDE}", folder=scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE}.tgz") as package:
        for member in package:
            if file := package.extractfile(member):
                (scratch / Path(member.name).name).write_bytes(file.read())


def fetch_libraries(folder: Path) -> None:
    """Install the libraries, as built for Pyodide, in a folder."""
    wanted = [f"{name}=={metadata.version(name)}" for name in LIBRARIES]
    options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", f"--target={folder}"]
    _run(sys.executable, "-m", "pip", "install", *options, *WHEEL_TAGS, *wanted, name="pip")


def pack(pyodide: Path, output: Path, *folders: Path) -> None:
    """Compile the standard library and each folder for Pyodide, and pack each in a file."""
    _run("node", Path(__file__).with_name("pack.mjs"), pyodide, output, *folders)


def _run(program: str, *words: object, folder: Path | None = None, name: str = "") -> None:
    """Run a program, or exit with a message that says why it failed and what to do."""
    if (found := shutil.which(program)) is None:
        sentence = gettext(
            "`seep static` needs %(program)s. Install Node.js with npm, and try again. "
            "On Debian, type: apt-get install npm"
        )
        stop(sentence % {"program": program})
    command = [found, *map(str, words)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        sentence = gettext(
            "%(program)s failed, so nothing was written. Check that this computer can reach the "
            "registries of npm and pip, and has Node.js 18 or later. Then try again. It said:"
        )
        said = (done.stderr or done.stdout).strip()[-1500:]
        stop(f"{sentence % {'program': name or program}}\n{said}")
