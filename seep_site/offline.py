"""The home-screen manifest, and the service worker that keeps the rule book for use offline."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256

from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.notation.rules import write_rules
from game.engine.rules import PUNJABI
from game.players.house_rules import own_rules, rule_choices
from game.players.requests import Request
from seep_site.hosting.health import health
from seep_site.languages import BY_CODE
from seep_site.resources import LOCALE, TEMPLATES
from seep_site.standalone import HOSTED_AT

BOOK_FILES = [
    "css/site.css",
    "css/cards.css",
    "css/book.css",
    "js/book.js",
    "js/find_rule.js",
    "js/page.js",
    "js/guard.js",
    "js/drafts.js",
    "js/words.js",
    "css/shahmukhi.css",
]
BOOK_FILES += ["images/icon.svg", "images/phulkari.svg", "images/tick.svg"]


@require_safe
def manifest(request: Request, language: str) -> HttpResponse:
    """Return the web app manifest in that language."""
    icons = [
        {
            "src": static(f"images/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    with _using_language(language):
        fields = {"name": _("Seep"), "lang": language, "start_url": reverse("home"), "icons": icons}
    fields |= {"id": "/", "scope": "/", "display": "standalone"}
    fields |= {"theme_color": "#7a1c22", "background_color": "#fbf3e4"}
    return JsonResponse(fields, content_type="application/manifest+json")


@require_safe
def worker(request: Request, language: str) -> HttpResponse:
    """Return the service worker's script for that language, with the URLs that it should cache."""
    with _using_language(language):
        pages = {
            "pages": [reverse("rules"), reverse("summary")],
            "questions": reverse("ask"),
            "notice": reverse("offline"),
            "list": reverse("offline-rules"),
        }
    files = [static(name) for name in (*BOOK_FILES, *BY_CODE[language].font_files)]
    kept = {"version": _version(), "files": files, "health": reverse(health), **pages}
    kept["standalone"] = f"/{HOSTED_AT}"
    kept["icon"] = static("images/icon-192.png")
    script = f"const KEPT = {json.dumps(kept)};\n{(TEMPLATES / 'worker.js').read_text('utf-8')}"
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
def rules_to_keep(request: Request) -> HttpResponse:
    """Return, as JSON, the sets of rules for which the service worker should cache the rule book.

    "rules" has those of the rule book's tabs. "own" is the player's, for a URL that names none.
    """
    player = request.player
    offered = [write_rules(choice.rules) for choice in rule_choices(player).values()]
    own = write_rules(own_rules(player) or PUNJABI)
    return JsonResponse(
        {"language": request.LANGUAGE_CODE, "own": own, "rules": sorted({*offered})}
    )


@require_safe
def notice(request: Request) -> HttpResponse:
    """Render the page that the service worker shows when the site cannot be reached."""
    return render(request, "offline.html")


@cache
def _version() -> str:
    """Return the cache's name: a digest of the rule book's static URLs and of all translations."""
    words = b"".join(path.read_bytes() for path in sorted(LOCALE.glob("*/*/django.mo")))
    return sha256(" ".join(map(static, BOOK_FILES)).encode() + words).hexdigest()[:12]


@contextmanager
def _using_language(language: str) -> Iterator[None]:
    """Activate a language for the block. Raises Http404 if the site does not have it."""
    if language not in BY_CODE:
        raise Http404
    with translation.override(language):
        yield
