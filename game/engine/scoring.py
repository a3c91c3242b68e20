"""Scoring a deal: who gets the cards left on the floor, the totals, and sukki (E1 to E3)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from game.engine.cards import Card, Cards, in_order
from game.engine.events import Share
from game.engine.position import SIDES, Position, side_of
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Tally:
    """One side's points in a deal, broken down by row of the score sheet."""

    spades: int
    aces: int  # the three that are not spades
    ten: int  # the ten of diamonds
    most_cards: int
    seeps: int
    satthi: int = 0

    @property
    def card_points(self) -> int:
        """The points for captured cards and for the larger pile, without seeps or a satthi."""
        return self.spades + self.aces + self.ten + self.most_cards

    @property
    def total(self) -> int:
        return self.card_points + self.satthi + self.seeps


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome of a finished deal."""

    score: tuple[int, ...]  # by side
    sukki: int | None  # the side that is sukki


def leftovers(position: Position) -> tuple[Share, ...]:
    """Return which side gets each part of what is left on the floor at the end of a deal (E1)."""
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
    """Return the position with everything left on the floor moved to the sides' piles (E1)."""
    taken = position.taken
    for share in leftovers(position):
        taken = add_to_pile(taken, share.side, share.cards)
    return replace(position, floor=(), houses=(), taken=taken)


def add_to_pile(taken: tuple[Cards, ...], side: int, cards: Iterable[Card]) -> tuple[Cards, ...]:
    """Return both sides' piles, with the cards added to the pile of `side`."""
    piles = list(taken)
    piles[side] = in_order((*piles[side], *cards))
    return tuple(piles)


def tally(position: Position, side: int) -> Tally:
    """Return a side's points so far (E2). The larger pile scores only once the deal is over."""
    pile = position.taken[side]
    more_cards = len(pile) - len(position.taken[1 - side]) if position.over else None
    return tally_of(position.rules, pile, more_cards, position.bonus[side])


def tally_of(rules: Rules, pile: Cards, more_cards: int | None, seeps: int) -> Tally:
    """Return the tally of a side that has captured `pile` and scored `seeps` points for seeps.

    `more_cards` is the pile's size minus the other pile's, or None while the deal is in play.
    """
    scoring = rules.scoring
    rows = {"spades": 0, "aces": 0, "ten": 0, "most_cards": 0, "seeps": seeps}
    for card in pile:
        if card in scoring.cards:
            row, points = scoring.cards[card]
            rows[row] += points
    if more_cards is not None and more_cards >= 0:
        rows["most_cards"] = scoring.most_cards if more_cards else scoring.most_cards // 2
    found = Tally(**rows)
    has_them_all = scoring.has_satthi and found.card_points == scoring.total_points
    return replace(found, satthi=scoring.satthi) if has_them_all else found


def sukki_count(position: Position, side: int) -> int:
    """Return how many of a side's points so far count towards avoiding sukki (E3)."""
    return points_towards_sukki(position.rules, tally(position, side))


def points_towards_sukki(rules: Rules, points: Tally) -> int:
    """Return how many of a tally's points count towards avoiding sukki (E3)."""
    return sum(getattr(points, row) for row in rules.scoring.sukki_rows)


def deal_result(position: Position) -> Result | None:
    """Return each side's score and which side is sukki, or None while the deal is in play."""
    if not position.over:
        return None
    return result_of(position.rules, [tally(position, side) for side in SIDES])


def result_of(rules: Rules, tallies: Sequence[Tally]) -> Result:
    """Return a deal's result from both sides' final tallies.

    If both sides are short of the sukki threshold, the lower is sukki, and neither in a tie (E3).
    """
    counts = [points_towards_sukki(rules, each) for each in tallies]
    lowest = min(counts)
    is_sukki = rules.scoring.needed(lowest) and counts[0] != counts[1]
    return Result(tuple(each.total for each in tallies), counts.index(lowest) if is_sukki else None)
