"""The evaluation's weights. `python -m game.bots.fit` finds them."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Points for each feature. "Ours" is the mover's side and "theirs" the other."""

    tempo: float = 0
    our_seep: float = 55
    their_seep: float = -8
    bare_floor: float = -5
    no_safe_throw: float = -45
    we_can_take: float = 0
    they_can_take: float = 0
    # Our hand less theirs
    held_point: float = 0.4
    high_spade: float = 0
    paired_spade: float = 0.1
    unmatched_spade: float = 0.1
    high_value: float = 1
    high_pair: float = 1
    low_value: float = 0
    # For each point that can be taken
    our_playable_spade: float = 0.2
    their_playable_spade: float = -0.1
    loose_ours: float = 0.6
    loose_both: float = 0.5
    loose_theirs: float = -0.3
    # For each house, by who holds its value, and for each point in it
    house_ours: float = 3
    house_ours_point: float = 0.9
    house_ours_cemented: float = 0
    house_ours_paired: float = 0
    house_theirs: float = -3
    house_theirs_point: float = -0.8
    house_theirs_cemented: float = 0
    house_theirs_paired: float = 0
    house_both: float = 0
    house_both_point: float = 0.6
    house_both_paired: float = 0
    house_owned_point: float = 0.1
    sukki_risk: float = -100


OPEN_HANDS = Weights(
    tempo=-3.91,
    our_seep=47.6,
    their_seep=1.98,
    bare_floor=1.07,
    no_safe_throw=-28.71,
    we_can_take=-0.27,
    they_can_take=1.8,
    held_point=0.21,
    high_spade=0.2,
    paired_spade=0.45,
    unmatched_spade=0.17,
    high_value=12.22,
    high_pair=6.5,
    low_value=7.61,
    our_playable_spade=0.54,
    their_playable_spade=-0.29,
    loose_ours=1.44,
    loose_both=0.8,
    loose_theirs=-0.68,
    house_ours=0.98,
    house_ours_point=1.09,
    house_ours_cemented=-0.07,
    house_ours_paired=5.45,
    house_theirs=-2.59,
    house_theirs_point=-1.1,
    house_theirs_cemented=-2.27,
    house_theirs_paired=-4.05,
    house_both=-2.7,
    house_both_point=0.02,
    house_both_paired=5.2,
    house_owned_point=1.09,
    sukki_risk=-158.35,
)
HIDDEN_HANDS = Weights(
    tempo=-2.36,
    our_seep=57.35,
    their_seep=1.3,
    bare_floor=-9.64,
    no_safe_throw=-28.54,
    we_can_take=-0.01,
    they_can_take=0.5,
    held_point=0.14,
    high_spade=0.0,
    paired_spade=0.46,
    unmatched_spade=0.11,
    high_value=7.68,
    high_pair=5.43,
    low_value=3.06,
    our_playable_spade=0.23,
    their_playable_spade=-0.22,
    loose_ours=0.79,
    loose_both=0.06,
    loose_theirs=-0.21,
    house_ours=1.73,
    house_ours_point=0.69,
    house_ours_cemented=0.2,
    house_ours_paired=4.07,
    house_theirs=-1.65,
    house_theirs_point=-0.71,
    house_theirs_cemented=-2.97,
    house_theirs_paired=-1.68,
    house_both=-0.69,
    house_both_point=0.27,
    house_both_paired=2.05,
    house_owned_point=0.38,
    sukki_risk=-122.56,
)
PARTNERS = Weights(
    tempo=-1.39,
    our_seep=45.95,
    their_seep=-0.1,
    bare_floor=-7.14,
    no_safe_throw=-23.05,
    we_can_take=1.18,
    they_can_take=-0.33,
    held_point=0.38,
    high_spade=0.13,
    paired_spade=0.15,
    unmatched_spade=-0.03,
    high_value=3.73,
    high_pair=1.1,
    low_value=1.14,
    our_playable_spade=0.11,
    their_playable_spade=-0.12,
    loose_ours=0.72,
    loose_both=0.12,
    loose_theirs=-0.4,
    house_ours=1.99,
    house_ours_point=0.83,
    house_ours_cemented=0.88,
    house_ours_paired=-0.52,
    house_theirs=-1.28,
    house_theirs_point=-0.83,
    house_theirs_cemented=-1.65,
    house_theirs_paired=1.35,
    house_both=0.37,
    house_both_point=0.16,
    house_both_paired=0.57,
    house_owned_point=0.0,
    sukki_risk=-21.77,
)


def for_hidden_hands(seats: int) -> Weights:
    return HIDDEN_HANDS if seats == 2 else PARTNERS
