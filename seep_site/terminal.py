"""Messages for the terminal, in the computer's own language. They work before Django is set up."""

from gettext import translation
from typing import NoReturn

from seep_site.resources import LOCALE, compile_stale_translations


def gettext(message: str) -> str:
    """Translate a message into the language of the process's locale."""
    compile_stale_translations()
    return translation("django", LOCALE, fallback=True).gettext(message)


def stop(reason: str) -> NoReturn:
    """Exit with a failure status, printing the reason."""
    raise SystemExit(f"seep: {reason}")


def cause_of(error: Exception) -> str:
    """Return an error's message in one line."""
    return str(getattr(error, "strerror", None) or error).partition("\n")[0]
