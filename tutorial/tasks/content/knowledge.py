"""What a learner can be sure of about the other hands, by counting and from the moves seen."""

from functools import cached_property

from game.bots.inference import HOLDS, LACKS, Odds, infer_hand_odds, needs_the_value
from game.engine.cards import DECK, Cards, in_order, without
from game.engine.deal import Deal
from game.engine.moves import Bid, HouseMove
from game.engine.position import cards_in
from game.engine.turn import Played
from game.engine.view import view_of
from game.wording.seats import Role, role_of


class Knowledge:
    """What one seat can deduce about the hidden cards, after watching the moves in `story`.

    It assumes a full deck, so cards that a small position leaves out count as unseen.
    """

    def __init__(self, story: Deal, seat: int = 0) -> None:
        self.story, self.seat, self.view = story, seat, story.view(seat)
        self.in_sight = in_order((*self.view.hand, *cards_in(self.view.things)))
        self.seen = in_order(sum(self.view.taken, self.in_sight))
        self.unseen = without(DECK, self.seen)

    def role_of(self, seat: int) -> Role:
        return role_of(seat, self.seat, self.view.seats)

    def seat_of(self, role: Role) -> int:
        return next(seat for seat in range(self.view.seats) if self.role_of(seat) is role)

    def still_out(self, value: int) -> Cards:
        """Return the cards of this value that have not been seen."""
        return tuple(card for card in self.unseen if card.value == value)

    def holders(self, value: int) -> list[int]:
        """Return the other seats that must have a card of this value."""
        others = (seat for seat in range(self.view.seats) if seat != self.seat)
        return [seat for seat in others if self._odds[seat][value] == HOLDS]

    def has_shown_none(self, seat: int, value: int) -> bool:
        """Return whether the seat's moves prove that it has no card of this value."""
        return self._odds[seat][value] == LACKS

    def may_hold(self, seat: int, value: int) -> bool:
        """Return whether the seat could have a card of this value, given all that was seen."""
        holders = self.holders(value)
        spare = len(self.still_out(value)) > len(holders)
        return seat in holders or (spare and not self.has_shown_none(seat, value))

    def move_that_showed(self, seat: int, value: int) -> Played | None:
        """Return the seat's latest move that required it to hold a card of this value, if any."""
        for step in reversed(self.story.steps):
            move = step.move
            housed = isinstance(move, HouseMove) and move.new_value == value
            if step.seat == seat and (move == Bid(value) or (housed and _needed_the_value(step))):
                return step
        return None

    @cached_property
    def _odds(self) -> list[Odds]:
        return infer_hand_odds(self.view, self.story.witnessed(self.seat))


def _needed_the_value(step: Played) -> bool:
    move, view = step.move, view_of(step.before, step.seat)
    return isinstance(move, HouseMove) and needs_the_value(view, move)
