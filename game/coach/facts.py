"""What is plainly true of one move, as far as its player can know."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb
from random import Random

from game.bots.choices import has_one_move
from game.engine.captures import capturable_things, clearing_values
from game.engine.cards import Card
from game.engine.events import Captured, Housed, Swept, Thrown
from game.engine.houses import cements_without_value
from game.engine.moves import Bid, Move, Throw
from game.engine.position import Position, Things, side_of
from game.engine.scoring import sukki_count
from game.engine.sums import sets_in, values_of
from game.engine.turn import Played, apply, seep_would_score
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class OnlyMove:
    pass


@dataclass(frozen=True, slots=True)
class BidsAPair:
    """The bidder has at least two cards of the value."""


@dataclass(frozen=True, slots=True)
class Sweeps:
    bonus: int


@dataclass(frozen=True, slots=True)
class Wins:
    points: int


@dataclass(frozen=True, slots=True)
class EscapesSukki:
    count: int


@dataclass(frozen=True, slots=True)
class FeedsPartner:
    """It adds to a house that the partner owns."""

    value: int


@dataclass(frozen=True, slots=True)
class CementsWithoutValue:
    pass


@dataclass(frozen=True, slots=True)
class Throws:
    card: Card
    points: int
    exposed: bool  # an unseen card could take it next

    @property
    def points_at_risk(self) -> int:
        return self.points if self.exposed else 0


@dataclass(frozen=True, slots=True)
class LeavesOwnHouse:
    """A throw, by someone who could have taken their own house."""


@dataclass(frozen=True, slots=True)
class LeavesSeep:
    things: Things
    value: int
    unseen: int  # cards of that value
    held: bool  # by counting, the next player has one of them
    chance: float  # that the next player has a card that sweeps, if the unseen lie at random


Fact = (
    OnlyMove | Sweeps | Wins | EscapesSukki | FeedsPartner | Throws | CementsWithoutValue
    | BidsAPair | LeavesOwnHouse | LeavesSeep
)  # fmt: skip


def facts_of(view: View, move: Move) -> tuple[Fact, ...]:
    """What the move does, and last of all what it leaves."""
    only = (OnlyMove(),) if has_one_move(view) else ()
    if isinstance(move, Bid) and sum(card.value == move.value for card in view.hand) > 1:
        return (*only, BidsAPair())
    held = {card.value for card in view.hand}
    own = any(view.seat in house.owners and house.value in held for house in view.houses)
    waits = (LeavesOwnHouse(),) if own and isinstance(move, Throw) else ()
    return (*only, *waits, *effects_of(view, move))


def effects_of(view: View, move: Move) -> tuple[Fact, ...]:
    """The same without listing the other moves, which takes most of the time."""
    if isinstance(move, Bid):
        return ()
    # No fact below depends on how the unseen cards were dealt.
    step = apply(view.sample_position(Random(0)), move)
    return (*_gains(view, step), *_floor_left(view, step.position))


def unseen_of(view: View, value: int) -> int:
    return sum(card.value == value for card in view.unseen)


def _gains(view: View, step: Played) -> Iterator[Fact]:
    points, side = view.rules.points, side_of(view.seat)
    for event in step.events:
        match event:
            case Swept(_, bonus) if bonus:
                yield Sweeps(bonus)
            case Captured(points=won) if won:
                yield Wins(won)
            case Thrown(_, card) if not step.position.over:
                yield Throws(card, points([card]), _could_be_taken(view, step.position, card))
            case Housed(house=house) if step.before.partner_owns(house):
                yield FeedsPartner(house.value)
    if cements_without_value(step.before, step.move):
        yield CementsWithoutValue()
    count = sukki_count(step.position, side)
    if view.needed and not view.rules.scoring.needed(count):
        yield EscapesSukki(count)


def must_hold_one(view: View, after: Position, unseen: int) -> bool:
    """Whether the next hand is too large to miss all of that many unseen cards."""
    return unseen > len(view.unseen) - len(after.hand)


def _could_be_taken(view: View, after: Position, card: Card) -> bool:
    for value in {each.value for each in view.unseen}:
        others = [thing for thing in capturable_things(after, value) if thing != card]
        if sets_in(values_of(others), value - card.value):
            return True
    return False


def _floor_left(view: View, after: Position) -> Iterator[Fact]:
    if not after.things or not seep_would_score(after):
        return
    counts = {value: unseen_of(view, value) for value in clearing_values(after)}
    sweepers, pool = sum(counts.values()), len(view.unseen)
    if not sweepers:
        return
    value, size = max(counts, key=counts.__getitem__), len(after.hand)
    chance = 1 - comb(pool - sweepers, size) / comb(pool, size)
    yield LeavesSeep(
        after.things, value, counts[value], must_hold_one(view, after, counts[value]), chance
    )
