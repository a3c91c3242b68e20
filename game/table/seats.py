"""What the table shows about each of the other players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.engine.cards import Cards
from game.engine.view import View
from game.table.beats import Beat
from game.wording.seats import Role, role_of


@dataclass(frozen=True, slots=True)
class Sitter:
    """How a seat's occupant is shown. The default is an anonymous person, as in a lesson."""

    face: str = "person"  # selects one of images/face-*.svg
    title: str = ""  # a bot's title
    name: str = ""  # a person's name; it is user input, so never pass it to `rich`
    helped: bool = False
    call: str = ""


@dataclass(frozen=True, slots=True)
class OtherPlayer:
    """Another player's seat as the viewer sees it: who is there, their hand and their last move."""

    role: Role
    sitter: Sitter
    count: int
    cards: Cards  # empty unless the hand is played face up
    to_move: bool
    said: str  # the caption of their latest move


def others_at(
    view: View,
    sitters: Mapping[int, Sitter],
    open_hands: Sequence[Cards],
    beats: Sequence[Beat],
    in_play: bool,
) -> list[OtherPlayer]:
    """Return the players other than the viewer, in their order on screen from left to right."""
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
