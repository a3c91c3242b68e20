"""A map from other scripts back to Gurmukhi, which listen.js needs for a Punjabi speech voice."""

from collections import Counter
from functools import cache

import polib
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import to_locale
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from seep_site import resources
from seep_site.languages.scripts import LOCALES, WordList


@require_safe
@cache_control(max_age=3600, public=True)
def spellings(request: HttpRequest) -> JsonResponse:
    """Return the map for the request's language as JSON, or a 404 if it is not transliterated."""
    script = LOCALES.get(to_locale(request.LANGUAGE_CODE))
    if script is None:
        raise Http404
    return JsonResponse(gurmukhi_of(script), json_dumps_params={"ensure_ascii": False})


@cache
def gurmukhi_of(script: str) -> dict[str, str]:
    """Map each spelling in a script to its Gurmukhi. If two words share one, the commoner wins."""
    words = WordList.read(resources.WORDS)
    uses = Counter(
        piece
        for entry in polib.pofile(resources.GURMUKHI)
        for piece in words.pieces(" ".join([entry.msgstr, *entry.msgstr_plural.values()]))
    )
    rarest_first = sorted(words.rows.values(), key=lambda row: uses[row.gurmukhi])
    return {getattr(row, script).lower(): row.gurmukhi for row in rarest_first}
