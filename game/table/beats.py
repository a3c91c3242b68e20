"""Moves as one player saw them, for round.js to animate one after another.

The script identifies a spot on the page by a card's code, `house-9`, `your-pile`, `their-pile`, or
a seat's role, such as `partner`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from game.engine.cards import Card
from game.engine.events import BidMade, Captured, Event, Housed, Thrown
from game.engine.position import side_of
from game.engine.scoring import sukki_count
from game.engine.turn import Played
from game.engine.view import View, view_of
from game.wording.marks import mark, marks
from game.wording.seats import Role, role_of

MOST_NAMED = 3  # how many taken cards fit beside a lone opponent; one of three has room for none


@dataclass(frozen=True, slots=True)
class Beat:
    """One move as one player saw it, with what is needed to animate it."""

    before: View
    mover: Role
    event: Event  # the bid, or what the card did
    bonus: int
    escapes_sukki: bool  # whether the move makes the viewer's side safe from sukki

    @property
    def ours(self) -> bool:
        """Whether the move was made by the viewer's side."""
        return self.mover in (Role.YOU, Role.PARTNER)

    @property
    def card(self) -> Card | None:
        """The card that was played, or None for a bid."""
        match self.event:
            case Thrown(card=card) | Captured(card=card):
                return card
            case Housed(move=move):
                return move.card
        return None

    @property
    def points(self) -> int | None:
        """The points that the move captured, or None if it is not a capture."""
        return self.event.points if isinstance(self.event, Captured) else None

    @property
    def goes_to(self) -> str:
        """The spot on the page where the played card ends up, or "" for a bid."""
        match self.event:
            case Captured():
                return "your-pile" if self.ours else "their-pile"
            case Housed(house=house):
                return f"house-{house.value}"
        return str(self.card or "")

    @property
    def caption(self) -> str:
        """A few words that describe the move, shown at the mover's seat."""
        facts = {"card": self.card and mark(self.card)}
        match self.event:
            case BidMade(value=value):
                return _("bid *%(value)s*") % {"value": value}
            case Housed(move=move, house=house):
                return f"{mark(move.card)} → {mark(house)}"
            case Captured() if self.bonus:
                return _("*seep* with %(card)s") % facts
            case Captured(things=things) if self.before.seats == 2 and len(things) <= MOST_NAMED:
                return _("took %(cards)s with %(card)s") % (facts | {"cards": marks(things)})
            case Captured():
                return _("took cards with %(card)s") % facts
        return _("threw %(card)s") % facts


def beats_of(steps: Sequence[Played], seat: int) -> tuple[Beat, ...]:
    """Return each played move as the player in `seat` saw it."""
    return tuple(_beat(step, seat) for step in steps)


def _beat(step: Played, seat: int) -> Beat:
    before = view_of(step.before, seat)
    needed = before.rules.scoring.needed(sukki_count(step.position, side_of(seat)))
    mover = role_of(step.seat, seat, before.seats)
    return Beat(before, mover, step.events[0], step.bonus, before.needed > 0 and not needed)
