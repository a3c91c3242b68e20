"""The site's languages. Everything else that lists one reads it from here."""

from dataclasses import dataclass
from typing import Literal

HEADINGS = "baloo-paaji-latin-700"  # it has the digits of every script


@dataclass(frozen=True, slots=True)
class Language:
    code: str  # in lower case, as it stands in an address
    name: str  # in its own script
    direction: Literal["ltr", "rtl"] = "ltr"
    fonts: tuple[str, ...] = (HEADINGS,)  # preloaded, and kept for use offline
    aliases: tuple[str, ...] = ()  # other codes by which a browser may ask for it
    spoken_from: str = ""  # the language whose text a voice is given, if not this one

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
        aliases=("pan",),
    ),
    Language("en", "English"),
    Language(
        "pa-arab",
        "پنجابی",
        "rtl",
        fonts=("noto-naskh-arabic-400", "noto-naskh-arabic-700", HEADINGS),
        aliases=("pa-pk", "pa-aran", "pa-aran-pk", "pnb", "pnb-pk", "ur", "ur-pk", "ur-in"),
        spoken_from="pa",
    ),
    Language("pa-latn", "Punjabi", spoken_from="pa"),
)
BY_CODE = {language.code: language for language in _ROWS}
