"""The other players, as they sit round the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.engine.cards import Cards
from game.engine.view import View
from game.table.beats import Beat
from game.wording.seats import Role, role_of


@dataclass(frozen=True, slots=True)
class Sitter:
    """Who is in a seat. By default it is nobody in particular, as in a lesson."""

    face: str = "person"  # images/face-*.svg
    title: str = ""  # a bot's
    name: str = ""  # a person's: their own text, never to be drawn as marks
    helped: bool = False
    call: str = ""


@dataclass(frozen=True, slots=True)
class OtherPlayer:
    role: Role
    sitter: Sitter
    count: int
    cards: Cards  # if they are face up
    to_move: bool
    said: str  # their latest move


def others_at(
    view: View,
    sitters: Mapping[int, Sitter],
    open_hands: Sequence[Cards],
    beats: Sequence[Beat],
    in_play: bool,
) -> list[OtherPlayer]:
    """From left to right."""
    said = {beat.mover: beat.caption for beat in beats}
    return [
        OtherPlayer(
            role=(role := role_of(seat, view.seat, view.seats)),
            sitter=sitters.get(seat, Sitter()),
            count=view.hand_sizes[seat],
            cards=open_hands[seat] if open_hands else (),
            to_move=seat == view.turn and any(view.hand_sizes) and (in_play or bool(open_hands)),
            said=said.get(role, ""),
        )
        for seat in ((view.seat - back) % view.seats for back in range(1, view.seats))
    ]
