"""Cards inside a sentence.

A sentence is plain text. `[7H]` in it stands for a card, `[J]` for any card of a rank, `[#9]` for
a house, and `*seep*` for a word to stress. Pages draw these as small cards, so that no sentence
has to agree with a card's name in gender or case.
"""

import re
from collections.abc import Iterable

from game.engine.cards import RANKS
from game.engine.position import House, Thing

MARK = re.compile(rf"\[([{RANKS}][SHDC]?|#(?:9|1[0-3]))\]")
STRESS = re.compile(r"\*([^*]+)\*")


def mark(thing: Thing) -> str:
    return f"[#{thing.value}]" if isinstance(thing, House) else f"[{thing}]"


def marks(things: Iterable[Thing], between: str = " ") -> str:
    return between.join(map(mark, things))


def rank_mark(value: int) -> str:
    return f"[{RANKS[value - 1]}]"


def added_up(things: Iterable[Thing]) -> str:
    """`[4D] + [5S] = 9`."""
    things = tuple(things)
    return f"{marks(things, ' + ')} = {sum(thing.value for thing in things)}"


def plain(sentence: str) -> str:
    return STRESS.sub(r"\1", MARK.sub(r"\1", sentence))
