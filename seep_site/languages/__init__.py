"""The site's languages. All other code gets the list from here."""

import re
from dataclasses import dataclass
from typing import Literal

HEADINGS = "baloo-paaji-latin-700"  # the heading font; every language loads it for its digits


@dataclass(frozen=True, slots=True)
class Language:
    code: str  # in lower case, as it stands in an address
    name: str  # in its own script
    direction: Literal["ltr", "rtl"] = "ltr"
    fonts: tuple[str, ...] = (HEADINGS,)  # preloaded, and kept for use offline
    aliases: tuple[str, ...] = ()  # prefixes of its other codes in an Accept-Language header
    spoken_from: str = ""  # the language whose text is used for reading aloud, if not this one

    @property
    def font_files(self) -> list[str]:
        return [f"fonts/{name}.woff2" for name in self.fonts]


_ROWS = (
    Language(
        "pa",
        "ਪੰਜਾਬੀ",
        fonts=(
            "noto-sans-gurmukhi-400",
            "noto-sans-gurmukhi-700",
            "baloo-paaji-gurmukhi-700",
            HEADINGS,
        ),
        aliases=("pan", "pnb-guru"),
    ),
    Language("en", "English"),
    Language(
        "pa-arab",
        "پنجابی",
        "rtl",
        fonts=("noto-naskh-arabic-400", "noto-naskh-arabic-700", HEADINGS),
        aliases=("pa-pk", "pa-aran", "pan-pk", "pan-arab", "pan-aran", "pnb", "ur", "urd"),
        spoken_from="pa",
    ),
    Language(
        "pa-latn", "Punjabi (ABC)", aliases=("pan-latn", "pnb-latn", "ur-latn"), spoken_from="pa"
    ),
)
BY_CODE = {language.code: language for language in _ROWS}
_BY_ALIAS = {alias: language.code for language in _ROWS for alias in language.aliases}
_LONGEST_FIRST = "|".join(sorted(_BY_ALIAS, key=len, reverse=True))
_ALIASED_CODE = re.compile(rf"(?<![\w-])({_LONGEST_FIRST})\b[\w-]*")


def without_aliases(accept_language: str) -> str:
    """Rewrite the header in the site's own codes: `ur-GB,en;q=0.8` gives `pa-arab,en;q=0.8`."""
    plain = accept_language.lower().replace("_", "-")
    return _ALIASED_CODE.sub(lambda found: _BY_ALIAS[found[1]], plain)
