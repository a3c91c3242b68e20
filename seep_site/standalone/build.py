"""`seep static`: writing the folder of plain files that is the standalone copy."""

import gzip
import json
import os
import shutil
from base64 import b64encode
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection

from seep_site import resources
from seep_site.hosting.data_folder import data_folder
from seep_site.standalone import HOSTED_AT, runtime
from seep_site.terminal import cause_of, gettext, stop

HERE = Path(__file__).parent
ABOUT = "seep.json"  # it marks a folder as a copy
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
NOT_NEEDED = (
    *("*/__pycache__/*", "bin/*", "*.pyi", "*.dist-info/[!lL]*", "*/static/*", "*/tests/*"),
    *(
        "django/contrib/[!s]*",
        "django/contrib/s[!t]*",
        "django/contrib/*/locale/*",
        "django/test/*",
    ),
    *("django/conf/*_template/*", "django/*.po", "django/*/jinja2/*", "seep_site/standalone/*js"),
    *(
        "django/db/backends/mysql/*",
        "django/db/backends/oracle/*",
        "django/db/backends/postgresql/*",
    ),
)
DJANGOS_LANGUAGES = (
    "django/conf/locale/__init__.py",
    "django/conf/locale/en/",
    "django/conf/locale/pa/",
)


def write_copy(folder: Path | None) -> None:
    """Write the copy to a folder or, with None, to where this computer's site will offer it."""
    target = folder or data_folder() / "seep.public" / HOSTED_AT
    try:
        if not (target / ABOUT).exists() and any(target.glob("[!.]*")):
            stop(
                gettext("%(folder)s has other files in it. Name a new folder.") % {"folder": target}
            )
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            copy, size = _build(Path(scratch), is_hosted=folder is None)
            shutil.copytree(copy, target, dirs_exist_ok=True)
    except OSError as error:
        sentence = gettext("cannot write %(folder)s (%(cause)s).")
        stop(sentence % {"folder": target, "cause": cause_of(error)})
    sentence = gettext("The copy is in %(folder)s. A visitor downloads %(size)s MB, once.")
    print(sentence % {"folder": target, "size": f"{size / 1e6:.1f}"})
    if folder is None:
        print(gettext("The site offers it from its next start."))


def _build(scratch: Path, *, is_hosted: bool) -> tuple[Path, int]:
    """Build the copy in a scratch folder. Return its folder, and the size of its download."""
    copy, packed, pyodide = (scratch / name for name in ("copy", "packed", "pyodide"))
    for folder in (copy / "runtime", packed, pyodide):
        folder.mkdir(parents=True)
    runtime.fetch_pyodide(pyodide)
    runtime.fetch_libraries(scratch / "wheels")
    _set_up_django(scratch / "data")
    from seep_site.standalone import pages  # it needs Django to be set up

    _gather(scratch / "wheels", scratch / "libraries")
    _gather_the_site(scratch / "site", scratch / "data")
    runtime.pack(pyodide, packed, scratch / "libraries", scratch / "site")
    # These are compressed here, since a plain host would send them as they are.
    for file in [*packed.iterdir(), *(pyodide / name for name in PYODIDE_FILES)]:
        (copy / "runtime" / f"{file.name}.bin").write_bytes(
            gzip.compress(file.read_bytes(), mtime=0)
        )
    shutil.copytree(HERE / "browser", copy, dirs_exist_ok=True)
    pages.write_shell(copy, is_hosted=is_hosted)
    size = write_service_worker(copy)
    if not is_hosted:
        pages.write_ways_in(copy)
    return copy, size


def _set_up_django(data: Path) -> None:
    """Set Django up with the copy's settings and a new database, whatever this site's own are."""
    for name in [name for name in os.environ if name.startswith("SEEP_")]:
        del os.environ[name]
    own = {"SEEP_DATA_DIR": str(data), "DATABASE_URL": ""}
    os.environ.update(own, DJANGO_SETTINGS_MODULE="seep_site.standalone.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA journal_mode=DELETE")  # so that all of it is in one file
    connection.close()


def _gather_the_site(target: Path, data: Path) -> None:
    """Lay the site out as in a wheel, with an empty database beside it."""
    for package in ("game", "tutorial", "seep_site"):
        _gather(resources.PACKAGE.with_name(package), target / package, within=f"{package}/")
    for folder in (resources.TEMPLATES, resources.LOCALE):
        shutil.copytree(folder, target / "seep_site" / folder.name, dirs_exist_ok=True)
    shutil.copy(data / "seep.sqlite3", target / "empty.sqlite3")


def _gather(source: Path, target: Path, within: str = "") -> None:
    """Copy the files that the browser needs. `within` starts each name that is matched."""
    for file in filter(Path.is_file, source.rglob("*")):
        name = within + file.relative_to(source).as_posix()
        is_foreign = name.startswith("django/conf/locale/") and not name.startswith(
            DJANGOS_LANGUAGES
        )
        if not (is_foreign or any(fnmatch(name, pattern) for pattern in NOT_NEEDED)):
            copy = target / file.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)


def write_service_worker(copy: Path) -> int:
    """Put the files' names, sizes and digests in the worker, and return their total size."""
    files = [
        {
            "name": file.relative_to(copy).as_posix(),
            "size": len(content := file.read_bytes()),
            "integrity": f"sha256-{b64encode(sha256(content).digest()).decode()}",
        }
        for file in sorted(filter(Path.is_file, copy.rglob("*")))
    ]
    size = sum(file["size"] for file in files)  # type: ignore[misc]
    about = {"version": sha256(repr(files).encode()).hexdigest()[:16], "size": size}
    worker = copy / "service-worker.js"
    listed = about | {"files": [file for file in files if file["name"] != worker.name]}
    worker.write_text(f"self.COPY = {json.dumps(listed)};\n{worker.read_text('utf-8')}", "utf-8")
    (copy / ABOUT).write_text(json.dumps(about))
    return size
