"""Transliterating Gurmukhi into Shahmukhi and Latin letters, using a list of words and phrases."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

import polib

LETTER = "[\u0a00-\u0a7f]"
WORD = re.compile(f"{LETTER}+")
HEADING = "gurmukhi\tshahmukhi\tlatin"
LOCALES = {"pa_Arab": "shahmukhi", "pa_Latn": "latin"}
STOPS = {"shahmukhi": str.maketrans("।,?;", "۔،؟؛"), "latin": str.maketrans("।", ".")}
# Shahmukhi writes a pair such as ਇੱਕ-ਇੱਕ as two words. Notation such as 4D,6C keeps its ASCII
# comma, so that it can be copied.
HYPHEN_IN_SHAHMUKHI = re.compile("(?<=[\u0600-\u06ff])-(?=[\u0600-\u06ff])")
COMMA_IN_NOTATION = re.compile("،(?=[0-9A-Z])")
# This matches a sentence's first letter, unless a card or a placeholder comes before it.
SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[*“]?[a-z]")


class Spelling(NamedTuple):
    """One word or phrase in each of the three scripts."""

    gurmukhi: str  # a word, or a phrase if a word's spelling depends on its neighbours
    shahmukhi: str
    latin: str


class WordList:
    """The list of spellings, keyed by their Gurmukhi, with which text is transliterated."""

    def __init__(self, rows: Iterable[Spelling]) -> None:
        self.rows = {row.gurmukhi: row for row in rows}
        phrases = sorted((each for each in self.rows if not WORD.fullmatch(each)), key=len)
        longest_first = "|".join([*map(re.escape, reversed(phrases)), WORD.pattern])
        self._pieces = re.compile(f"(?<!{LETTER})(?:{longest_first})(?!{LETTER})")

    @classmethod
    def read(cls, path: Path) -> Self:
        """Read a tab-separated word list. Raises ValueError, naming the line, for a bad row."""
        rows = []
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines()[1:], start=2):
            cells = line.split("\t")
            if len(cells) == len(Spelling._fields) and all(cells):
                rows.append(Spelling(*cells))
            elif line.strip():
                raise ValueError(f"{path}, line {number}: write three spellings, with tabs between")
        return cls(rows)

    def write(self, path: Path) -> None:
        lines = [HEADING, *("\t".join(row) for row in sorted(self.rows.values()))]
        path.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")

    def pieces(self, text: str) -> list[str]:
        """Return a text's listed phrases and its other Gurmukhi words, whether listed or not."""
        return self._pieces.findall(text)

    def convert(self, text: str, script: str) -> str:
        """Transliterate Gurmukhi text into "shahmukhi" or "latin".

        An unlisted word stays in Gurmukhi, so that a missing row does not stop the site starting.
        """

        def respelt(found: re.Match[str]) -> str:
            return getattr(self.rows.get(found[0]), script, found[0])

        converted = self._pieces.sub(respelt, text).translate(STOPS[script])
        return COMMA_IN_NOTATION.sub(",", HYPHEN_IN_SHAHMUKHI.sub(" ", converted))

    def catalogue(self, gurmukhi: Path, script: str) -> polib.POFile:
        """Read the Gurmukhi .po file, and return it with every translation transliterated."""
        catalogue = polib.pofile(str(gurmukhi))
        for entry in catalogue:
            entry.msgstr = self._sentence(entry.msgstr, entry.msgid, script)
            for form, text in entry.msgstr_plural.items():
                entry.msgstr_plural[form] = self._sentence(text, entry.msgid, script)
        return catalogue

    def _sentence(self, text: str, english: str, script: str) -> str:
        """Transliterate one message. In Latin, add capitals unless its English is a fragment."""
        converted = self.convert(text, script)
        if script != "latin" or english[:1].islower():
            return converted
        return SENTENCE_START.sub(lambda found: found[0].upper(), converted)
