"""The first link between a move and a far-off outcome: what becomes of the cards that it chose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from game.coach.outcomes import bare
from game.coach.stakes import Variation
from game.engine.events import Captured, Housed, Thrown
from game.engine.moves import Bid, Break, Move
from game.engine.position import House, Thing, side_of
from game.engine.turn import Played


@dataclass(frozen=True, slots=True)
class Link:
    how: Literal["kept", "taken", "built on", "broken"]
    thing: Thing
    ours: bool  # that side does it


def links_in(line: Variation, until: int, left: Thing | None, instead: Move) -> Iterator[Link]:
    """What becomes of `left`, and of the card not played `instead`, no later than that step."""
    first, *later = line.steps[: until + 1]
    if left:
        yield from islice(_uses_of(left, later, side_of(first.seat)), 1)
    takes = (step.events[0] for step in later)
    if not isinstance(instead, Bid) and any(
        isinstance(each, Captured) and each.card == instead.card for each in takes
    ):
        yield Link("kept", instead.card, ours=True)


def _uses_of(left: Thing, steps: Sequence[Played], side: int) -> Iterator[Link]:
    for step in steps:
        ours = side_of(step.seat) == side
        match step.events[0]:
            case Captured(things=things) if left in bare(things):
                yield Link("taken", left, ours)
            case Housed(move=move) if left in move.loose:
                yield Link("built on", left, ours)
            case Housed(move=Break(value=value)) if left == House(value, (), ()):
                yield Link("broken", left, ours)


def left_by(line: Variation) -> Thing | None:
    """The card that its first move throws, or the house that it makes."""
    match line.steps[0].events[0]:
        case Thrown(card=card):
            return card
        case Housed(house=house):
            return bare((house,))[0]
    return None
