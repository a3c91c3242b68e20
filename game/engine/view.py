"""What one player may know of a position. Pages and bots are given this, not the position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Literal

from game.engine.cards import Cards, in_order
from game.engine.moves import Move
from game.engine.position import SIDES, House, Position, Things, side_of
from game.engine.rules import Rules
from game.engine.scoring import Tally, sukki_count, tally


@dataclass(frozen=True, slots=True)
class View:
    """The part of a position that `seat` can see. Shared fields mean the same as in `Position`."""

    rules: Rules
    seat: int
    hand: Cards
    floor: Cards  # empty until the bid turns the floor face up
    face_down: int  # the number of floor cards that are face down
    houses: tuple[House, ...]
    turn: int
    bid: int | Literal["?"] | None
    taken: tuple[Cards, ...]
    bonus: tuple[int, ...]
    last: int | None
    lead: int
    hand_sizes: tuple[int, ...]
    later_sizes: tuple[int, ...]
    unseen: Cards  # every hidden card, in canonical order so as not to reveal who has which
    tallies: tuple[Tally, ...]  # by side
    sukki_counts: tuple[int, ...]  # each side's points that count towards avoiding sukki

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def own_lead(self) -> int:
        """The lead of this seat's side before this deal, which is negative if it is behind."""
        return -self.lead if side_of(self.seat) else self.lead

    @property
    def needed(self) -> int:
        """The points that this seat's side still needs to escape sukki."""
        return self.rules.scoring.needed(self.sukki_counts[side_of(self.seat)])

    @property
    def things(self) -> Things:
        """Everything visible on the floor: the loose cards, then the houses."""
        return (*self.floor, *self.houses)

    def sample_position(self, random: Random) -> Position:
        """Return a position that matches this view, with the unseen cards dealt at random."""
        cards = iter(random.sample(self.unseen, len(self.unseen)))
        return Position(
            rules=self.rules,
            hands=tuple(
                self.hand if seat == self.seat else in_order(islice(cards, size))
                for seat, size in enumerate(self.hand_sizes)
            ),
            later=tuple(tuple(islice(cards, size)) for size in self.later_sizes),
            floor=self.floor or in_order(cards),
            houses=self.houses,
            turn=self.turn,
            bid=self.bid,
            taken=self.taken,
            bonus=self.bonus,
            last=self.last,
            lead=self.lead,
        )


def view_of(position: Position, seat: int) -> View:
    """Return what `seat` can see of the position."""
    face_down = position.floor if position.bidding else ()
    others = (hand for other, hand in enumerate(position.hands) if other != seat)
    return View(
        rules=position.rules,
        seat=seat,
        hand=position.hands[seat],
        floor=() if face_down else position.floor,
        face_down=len(face_down),
        houses=position.houses,
        turn=position.turn,
        bid=position.bid,
        taken=position.taken,
        bonus=position.bonus,
        last=position.last,
        lead=position.lead,
        hand_sizes=tuple(map(len, position.hands)),
        later_sizes=tuple(map(len, position.later)),
        unseen=in_order(card for cards in (face_down, *others, *position.later) for card in cards),
        tallies=tuple(tally(position, side) for side in SIDES),
        sukki_counts=tuple(sukki_count(position, side) for side in SIDES),
    )


@dataclass(frozen=True, slots=True)
class Witnessed:
    """A move, and one player's view of the position just before it."""

    view: View
    move: Move


History = Sequence[Witnessed]
