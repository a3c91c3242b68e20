"""The translation catalogue as sentences, each with a stable key and the page that shows it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from importlib import import_module

import polib

from game.wording.marks import MARK

PLACEHOLDER = re.compile(r"%\(\w+\)s|\{\w+\}")
# The first of these keys that is in the path of a sentence's source file gives its page.
PAGES = {
    "stop": "weekend/",
    "daily": "play/daily/",
    "rulebook": "rules/",
    "switches": "rules/",
    "puzzles": "puzzles/",
    "drills": "drills/",
    "lessons": "lessons/",
    "tasks": "lessons/",
    "review": "play/ (the review of a deal)",
    "progress": "progress/",
    "scorepad": "pad/",
    "lab/": "lab/",
    "account": "account/",
    "play": "play/",
    "table": "play/ (at the table)",
    "wording": "play/ (at the table)",
}


@dataclass(frozen=True, slots=True)
class Sentence:
    """One translatable text: a catalogue entry, or one plural form of it."""

    entry: polib.POEntry
    form: int | None  # 0 for singular, 1 for plural, or None if the entry has no plural

    @property
    def key(self) -> str:
        return "s" + digest(f"{self.entry.msgctxt}/{self.entry.msgid}/{self.form}")

    @property
    def english(self) -> str:
        return self.entry.msgid_plural if self.form else self.entry.msgid

    @property
    def punjabi(self) -> str:
        return self.entry.msgstr if self.form is None else self.entry.msgstr_plural[self.form]

    @property
    def page(self) -> str:
        """Roughly where on the site the sentence appears, judging by its source file."""
        file = self.entry.occurrences[0][0]
        if re.search(r"lessons/course/l\d", file):
            lesson = import_module(file.removesuffix(".py").replace("/", ".")).LESSON
            return f"/pa/lessons/{lesson.slug}/"
        return "/pa/" + next((page for part, page in PAGES.items() if part in file), "")

    def correct(self, punjabi: str) -> None:
        """Replace the translation in the catalogue in memory."""
        if self.form is None:
            self.entry.msgstr = punjabi
        else:
            self.entry.msgstr_plural[self.form] = punjabi


def sentences_in(catalogue: polib.POFile) -> Iterator[Sentence]:
    for entry in catalogue:
        forms = entry.msgstr_plural or [None]
        yield from (Sentence(entry, form) for form in forms)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:10]


def broken_marks(english: str, punjabi: str) -> str:
    """Return what is wrong with a translation's placeholders, card marks or markup, or ""."""
    wanted, given = (
        Counter({*PLACEHOLDER.findall(text)}) + Counter(each[0] for each in MARK.finditer(text))
        for text in (english, punjabi)
    )
    if missing := wanted - given:
        return f"it must keep {' '.join(missing)}"
    if extra := given - wanted:
        return f"the English has no place for {' '.join(extra)}"
    if re.search("[%{}]", PLACEHOLDER.sub("", punjabi)):
        return "it has a %, { or } that is not part of a placeholder"
    if set(punjabi) & set('"<>') - set(english):  # they would be read as part of the page
        return 'it has a ", < or > that the English has not'
    return "it has a * without its pair" if punjabi.count("*") % 2 else ""
