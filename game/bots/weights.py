"""The evaluation's weights. `python -m game.bots.fit` refits them."""

from typing import NamedTuple

from game.engine.rules import Rules


class Weights(NamedTuple):
    """Points for each feature. "Ours" is the mover's side and "theirs" the other."""

    tempo: float
    sukki_risk: float  # in the 30-point game, that of a satthi
    # Our hand less theirs
    held_point: float
    high_spade: float  # by its points. A "spade" is the richest card of its value
    paired_spade: float
    unmatched_spade: float  # they have no card of its value
    any_value: float
    high_value: float
    high_pair: float
    # What the next two seats can take
    our_seep: float
    our_seep_with_last_card: float
    bare_floor: float
    no_safe_throw: float
    we_can_take: float
    they_can_take: float
    our_playable_spade: float
    their_playable_spade: float
    loose_ours: float  # for each loose point, by who can take it
    loose_both: float
    loose_theirs: float
    # For each house, by who holds its value
    house_ours: float
    house_ours_point: float
    house_ours_cemented: float
    house_ours_paired: float
    house_theirs: float
    house_theirs_point: float
    house_theirs_cemented: float
    house_theirs_paired: float
    house_both: float
    house_both_point: float
    house_both_paired: float
    house_owned_point: float  # nobody holds its value


OPEN_HANDS = Weights(
    tempo=-4.46,
    sukki_risk=-151.84,
    held_point=0.1,
    high_spade=0.29,
    paired_spade=0.47,
    unmatched_spade=0.21,
    any_value=9.18,
    high_value=4.78,
    high_pair=8.38,
    our_seep=48.34,
    our_seep_with_last_card=-2.06,
    bare_floor=1.51,
    no_safe_throw=-16.98,
    we_can_take=-0.68,
    they_can_take=2.35,
    our_playable_spade=0.56,
    their_playable_spade=-0.31,
    loose_ours=1.47,
    loose_both=0.79,
    loose_theirs=-0.7,
    house_ours=0.76,
    house_ours_point=1.11,
    house_ours_cemented=0.06,
    house_ours_paired=5.5,
    house_theirs=-2.47,
    house_theirs_point=-1.12,
    house_theirs_cemented=-2.34,
    house_theirs_paired=-4.19,
    house_both=-3.02,
    house_both_point=0.02,
    house_both_paired=5.24,
    house_owned_point=1.17,
)
HIDDEN_HANDS = Weights(
    tempo=-2.41,
    sukki_risk=-111.26,
    held_point=-0.05,
    high_spade=0.06,
    paired_spade=0.46,
    unmatched_spade=0.14,
    any_value=3.58,
    high_value=4.82,
    high_pair=6.33,
    our_seep=56.82,
    our_seep_with_last_card=62.16,
    bare_floor=-9.29,
    no_safe_throw=-28.63,
    we_can_take=-0.28,
    they_can_take=0.77,
    our_playable_spade=0.28,
    their_playable_spade=-0.26,
    loose_ours=0.75,
    loose_both=0.03,
    loose_theirs=-0.17,
    house_ours=1.54,
    house_ours_point=0.68,
    house_ours_cemented=0.13,
    house_ours_paired=3.62,
    house_theirs=-1.64,
    house_theirs_point=-0.68,
    house_theirs_cemented=-2.6,
    house_theirs_paired=-1.27,
    house_both=-0.85,
    house_both_point=0.26,
    house_both_paired=1.91,
    house_owned_point=0.44,
)
PARTNERS = Weights(
    tempo=-1.3,
    sukki_risk=-12.32,
    held_point=0.26,
    high_spade=0.29,
    paired_spade=0.05,
    unmatched_spade=-0.01,
    any_value=1.23,
    high_value=2.12,
    high_pair=0.76,
    our_seep=48.59,
    our_seep_with_last_card=-3.72,
    bare_floor=-7.38,
    no_safe_throw=-13.41,
    we_can_take=1.33,
    they_can_take=-0.54,
    our_playable_spade=0.14,
    their_playable_spade=-0.14,
    loose_ours=0.74,
    loose_both=0.09,
    loose_theirs=-0.39,
    house_ours=2.12,
    house_ours_point=0.83,
    house_ours_cemented=0.83,
    house_ours_paired=-0.37,
    house_theirs=-1.31,
    house_theirs_point=-0.82,
    house_theirs_cemented=-1.6,
    house_theirs_paired=1.09,
    house_both=0.37,
    house_both_point=0.16,
    house_both_paired=1.07,
    house_owned_point=0.0,
)


THIRTY_HIDDEN_HANDS = Weights(
    tempo=-1.7,
    sukki_risk=-57.4,
    held_point=-0.41,
    high_spade=0.8,
    paired_spade=0.19,
    unmatched_spade=0.04,
    any_value=1.73,
    high_value=2.08,
    high_pair=3.31,
    our_seep=6.43,
    our_seep_with_last_card=10.12,
    bare_floor=1.02,
    no_safe_throw=0.0,
    we_can_take=0.27,
    they_can_take=0.17,
    our_playable_spade=0.32,
    their_playable_spade=-0.18,
    loose_ours=0.92,
    loose_both=0.68,
    loose_theirs=-0.54,
    house_ours=-0.53,
    house_ours_point=1.01,
    house_ours_cemented=-0.12,
    house_ours_paired=-0.03,
    house_theirs=1.05,
    house_theirs_point=-1.0,
    house_theirs_cemented=0.09,
    house_theirs_paired=0.34,
    house_both=0.01,
    house_both_point=0.68,
    house_both_paired=-0.62,
    house_owned_point=0.0,
)
THIRTY_OPEN_HANDS = Weights(
    tempo=-3.29,
    sukki_risk=-50.21,
    held_point=0.48,
    high_spade=-0.03,
    paired_spade=0.51,
    unmatched_spade=-0.08,
    any_value=3.72,
    high_value=2.56,
    high_pair=4.42,
    our_seep=5.3,
    our_seep_with_last_card=-3.52,
    bare_floor=2.54,
    no_safe_throw=0.44,
    we_can_take=1.23,
    they_can_take=1.14,
    our_playable_spade=0.29,
    their_playable_spade=-0.2,
    loose_ours=0.83,
    loose_both=0.71,
    loose_theirs=-0.69,
    house_ours=0.11,
    house_ours_point=1.07,
    house_ours_cemented=0.19,
    house_ours_paired=1.23,
    house_theirs=-0.65,
    house_theirs_point=-1.05,
    house_theirs_cemented=-0.93,
    house_theirs_paired=-0.67,
    house_both=-0.55,
    house_both_point=0.4,
    house_both_paired=-0.02,
    house_owned_point=0.0,
)
THIRTY_PARTNERS = Weights(
    tempo=-0.92,
    sukki_risk=-18.96,
    held_point=0.18,
    high_spade=0.31,
    paired_spade=0.07,
    unmatched_spade=-0.07,
    any_value=1.2,
    high_value=1.78,
    high_pair=1.22,
    our_seep=7.34,
    our_seep_with_last_card=-2.1,
    bare_floor=-0.33,
    no_safe_throw=-6.86,
    we_can_take=0.4,
    they_can_take=-0.09,
    our_playable_spade=0.32,
    their_playable_spade=-0.17,
    loose_ours=1.0,
    loose_both=0.88,
    loose_theirs=-0.67,
    house_ours=1.05,
    house_ours_point=0.85,
    house_ours_cemented=-0.22,
    house_ours_paired=0.19,
    house_theirs=-0.76,
    house_theirs_point=-0.81,
    house_theirs_cemented=-0.05,
    house_theirs_paired=0.24,
    house_both=0.12,
    house_both_point=0.27,
    house_both_paired=0.49,
    house_owned_point=0.0,
)


def for_open_hands(rules: Rules) -> Weights:
    return OPEN_HANDS if rules.pack_worth == 100 else THIRTY_OPEN_HANDS


def for_hidden_hands(rules: Rules, seats: int) -> Weights:
    if rules.pack_worth == 100:
        return HIDDEN_HANDS if seats == 2 else PARTNERS
    return THIRTY_HIDDEN_HANDS if seats == 2 else THIRTY_PARTNERS
