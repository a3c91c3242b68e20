"""Reading a list of first names, as it is typed or pasted from a spreadsheet or a message."""

import re
from itertools import combinations
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.players.models import LONGEST_NAME
from game.players.names import clean_name, same_name
from tutorial.classes.models import MOST_IN_A_CLASS

LONGEST_LIST = 20_000  # characters
# What a chat app puts before each copied message, such as "[12/31, 10:02] Harjit: ".
SENDER = re.compile(r"^\[[^\]]*\d[:.]\d\d[^\]]*\][^:]*:")
NUMBERING = re.compile(r"^\s*(?:[(#]?\d+\W*|[-–—*•·▪●>]+\s*|[a-z][.)]\s+)")
# A remark, an age, a date or a phone number after a name. "Aman 2" and "Aman (K)" are left alone.
DETAILS = re.compile(r"\s*\([^)]{3,}\)|\s*[-–(:]\s*\+?\d.*|\s+(?:\+\d|\d[\d/.]{2}).*")
QUOTED_COMMA = re.compile(r'"[^",]+,[^",]+"(?![^\t,;])')  # as in "Singh, Aman"
BETWEEN_CELLS = re.compile(r"[\t,;،؛|]|(?<=\S) +(?=\d+[.)] )")
BETWEEN_LAST_NAMES = re.compile(r"\s(?:and|&|ਅਤੇ|ਤੇ|اتے|تے|اور|ate|te)\s")
FIRST_NAME = re.compile(r"(?i)\b(first|given|fore)[ _]?names?\b|ਪਹਿਲਾ ਨਾ[ਮਂ]|پہلا (نام|ناں)")
NAME = re.compile(
    r"(?i)(?<!\S)(names?|naam|pupils?|students?|child|children|kids|"
    r"ਨਾਮ|ਨਾਂ|ਨਾਵਾਂ|ਬੱਚੇ|ਬੱਚਿਆਂ|ਵਿਦਿਆਰਥੀ|نام|ناں|بچے)(?![^\s:()*])"
)
LAST_NAME = re.compile(r"(?i)\b(last|family|parent|father|mother|teacher)")
TITLE = re.compile(
    r"(?i)(?<!\S)(class|list|register|attendance|boys|girls|school|group|grade|year|level|"
    r"ਜਮਾਤ|ਕਲਾਸ|ਸੂਚੀ|ਹਾਜ਼ਰੀ|ਲਿਸਟ|ਸਕੂਲ|جماعت|کلاس|فہرست|سکول)(?![^\s:])|:$|\b20\d\d$"
)
THANKS = re.compile(r"(?i)\W*(thanks?|thank you|regards|dhanvaad|ਧੰਨਵਾਦ|ਸ਼ੁਕਰੀਆ|شکریہ)(?!\w)")
EMOJI = re.compile("[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]")
AROUND_A_NAME = ' "“”*_.।۔:'


class RosterError(Exception):
    """A list of names cannot be used as it is. The message is for the teacher."""


class Roster(NamedTuple):
    names: list[str]
    headings: int  # how many lines were left out as headings


def read_roster(text: str, taken: list[str]) -> Roster:
    """Return the names in a list, given the names that the class has. Raises RosterError."""
    if len(text) > LONGEST_LIST:
        raise RosterError(class_is_full())
    lines = [SENDER.sub("", line) for line in EMOJI.sub("", text).splitlines()]
    lines = [line for line in lines if _has_letters(line) and not THANKS.match(line)]
    if len(lines) == 1 and ":" in lines[0]:  # "Our class: Aman, Simran"
        heading, _colon, rest = lines[0].partition(":")
        lines = [f"{heading}:", rest] if _has_letters(heading) and _has_letters(rest) else lines
    count = _count_headings(lines)
    column = _name_column(lines[count - 1]) if count else None
    is_left_out = [n < count or line.strip(" *_").endswith(":") for n, line in enumerate(lines)]
    names = _names_in(
        [line for line, out in zip(lines, is_left_out, strict=True) if not out], column
    )
    _check(names, taken)
    return Roster(names, sum(is_left_out))


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _count_headings(lines: list[str]) -> int:
    """Return how many lines come before the first name."""
    numbered = [bool(NUMBERING.match(line)) for line in lines]
    for count, line in enumerate(lines):
        cells = [clean_name(cell).strip('"*_') for cell in BETWEEN_CELLS.split(line)]
        names_a_column = any(FIRST_NAME.search(cell) or NAME.search(cell) for cell in cells)
        is_heading = names_a_column or TITLE.search(cells[0]) or cells[-1].endswith(":")
        heads_a_list = not numbered[count] and len(lines) > count + 2 and all(numbered[count + 1 :])
        if not (is_heading or heads_a_list):
            return count
    return len(lines)


def _name_column(heading: str) -> int | None:
    """Return the column that a heading of several gives to the first name, if it says."""
    cells = [clean_name(cell).strip(AROUND_A_NAME) for cell in BETWEEN_CELLS.split(heading)]
    for pattern in (FIRST_NAME, NAME) if len(cells) > 1 else ():
        found = [n for n, cell in enumerate(cells) if pattern.search(cell) and cell.count(" ") < 3]
        if len(found := [n for n in found if not LAST_NAME.search(cells[n])]) == 1:
            return found[0]
    return None


def _names_in(rows: list[str], column: int | None) -> list[str]:
    """Return the names in one column, in a single line, or in lines that have one name each."""
    names: list[str] = []
    for row in rows:
        cells = BETWEEN_CELLS.split(row)
        if column is not None:
            cells = cells[column : column + 1]
        else:
            cells = [part for cell in cells for part in BETWEEN_LAST_NAMES.split(cell)]
        bare = (DETAILS.sub("", NUMBERING.sub("", clean_name(cell))) for cell in cells)
        cleaned = (cell.strip(AROUND_A_NAME) for cell in bare)
        found = [cell for cell in cleaned if _has_letters(cell)]
        if not found or QUOTED_COMMA.search(row) or (len(found) > 1 and len(rows) > 1):
            sentence = _(
                "It is not clear which first name is meant in “%(line)s”. Put one first name on "
                "each line, or paste only that column."
            )
            raise RosterError(sentence % {"line": clean_name(row)[:80]})
        names += found
    return names


def _check(names: list[str], taken: list[str]) -> None:
    if not names:
        raise RosterError(_("Type or paste at least one first name."))
    if len(names) + len(taken) > MOST_IN_A_CLASS:
        raise RosterError(class_is_full())
    for name in names:
        if len(name) > LONGEST_NAME or "@" in name:
            sentence = _("“%(name)s” is not a first name of up to %(limit)s letters. Correct it.")
            raise RosterError(sentence % {"name": name[:80], "limit": LONGEST_NAME})
    repeated = [one for one, other in combinations(names, 2) if same_name(one, other)]
    if repeated:
        sentence = _(
            "%(name)s is in the list twice. Are these two pupils? Then add a letter to tell them "
            "apart, as in “%(name)s K”. If it is one pupil, take one out."
        )
        raise RosterError(sentence % {"name": repeated[0]})
    for name in names:
        if any(same_name(name, each) for each in taken):
            sentence = _(
                "The class already has %(name)s. Is this another pupil? Then add a letter to tell "
                "them apart, as in “%(name)s K”. If it is the same pupil, take the name out."
            )
            raise RosterError(sentence % {"name": name})


def class_is_full() -> str:
    """Return the sentence that gives the limit on a class's size."""
    sentence = _("A class can have %(limit)s people at most, counting its teacher and helpers.")
    return sentence % {"limit": MOST_IN_A_CLASS}
