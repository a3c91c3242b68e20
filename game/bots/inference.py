"""What the play so far says about the other hands, and deals of the unseen cards that fit it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from game.bots.packed.piles import VALUES, members
from game.bots.packed.plays import Plays
from game.engine.cards import KING, in_order
from game.engine.moves import Bid, Break, Build, HouseMove, Take, Throw
from game.engine.position import Position, side_of
from game.engine.view import View, Witnessed

# Odds multiply the chance of a deal in which a seat holds a value. Certainty is only very long
# odds, so that a history which contradicts itself still leaves something to deal.
Odds = list[float]  # by value
HOLDS, LACKS = 1e6, 1e-6
PASSED_UP_SEEP = 0.02
PASSED_UP_POINT = 0.88  # for each point that a card of the value would have won
OWNS_HOUSE = 8.0  # when the move that made the house was not seen

FIRST_SWAPS, SWAPS_BETWEEN_DEALS = 1500, 120


def read_hands(view: View, history: Sequence[Witnessed]) -> list[Odds]:
    """For each seat, the odds on each value in its present hand."""
    odds = [[1.0] * (KING + 1) for _ in view.hand_sizes]
    start = history[0].view if history else view
    for house in start.houses:
        for owner in house.owners:
            if owner == house.owners[0] or start.rules.cement == "hold":
                odds[owner][house.value] = HOLDS if start.rules.keep == "yes" else OWNS_HOUSE
    if isinstance(start.bid, int):
        odds[0][start.bid] = HOLDS
    plays = Plays(view.rules)
    views_after = [*(step.view for step in history[1:]), view]
    for step, after in zip(history, views_after, strict=False):
        seat = step.view.turn
        if seat != view.seat:
            _learn(odds[seat], step, plays)
        if after.later_sizes != step.view.later_sizes and sum(step.view.hand_sizes) == 1:
            odds = [[1.0] * (KING + 1) for _ in view.hand_sizes]
    return odds


def _learn(odds: Odds, step: Witnessed, plays: Plays) -> None:
    view, move = step.view, step.move
    if isinstance(move, Bid):
        odds[move.value] = HOLDS
        return
    played = move.card.value
    # The card may be the very one that was shown, and it disproves any guess that there was none.
    odds[played] = 1.0
    if not view.bid:
        _learn_from_captures_not_made(odds, step, plays)
    if isinstance(move, HouseMove) and _shows_value(view, move):
        odds[move.new_value] = HOLDS
    owns = any(house.value == played and view.turn in house.owners for house in view.houses)
    if owns and view.rules.keep == "yes" and not isinstance(move, Take):  # H7
        odds[played] = HOLDS


def _learn_from_captures_not_made(odds: Odds, step: Witnessed, plays: Plays) -> None:
    view, move = step.view, step.move
    assert not isinstance(move, Bid)
    table = plays.table_of(view)
    _, _, points, bonus, _ = plays.play_of(table, move, view)
    for value in members(table.takers):
        if isinstance(move, Throw) and view.rules.forced == "hand":
            odds[value] = LACKS
        elif value == move.card.value or odds[value] in (HOLDS, LACKS) or bonus:
            continue
        elif table.sweepers >> value & 1:
            odds[value] *= PASSED_UP_SEEP
        else:
            on_offer = sum(prize for prize, takers in table.prizes if takers >> value & 1)
            on_offer += sum(
                house.points
                for house in table.houses
                if house.value == value and side_of(house.owners[0]) != side_of(view.turn)
            )
            odds[value] *= PASSED_UP_POINT ** max(0, on_offer - points)


def _shows_value(view: View, move: HouseMove) -> bool:
    """H2, H4, H5: whether the move needed another card of the house's value."""
    if any(
        house.value == move.new_value and view.turn ^ 2 in house.owners for house in view.houses
    ):
        return False
    return isinstance(move, Build | Break) or view.rules.cement == "hold"


def likely_deals(view: View, history: Sequence[Witnessed], random: Random) -> Iterator[Position]:
    """Positions that look like the view, without end, each as often as it is likely.

    A Metropolis walk: swap two unseen cards, and keep the swap with the chance that the odds give.
    """
    position = view.imagine(random)
    if position.bidding:
        while True:
            yield view.imagine(random)
    seats = position.seats
    odds = read_hands(view, history) + [[1.0] * (KING + 1)] * seats
    piles = [list(cards) for cards in position.hands + position.later]
    counts = [
        [sum(card.value == value for card in pile) for value in (0, *VALUES)] for pile in piles
    ]
    places = [
        (pile, at)
        for pile, cards in enumerate(piles)
        if pile != view.seat
        for at in range(len(cards))
    ]
    swaps = FIRST_SWAPS if places else 0
    while True:
        for (one, here), (other, there) in zip(
            random.choices(places, k=swaps), random.choices(places, k=swaps), strict=True
        ):
            given, got = piles[one][here].value, piles[other][there].value
            chance = 1.0
            if one != other and given != got:
                chance = _change(odds[one], counts[one], given, got)
                chance *= _change(odds[other], counts[other], got, given)
            if chance >= 1 or random.random() < chance:
                piles[one][here], piles[other][there] = piles[other][there], piles[one][here]
                for pile, out, into in ((one, given, got), (other, got, given)):
                    counts[pile][out] -= 1
                    counts[pile][into] += 1
        yield replace(
            position,
            hands=tuple(map(in_order, piles[:seats])),
            later=tuple(map(tuple, piles[seats:])),
        )
        swaps = min(swaps, SWAPS_BETWEEN_DEALS)


def _change(odds: Odds, counts: list[int], given: int, got: int) -> float:
    """How much likelier a hand becomes when it gives up one value and gets another."""
    return (odds[got] if counts[got] == 0 else 1) / (odds[given] if counts[given] == 1 else 1)
