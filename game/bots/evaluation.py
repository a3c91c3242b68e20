"""The search's static evaluation: an estimate of the net points still to come for the mover.

It must stay linear in the weights, because `fit` extracts each feature by evaluating with that
feature's weight set to 1 and the others to 0.
"""

from collections.abc import Callable
from functools import partial
from math import sqrt, tanh

from game.bots.packed.floor import Floor
from game.bots.packed.piles import HIGH_VALUES, ValueSet, contents
from game.bots.packed.prices import Held, Prices, prices_under
from game.bots.packed.state import State
from game.bots.weights import WEIGHTS, Weights, kind_of_weights
from game.engine.position import side_of
from game.engine.rules import Rules

SAFE_LEAD = 12  # a lead of this many captured cards makes the larger pile fairly safe


def evaluator(rules: Rules, seats: int, *, hands_are_open: bool) -> Callable[[State], float]:
    """Return the evaluation function, with the weights for this scoring and kind of deal."""
    weights = WEIGHTS[rules.scoring.name][kind_of_weights(seats, hands_are_open=hands_are_open)]
    return partial(evaluate, weights, prices_under(rules.scoring))


def evaluate(w: Weights, prices: Prices, state: State) -> float:
    """Estimate the points that the mover's side will still score, minus the other side's."""
    floor, hands, _, seat, need, their_need, pool, more_cards, _ = state
    held, sums = prices.held, prices.sums
    ours = mover = held(hands[0])
    theirs = replier = held(hands[1])
    if len(hands) > 2:
        ours, theirs = held(hands[0] + hands[2]), held(hands[1] + hands[3])
    worth = w.tempo + _hands(ours, theirs, w, sums) + _captures(floor, mover, replier, w, sums)
    if floor.houses:
        worth += _houses(floor, ours, theirs, seat, w)
    if need or their_need:
        worth += w.sukki_risk * (_sukki_risk(need, pool) - _sukki_risk(their_need, pool))
    if prices.scoring.has_satthi:
        worth += w.satthi_risk * (need - their_need) / sqrt(pool + 1)
        worth += w.larger_pile * _pile_lead(more_cards, floor, ours, theirs)
    return worth


def _hands(ours: Held, theirs: Held, w: Weights, sums: list[int]) -> float:
    """Return the value of our side's cards in hand, minus the value of theirs."""
    values, pairs, prized, points = ours
    their_values, their_pairs, their_prized, their_points = theirs
    return (
        w.held_point * (points - their_points)
        + w.high_spade * (sums[prized & HIGH_VALUES] - sums[their_prized & HIGH_VALUES])
        + w.paired_spade * (sums[prized & pairs] - sums[their_prized & their_pairs])
        + w.unmatched_spade * (sums[prized & ~their_values] - sums[their_prized & ~values])
        + w.any_value * (values.bit_count() - their_values.bit_count())
        + w.high_value * _more_high(values, their_values)
        + w.high_pair * _more_high(pairs, their_pairs)
    )


def _captures(floor: Floor, mover: Held, replier: Held, w: Weights, sums: list[int]) -> float:
    """Return the value of what the mover and the next player can capture from the floor."""
    ours, theirs, takers = mover.values, replier.values, floor.takers
    worth = 0.0
    if floor.sweepers & ours:
        worth += w.our_seep if theirs else w.our_seep_with_last_card
    elif not takers:
        worth += w.bare_floor if ours & ~theirs else w.no_safe_throw
    if takers & ours:
        worth += w.we_can_take + w.our_playable_spade * sums[mover.prized & takers]
    if takers & theirs:
        worth += w.they_can_take + w.their_playable_spade * sums[replier.prized & takers]
    for points, values in floor.prizes:
        if values & ours:
            worth += points * (w.loose_both if values & theirs else w.loose_ours)
        elif values & theirs:
            worth += points * w.loose_theirs
    return worth


def _houses(floor: Floor, ours: Held, theirs: Held, seat: int, w: Weights) -> float:
    """Return the value of the houses, according to which sides hold a card to capture each."""
    worth = 0.0
    for value, owners, cemented, _, points in floor.houses:
        we_hold, they_hold = ours.values >> value & 1, theirs.values >> value & 1
        our_pair, their_pair = ours.pairs >> value & 1, theirs.pairs >> value & 1
        if we_hold and they_hold:
            worth += w.house_both + w.house_both_point * points
            worth += w.house_both_paired * (our_pair - their_pair)
        elif we_hold:
            worth += w.house_ours + w.house_ours_point * points
            worth += w.house_ours_cemented * cemented + w.house_ours_paired * our_pair
        elif they_hold:
            worth += w.house_theirs + w.house_theirs_point * points
            worth += w.house_theirs_cemented * cemented + w.house_theirs_paired * their_pair
        elif len(owners) == 1:
            is_ours = side_of(owners[0]) == side_of(seat)
            worth += w.house_owned_point * (points if is_ours else -points)
    return worth


def _pile_lead(more_cards: int, floor: Floor, ours: Held, theirs: Held) -> float:
    """Return our lead in captured cards, scaled to between -1 and 1.

    A house's cards count for a side if only that side can capture it.
    """
    for house in floor.houses:
        claim = (ours.values >> house.value & 1) - (theirs.values >> house.value & 1)
        more_cards += claim * contents(house.pile).size
    return tanh(more_cards / SAFE_LEAD)


def _more_high(ours: ValueSet, theirs: ValueSet) -> int:
    """Return how many more of the values 9 to 13 are in `ours` than in `theirs`."""
    return (ours & HIGH_VALUES).bit_count() - (theirs & HIGH_VALUES).bit_count()


def _sukki_risk(need: int, pool: int) -> float:
    """Return a risk from 0 to 1: the squared share of the remaining points that a side needs."""
    return (need / pool) ** 2 if need < pool else float(need > 0)
