"""What a move does that its player can see: what it scores, and what it leaves for the others."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb
from random import Random

from game.coach.scale import LIKELY
from game.engine.captures import capturable_things, clearing_values
from game.engine.cards import Card, Cards, without
from game.engine.events import Captured, Housed
from game.engine.moves import Bid, Move, Throw
from game.engine.position import House, Position, Things, side_of
from game.engine.sums import sets_in, values_of
from game.engine.turn import Played, apply, seep_would_score
from game.engine.view import View

SHOWN = 0.9  # the chance that the owner of a house has a card of its value


@dataclass(frozen=True, slots=True)
class SeepRisk:
    """A floor that a card which the mover has not seen would clear."""

    things: Things
    value: int  # of the cards that would clear it; the commonest, if several would
    unseen: int  # how many cards of that value are still out
    certain: bool  # whether counting shows that the next player has one
    chance: float  # that the next player can clear it, if the unseen cards lie at random


@dataclass(frozen=True)
class Effects:
    """One move, and the facts about it that do not depend on where the unseen cards are."""

    view: View
    move: Move

    @cached_property
    def step(self) -> Played:
        """The move as played with the unseen cards dealt at random. Never read their hands."""
        return apply(_any_position(self.view), self.move)

    @property
    def after(self) -> Position:
        return self.step.position

    @cached_property
    def hand(self) -> Cards:
        """The cards that the mover has left."""
        played = () if isinstance(self.move, Bid) else (self.move.card,)
        return without(self.view.hand, played)

    @property
    def taken(self) -> Things:
        """What the move takes from the floor."""
        event = self.step.events[0]
        return event.things if isinstance(event, Captured) else ()

    @property
    def house(self) -> House | None:
        """The house that the move builds, adds to or breaks, as it is afterwards."""
        event = self.step.events[0]
        return event.house if isinstance(event, Housed) else None

    @property
    def thrown_points(self) -> int:
        return self.points(self.move.card) if isinstance(self.move, Throw) else 0

    def points(self, *cards: Card) -> int:
        return self.view.rules.points(cards)

    def held(self, value: int) -> int:
        """Return how many cards of that value the mover has left."""
        return sum(card.value == value for card in self.hand)

    def is_ours(self, house: House) -> bool:
        """Return whether the mover or their partner is one of the house's owners."""
        return side_of(self.view.seat) in map(side_of, house.owners)

    def is_theirs(self, house: House) -> bool:
        """Return whether an opponent is one of the house's owners."""
        return 1 - side_of(self.view.seat) in map(side_of, house.owners)

    def could_be_with_opponents(self, house: House) -> bool:
        """Return whether an opponent could have a card for the house, given who must keep one."""
        partner = {(self.view.seat + 2) % self.view.seats} - {self.view.seat}
        return unseen_of(self.view, house.value) > len(self._keepers(house) & partner)

    def _keepers(self, house: House) -> set[int]:
        """Return the seats that the rules oblige to have a card for the house (H7)."""
        rules = self.view.rules
        return set(house.owners) if (rules.keep, rules.cement) == ("yes", "hold") else set()

    @property
    def seep_is_likely(self) -> bool:
        """Whether the next player is likely to have a card that would make a seep."""
        if not (risk := self.seep_risk):
            return False
        house, next_seat = self.after.house(risk.value), self.after.turn
        if house and house.owners[0] == next_seat:
            return True  # whoever built it had a card of its value
        later_keepers = self._keepers(house) - {self.view.seat, next_seat} if house else set()
        return len(later_keepers) < risk.unseen and risk.chance >= LIKELY

    def takers_of(self, card: Card) -> list[int]:
        """Return the values of the unseen cards that could take a loose card after the move."""
        takers = []
        for value in sorted({each.value for each in self.view.unseen}):
            others = [thing for thing in capturable_things(self.after, value) if thing != card]
            if sets_in(values_of(others), value - card.value):
                takers.append(value)
        return takers

    def chance_next_has(self, *values: int) -> float:
        """Estimate the chance that the next player has a card of one of these values."""
        count = sum(unseen_of(self.view, value) for value in values)
        pool, size = len(self.view.unseen), len(self.after.hand)
        return 1 - comb(pool - count, size) / comb(pool, size)

    @cached_property
    def seep_risk(self) -> SeepRisk | None:
        """The seep that the next player might make, if any unseen card would make one."""
        after = self.after
        if isinstance(self.move, Bid) or not after.things or not seep_would_score(after):
            return None
        counts = {value: unseen_of(self.view, value) for value in clearing_values(after)}
        if not any(counts.values()):
            return None
        value = max(counts, key=counts.__getitem__)
        certain = counts[value] > len(self.view.unseen) - len(after.hand)
        return SeepRisk(after.things, value, counts[value], certain, self.chance_next_has(*counts))

    # The rest are rough values in points. They choose what to say, and are never shown.

    @cached_property
    def seep_cost(self) -> float:
        """What the risk of a seep costs."""
        risk = self.seep_risk
        return risk.chance * self.view.rules.scoring.seep_points(risk.value) if risk else 0

    @cached_property
    def loose_cost(self) -> float:
        """What leaving scoring cards loose on the floor costs."""
        scoring = (card for card in self.after.floor if self.points(card))
        return sum(self.points(c) * self.chance_next_has(*self.takers_of(c)) for c in scoring)

    @cached_property
    def houses_worth(self) -> float:
        """What the houses that are left are worth to the mover's side, and what it has taken."""
        return self.step.points + sum(map(self._house_worth, self.after.houses))

    @property
    def first_impression(self) -> float:
        """How good the move looks to someone who has taken only the first course."""
        return self.step.points + self.step.bonus - self.thrown_points - self.seep_cost

    def _house_worth(self, house: House) -> float:
        lost = max(self.chance_next_has(house.value), SHOWN * self.is_theirs(house))
        can_take = self.held(house.value) or self.is_ours(house)
        kept = (1 - 0.7 * lost) * (1 if house.cemented else 0.8) if can_take else 0
        return (self.points(*house.cards) + 2) * (2 * kept - 1)  # an empty house may still grow


def unseen_of(view: View, value: int) -> int:
    """Return how many cards of that value the player has not seen."""
    return sum(card.value == value for card in view.unseen)


@lru_cache(maxsize=8)
def _any_position(view: View) -> Position:
    return view.sample_position(Random(0))
