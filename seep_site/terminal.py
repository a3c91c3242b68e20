"""Sentences for the terminal, in the computer's own language. Django may not be set up yet."""

from gettext import translation
from typing import NoReturn

from seep_site.resources import LOCALE, compile_stale_translations


def gettext(message: str) -> str:
    compile_stale_translations()
    return translation("django", LOCALE, fallback=True).gettext(message)


def stop(reason: str) -> NoReturn:
    raise SystemExit(f"seep: {reason}")
