"""The markup for cards inside a sentence.

A sentence is plain text with *marks* in it: `[7H]` stands for a card, `[J]` for any card of a rank,
and `[#9]` for a house. Asterisks, as in `*seep*`, emphasise a word. Pages draw the marks as small
cards, so that no translation has to agree with a card's name in gender or case.
"""

import re
from collections.abc import Iterable

from game.engine.cards import RANKS
from game.engine.position import House, Thing

MARK = re.compile(rf"\[([{RANKS}][SHDC]?|#(?:9|1[0-3]))\]")
STRESS = re.compile(r"\*([^*]+)\*")


def mark(thing: Thing) -> str:
    """Return the mark for a card or a house, such as `[7H]` or `[#9]`."""
    return f"[#{thing.value}]" if isinstance(thing, House) else f"[{thing}]"


def marks(things: Iterable[Thing], between: str = " ") -> str:
    """Return the things' marks, joined by `between`."""
    return between.join(map(mark, things))


def rank_mark(value: int) -> str:
    """Return the mark for any card of this value, such as `[J]`."""
    return f"[{RANKS[value - 1]}]"


def added_up(things: Iterable[Thing]) -> str:
    """Return the things written as a sum, such as `[4D] + [5S] = 9`."""
    things = tuple(things)
    return f"{marks(things, ' + ')} = {sum(thing.value for thing in things)}"


def plain(sentence: str) -> str:
    """Return the sentence without its markup, so that `[7H]` becomes `7H`."""
    return STRESS.sub(r"\1", MARK.sub(r"\1", sentence))
