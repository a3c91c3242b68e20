"""The few pages of the standalone copy that are plain files, and its static files."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from seep_site.languages import BY_CODE
from tutorial.lessons.course import LESSONS

NOT_NEEDED = ["ext", "htmx-[!2]*", "htmx-2.js", "preview.png"]
FIXED_PAGES = (
    *("home", "lessons", "family-path", "puzzles", "themes", "daily", "drills", "play"),
    *("daily-deal", "lab", "pad", "rules", "summary", "progress", "teachers"),
)


def write_shell(copy: Path, *, is_hosted: bool) -> None:
    """Write the page that starts Python, its manifest, and the site's static files."""
    context = {"languages": BY_CODE.values(), "is_hosted": is_hosted}
    (copy / "index.html").write_text(render_to_string("standalone/shell.html", context), "utf-8")
    icons = [{"src": f"static/images/icon-{n}.png", "sizes": f"{n}x{n}"} for n in (192, 512)]
    manifest = {"name": "Seep · ਸੀਪ", "start_url": "./", "display": "standalone", "icons": icons}
    (copy / "manifest.json").write_text(json.dumps(manifest))
    for finder in get_finders():
        for name, storage in finder.list(NOT_NEEDED):
            (copy / "static" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(storage.path(name), copy / "static" / name)


def write_ways_in(copy: Path) -> None:
    """Write a page at each address that people link to, which sends a first visit to the shell.

    After that visit the service worker answers every address. 404.html covers the rest, on hosts
    that use it.
    """
    (copy / "404.html").write_text(render_to_string("standalone/way_in.html"))
    for address in _addresses():
        for folder in (address, *(f"{code}/{address}" for code, _name in settings.LANGUAGES)):
            if depth := folder.count("/"):
                (copy / folder).mkdir(parents=True, exist_ok=True)
                page = render_to_string("standalone/way_in.html", {"root": "../" * depth})
                (copy / folder / "index.html").write_text(page)


def _addresses() -> Iterator[str]:
    """Yield the address, without its language, of each fixed page, lesson, task and worksheet."""
    pages: list[list[str]] = [[name] for name in FIXED_PAGES]
    for lesson in LESSONS:
        pages += [[name, lesson.slug] for name in ("lesson", "worksheet", "project-lesson")]
        pages += [["task", lesson.slug, task.slug] for task in lesson.tasks]
    with translation.override("en"):
        yield from [reverse(name, args=args).removeprefix("/en/") for name, *args in pages]
