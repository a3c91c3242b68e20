"""E1 to E3: what is left on the floor, each side's score, and sukki."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.engine.cards import TEN_OF_DIAMONDS, Card, Cards, Suit, in_order
from game.engine.events import Share
from game.engine.position import SIDES, Position, side_of

MOST_CARDS_POINTS = 4


@dataclass(frozen=True, slots=True)
class Tally:
    """Where one side's points come from."""

    spades: int
    aces: int  # the other three
    ten: int
    most_cards: int
    seeps: int

    @property
    def card_points(self) -> int:
        return self.spades + self.aces + self.ten + self.most_cards

    @property
    def total(self) -> int:
        return self.card_points + self.seeps


@dataclass(frozen=True, slots=True)
class Result:
    score: tuple[int, ...]  # by side
    sukki: int | None  # the side that is sukki


def leftovers(position: Position) -> tuple[Share, ...]:
    """E1."""
    shares = []
    if position.floor:
        shares.append(Share(1 if position.last is None else position.last, position.floor, None))
    for house in position.houses:
        richest_first = sorted(house.cards, key=position.rules.card_points, reverse=True)
        for place, owner in enumerate(house.owners):
            cards = in_order(richest_first[place :: len(house.owners)])
            shares.append(Share(side_of(owner), cards, house))
    return tuple(shares)


def hand_out_leftovers(position: Position) -> Position:
    taken = position.taken
    for share in leftovers(position):
        taken = add_to_pile(taken, share.side, share.cards)
    return replace(position, floor=(), houses=(), taken=taken)


def add_to_pile(taken: tuple[Cards, ...], side: int, cards: Iterable[Card]) -> tuple[Cards, ...]:
    piles = list(taken)
    piles[side] = in_order((*piles[side], *cards))
    return tuple(piles)


def tally(position: Position, side: int) -> Tally:
    """E2, so far. The points for more cards come only when the deal is over."""
    rules, pile = position.rules, position.taken[side]
    spades = rules.points(card for card in pile if card.suit is Suit.SPADES)
    ten = rules.points(card for card in pile if card == TEN_OF_DIAMONDS)
    most_cards = 0
    if rules.ten == 2 and position.over:
        more = len(pile) - len(position.taken[1 - side])
        most_cards = MOST_CARDS_POINTS // 2 if more == 0 else MOST_CARDS_POINTS * (more > 0)
    return Tally(spades, rules.points(pile) - spades - ten, ten, most_cards, position.bonus[side])


def sukki_count(position: Position, side: int) -> int:
    """E3: the points that are held against the sukki line."""
    points = tally(position, side)
    return points.total if position.rules.sukki == 9 else points.spades + points.aces


def deal_result(position: Position) -> Result | None:
    """The score and who is sukki, or None while the deal is in play."""
    if not position.over:
        return None
    counts = [sukki_count(position, side) for side in SIDES]
    line, lowest = position.rules.sukki, min(counts)
    is_sukki = line != "off" and lowest < line and counts[0] != counts[1]
    score = tuple(tally(position, side).total for side in SIDES)
    return Result(score, counts.index(lowest) if is_sukki else None)
