"""Where the templates and translations are, and compiling the translations without gettext."""

import os
from pathlib import Path

import polib

from seep_site.languages.scripts import LOCALES, WordList

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # a wheel carries both inside the package
TEMPLATES = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "templates"
LOCALE = TEMPLATES.with_name("locale")
CATALOGUE = Path("LC_MESSAGES", "django.po")
GURMUKHI, WORDS = LOCALE / "pa" / CATALOGUE, LOCALE / "pa" / "words.tsv"


def compile_stale_translations() -> None:
    """Compile each .mo file that is missing or older than its sources, when run from a checkout.

    The Shahmukhi and Latin catalogues are generated from the Gurmukhi one and the word list.
    """
    if not IN_CHECKOUT:
        return
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        if _is_stale(source.with_suffix(".mo"), source):
            _save(_catalogue(source), source.with_suffix(".mo"))
    for words in LOCALE.glob(f"pa/{WORDS.name}"):
        gurmukhi = words.parent / CATALOGUE
        for locale, script in LOCALES.items():
            compiled = (LOCALE / locale / CATALOGUE).with_suffix(".mo")
            if _is_stale(compiled, gurmukhi, words):
                _save(_word_list(words).catalogue(gurmukhi, script), compiled)


def _is_stale(made: Path, *sources: Path) -> bool:
    return not made.exists() or any(made.stat().st_mtime < each.stat().st_mtime for each in sources)


def _save(catalogue: polib.POFile, compiled: Path) -> None:
    """Write a .mo file atomically, because another process that is starting may read it."""
    draft = compiled.with_suffix(f".{os.getpid()}.mo")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_bytes(catalogue.to_binary())
    draft.replace(compiled)


def _word_list(path: Path) -> WordList:
    try:
        return WordList.read(path)
    except ValueError as error:
        raise SystemExit(f"seep: {error}") from None


def _catalogue(source: Path) -> polib.POFile:
    """Parse a .po file, or exit with a message that names the faulty line."""
    # If a closing quotation mark is missing, polib silently drops the line's last letter instead.
    for number, line in enumerate(source.read_text("utf-8-sig").split("\n"), start=1):
        if not line.startswith("#") and line.replace('\\"', "").count('"') not in (0, 2):
            raise SystemExit(f'seep: {source}, line {number}: put one " at each end of the text.')
    try:
        return polib.pofile(str(source))
    except OSError as error:  # it names the line
        raise SystemExit(f"seep: {error}") from None
