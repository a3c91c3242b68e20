"""Where the templates and translations are, and compiling the translations without gettext.

The build hook runs this file on its own, so it imports nothing from the project.
"""

import os
from pathlib import Path

import polib

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # a wheel carries both inside the package
TEMPLATES = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "templates"
LOCALE = TEMPLATES.with_name("locale")


def compile_stale_translations() -> None:
    if not IN_CHECKOUT:
        return
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            # Another process may be starting too, and must never read half a file.
            draft = compiled.with_suffix(f".{os.getpid()}.mo")
            draft.write_bytes(polib.pofile(str(source)).to_binary())
            draft.replace(compiled)
