"""The site's languages. Everything else that lists one reads it from here."""

from dataclasses import dataclass
from typing import Literal

HEADING_FONTS = ("baloo-paaji-latin-700", "baloo-paaji-gurmukhi-700")


@dataclass(frozen=True, slots=True)
class Language:
    code: str  # in lower case, as it stands in an address
    name: str  # in its own script
    direction: Literal["ltr", "rtl"] = "ltr"
    fonts: tuple[str, ...] = HEADING_FONTS  # preloaded, and kept for use offline
    aliases: tuple[str, ...] = ()  # other codes by which a browser may ask for it

    @property
    def font_files(self) -> list[str]:
        return [f"fonts/{name}.woff2" for name in self.fonts]


_ROWS = (
    Language(
        "pa",
        "ਪੰਜਾਬੀ",
        fonts=("noto-sans-gurmukhi-400", "noto-sans-gurmukhi-700", *HEADING_FONTS),
        aliases=("pan",),
    ),
    Language("en", "English"),
)
BY_CODE = {language.code: language for language in _ROWS}
