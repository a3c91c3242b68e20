"""Where the templates and translations are, and compiling the translations without gettext.

The build hook runs this file on its own, so it imports nothing from the project.
"""

import os
import re
from pathlib import Path

import polib

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()  # a wheel carries both inside the package
TEMPLATES = (PACKAGE.parent if IN_CHECKOUT else PACKAGE) / "templates"
LOCALE = TEMPLATES.with_name("locale")
PO_LINE = re.compile(r'|#.*|(msg\w+(\[\d+\])?\s+)?"([^"\\]|\\.)*"')  # blank, comment or text


def compile_stale_translations() -> None:
    if not IN_CHECKOUT:
        return
    for source in LOCALE.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            _check_quotes(source)
            # Another process may be starting too, and must never read half a file.
            draft = compiled.with_suffix(f".{os.getpid()}.mo")
            draft.write_bytes(polib.pofile(str(source)).to_binary())
            draft.replace(compiled)


def _check_quotes(source: Path) -> None:
    """polib takes a line's last letter for its closing quote. With no catalogue, it is English."""
    for number, line in enumerate(source.read_text("utf-8-sig").split("\n"), start=1):
        if not PO_LINE.fullmatch(line.strip()):
            raise SystemExit(
                f'seep: {source}, line {number}: the text must start and end with ", '
                'and any " inside it must be written \\".'
            )
