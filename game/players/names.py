"""Normalising and comparing people's names, whether from a form, a file or an earlier release."""

import re
import unicodedata

# These characters are invisible, or would reverse the direction of the text around a name.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    "\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff0-\ufffb"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# These shape the letters or emoji beside them, so names keep them, but comparisons ignore them.
JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")


def clean_name(typed: str) -> str:
    """Return the name in NFC, without invisible characters or extra whitespace.

    Return "" if it has no letter, digit, punctuation or symbol.
    """
    name = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", typed)).split())
    return name if any(unicodedata.category(each)[0] in "LNPS" for each in name) else ""


def same_name(one: str, other: str) -> bool:
    """Return whether two names would be read as the same."""
    return _folded(one) == _folded(other)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", JOINERS.sub("", clean_name(name))).casefold()
