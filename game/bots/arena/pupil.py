"""A bot that plays like a learner after the first course, to measure what later lessons add.

It asks that course's three questions: is there a seep, what would the move leave, and what does it
win? By default it bids at random, and forgets every card that has been captured.
"""

from collections.abc import Container
from dataclasses import dataclass
from random import Random

from game.bots import Bot, club
from game.bots.arena.maxims import MAXIMS, Maxim
from game.bots.choices import Choices, moves_in
from game.engine.cards import DECK, KING, without
from game.engine.houses import cements_without_value
from game.engine.moves import Bid, HouseMove, Move, Take
from game.engine.position import cards_in
from game.engine.rules import HOUSE_VALUES
from game.engine.view import History, View


@dataclass(frozen=True, slots=True)
class Pupil:
    """The learner bot, optionally with one rule of thumb or with some card counting."""

    maxim: Maxim | None = None  # a rule of thumb that it follows whenever the rule applies
    counts: Container[int] = ()  # the values whose captured cards it remembers

    def __call__(self, view: View, history: History, random: Random) -> Move:
        advised = self.maxim(view, history) if self.maxim else []
        if view.bid == "?":
            return random.choice(advised or moves_in(view))
        remembered = (card for pile in view.taken for card in pile if card.value in self.counts)
        seen = (*view.hand, *cards_in(view.things), *remembered)
        feared = sum({1 << card.value for card in without(DECK, seen)})
        plays, position = Choices(view).by_move, view.sample_position(random)

        def priority(move: Move) -> tuple[int, ...]:
            assert not isinstance(move, Bid)
            _, floor, points, bonus, _ = plays[move]
            safe, taught = not floor.sweepers & feared, not cements_without_value(position, move)
            risked = 0 if isinstance(move, Take) else view.rules.card_points(move.card)
            return bonus, safe, taught, points, isinstance(move, HouseMove), -risked

        return max(advised or plays, key=priority)


def club_at_any_bid(view: View, history: History, random: Random) -> Move:
    """Play as the club bot but bid at random, to measure the bid's worth to a stronger player."""
    return random.choice(moves_in(view)) if view.bid == "?" else club.choose(view, history, random)


PUPILS: dict[str, Bot] = {
    "club-any-bid": club_at_any_bid,
    "pupil": Pupil(),
    "pupil+kings": Pupil(counts=[KING]),
    "pupil+two-values": Pupil(counts=[KING - 1, KING]),
    "pupil+house-values": Pupil(counts=HOUSE_VALUES),
    **{f"pupil+{name}": Pupil(maxim) for name, maxim in MAXIMS.items()},
}
