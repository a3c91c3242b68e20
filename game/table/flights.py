"""Where each card went, so that the page can show it moving.

A place is a card's own name, `house-9`, `floor`, `your-pile`, `their-pile`, or another
player's hand, such as `hand-partner`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.engine.cards import Card
from game.engine.events import Captured, Event, Housed, Thrown
from game.engine.position import House, Thing, side_of
from game.engine.turn import Played
from game.wording.seats import role_of

MOST_FROM_A_HOUSE = 3  # enough to read as a pile


@dataclass(frozen=True, slots=True)
class Flight:
    card: Card
    start: str
    end: str
    beat: int  # flights of one beat fly together
    via: str = ""


def flights_of(steps: Sequence[Played], seat: int) -> tuple[Flight, ...]:
    return tuple(
        flight
        for beat, step in enumerate(steps)
        for event in step.events
        for flight in _flights(event, seat, step.before.seats, beat)
    )


def _flights(event: Event, seat: int, seats: int, beat: int) -> Iterator[Flight]:
    def from_hand(card: Card, mover: int) -> str:
        return str(card) if mover == seat else f"hand-{role_of(mover, seat, seats)}"

    match event:
        case Thrown(mover, card):
            yield Flight(card, from_hand(card, mover), str(card), beat)
        case Captured(mover, card, things):
            pile = "your-pile" if side_of(mover) == side_of(seat) else "their-pile"
            for thing in things:
                cards = thing.cards[-MOST_FROM_A_HOUSE:] if isinstance(thing, House) else [thing]
                yield from (
                    Flight(each, _place(thing), pile, beat, _place(thing)) for each in cards
                )
            yield Flight(card, from_hand(card, mover), pile, beat, via=_place(things[0]))
        case Housed(mover, move, _, _, house):
            yield from (Flight(card, str(card), _place(house), beat) for card in move.loose)
            yield Flight(move.card, from_hand(move.card, mover), _place(house), beat)


def _place(thing: Thing) -> str:
    return f"house-{thing.value}" if isinstance(thing, House) else str(thing)
