"""What a state is still worth to the side to move, in points, judged without playing on."""

from functools import lru_cache

from game.bots.packed.piles import HIGH_VALUES, ValueSet, contents, members
from game.bots.packed.state import State
from game.bots.weights import Weights


def evaluate(state: State, weights: Weights) -> float:
    table, hands, _, seat, need, their_need, pool, _, _ = state
    _, _, _, mover, _, _, _ = _, _, _, ours, our_pairs, our_spades, our_points = contents(hands[0])
    _, _, _, replier, _, _, _ = _, _, _, theirs, their_pairs, their_spades, their_points = contents(
        hands[1]
    )
    if len(hands) == 4:
        _, _, _, ours, our_pairs, our_spades, our_points = contents(hands[0] + hands[2])
        _, _, _, theirs, their_pairs, their_spades, their_points = contents(hands[1] + hands[3])
    w, takers = weights, table.takers
    worth = (
        w.tempo
        + w.held_point * (our_points - their_points)
        + w.high_spade * (_sum(our_spades & HIGH_VALUES) - _sum(their_spades & HIGH_VALUES))
        + w.paired_spade * (_sum(our_spades & our_pairs) - _sum(their_spades & their_pairs))
        + w.unmatched_spade * (_sum(our_spades & ~theirs) - _sum(their_spades & ~ours))
        + w.high_value * ((ours & HIGH_VALUES).bit_count() - (theirs & HIGH_VALUES).bit_count())
        + w.high_pair
        * ((our_pairs & HIGH_VALUES).bit_count() - (their_pairs & HIGH_VALUES).bit_count())
        + w.low_value * ((ours & ~HIGH_VALUES).bit_count() - (theirs & ~HIGH_VALUES).bit_count())
    )
    if table.sweepers & mover:
        worth += w.our_seep
    elif table.sweepers & replier:
        worth += w.their_seep
    elif not takers:
        worth += w.bare_floor if mover & ~replier else w.no_safe_throw
    if takers & mover:
        worth += w.we_can_take + w.our_playable_spade * _sum(our_spades & takers)
    if takers & replier:
        worth += w.they_can_take + w.their_playable_spade * _sum(their_spades & takers)
    for points, values in table.prizes:
        if values & mover:
            worth += points * (w.loose_both if values & replier else w.loose_ours)
        elif values & replier:
            worth += points * w.loose_theirs
    for value, owners, cemented, _, points in table.houses:
        bit = 1 << value
        if ours & theirs & bit:
            worth += w.house_both + w.house_both_point * points
            worth += w.house_both_paired * ((our_pairs >> value & 1) - (their_pairs >> value & 1))
        elif ours & bit:
            worth += w.house_ours + w.house_ours_point * points + w.house_ours_cemented * cemented
            worth += w.house_ours_paired * (our_pairs >> value & 1)
        elif theirs & bit:
            worth += (
                w.house_theirs + w.house_theirs_point * points + w.house_theirs_cemented * cemented
            )
            worth += w.house_theirs_paired * (their_pairs >> value & 1)
        elif len(owners) == 1:
            worth += w.house_owned_point * (-points if (owners[0] ^ seat) & 1 else points)
    if need or their_need:
        worth += w.sukki_risk * (
            min(1, need / (pool + 1)) ** 2 - min(1, their_need / (pool + 1)) ** 2
        )
    return worth


@lru_cache(None)
def _sum(values: ValueSet) -> int:
    return sum(members(values))
