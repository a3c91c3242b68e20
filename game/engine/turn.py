"""Playing a move, which gives a new position and its events, or a refusal."""

from dataclasses import dataclass, replace

from game.engine import events
from game.engine.captures import things_taken
from game.engine.cards import in_order, without
from game.engine.dealing import after_bid, fill_hands, pass_turn
from game.engine.events import Event, Share
from game.engine.houses import house_after, houses_used, joined_cards
from game.engine.legal import judge
from game.engine.moves import Bid, HouseMove, Move, Take, Throw
from game.engine.position import Position, cards_in, side_of
from game.engine.refusals import Refusal
from game.engine.scoring import add_to_pile, hand_out_leftovers, leftovers

Change = tuple[Position, tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Played:
    """A move that was played, with the positions before and after it and the events it caused."""

    before: Position
    move: Move  # in the complete form that `legal_moves` lists
    position: Position  # after the move
    events: tuple[Event, ...]

    @property
    def seat(self) -> int:
        """The seat that made the move."""
        return self.before.turn

    @property
    def points(self) -> int:
        """The points of the cards captured, including the played card but not a seep bonus."""
        return sum(event.points for event in self.events if isinstance(event, events.Captured))

    @property
    def bonus(self) -> int:
        """The points that the move scored for a seep, or 0."""
        return sum(event.bonus for event in self.events if isinstance(event, events.Swept))

    @property
    def leftovers(self) -> tuple[Share, ...]:
        """Who got the cards left on the floor, if this move ended the deal (E1)."""
        last = self.events[-1]
        return last.leftovers if isinstance(last, events.DealEnded) else ()


def play(position: Position, move: Move) -> Played | Refusal:
    """Play a move if it is legal, and otherwise return the reason why it is not."""
    verdict = judge(position, move)
    return verdict if isinstance(verdict, Refusal) else apply(position, verdict)


def apply(position: Position, move: Move) -> Played:
    """Play a move that came from `legal_moves` or `judge`, without checking it again."""
    if isinstance(move, Bid):
        bid_made = events.BidMade(position.turn, move.value, position.floor)
        return Played(position, move, after_bid(position, move.value), (bid_made,))
    if isinstance(move, Take):
        moved, happened = _take(position, move)
    elif isinstance(move, Throw):
        moved, happened = _throw(position, move)
    else:
        moved, happened = _house(position, move)
    after, followed = settle(pass_turn(moved, move.card))
    return Played(position, move, after, happened + followed)


def settle(position: Position) -> Change:
    """If every hand is empty, deal the next hands (D5) or hand out the leftovers (E1).

    Return the resulting position and events.
    """
    if any(position.hands):
        return position, ()
    if position.over:
        return hand_out_leftovers(position), (events.DealEnded(leftovers(position)),)
    return fill_hands(position), (events.NextHandTakenUp(),)


def seep_would_score(position: Position) -> bool:
    """Return whether a seep would score now, as it does on every move but the deal's last (S1)."""
    return sum(map(len, position.hands + position.later)) != 1


def _throw(position: Position, move: Throw) -> Change:
    after = replace(position, floor=in_order((*position.floor, move.card)))
    return after, (events.Thrown(position.turn, move.card),)


def _take(position: Position, move: Take) -> Change:
    seat, side = position.turn, side_of(position.turn)
    things = things_taken(position, move)
    won = (move.card, *cards_in(things))
    happened: tuple[Event, ...] = (
        events.Captured(seat, move.card, things, position.rules.points(won)),
    )
    bonus = list(position.bonus)
    if len(things) == len(position.things):
        seep = position.rules.scoring.seep_points(move.card.value, opening=bool(position.bid))
        swept = events.Swept(seat, seep if seep_would_score(position) else 0)
        bonus[side] += swept.bonus
        happened += (swept,)
    after = replace(
        position,
        floor=without(position.floor, move.loose),
        houses=tuple(house for house in position.houses if house not in things),
        taken=add_to_pile(position.taken, side, won),
        bonus=tuple(bonus),
        last=side,
    )
    return after, happened


def _house(position: Position, move: HouseMove) -> Change:
    used, made = houses_used(position, move), house_after(position, move)
    houses = [made, *(house for house in position.houses if house not in used)]
    after = replace(
        position,
        floor=without(position.floor, move.loose),
        houses=tuple(sorted(houses, key=lambda house: house.value)),
    )
    return after, (events.Housed(position.turn, move, joined_cards(move), used, made),)
