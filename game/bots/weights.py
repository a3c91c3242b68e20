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
    # The 30-point game's own
    satthi_risk: float = 0.0  # early in the deal, when `sukki_risk` is still next to nothing
    larger_pile: float = 0.0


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
    tempo=-1.15,
    sukki_risk=-32.97,
    held_point=-0.29,
    high_spade=0.77,
    paired_spade=0.2,
    unmatched_spade=0.0,
    any_value=0.68,
    high_value=0.88,
    high_pair=1.26,
    our_seep=7.66,
    our_seep_with_last_card=10.81,
    bare_floor=0.3,
    no_safe_throw=-14.09,
    we_can_take=0.5,
    they_can_take=0.02,
    our_playable_spade=0.31,
    their_playable_spade=-0.18,
    loose_ours=1.04,
    loose_both=0.78,
    loose_theirs=-0.44,
    house_ours=-0.21,
    house_ours_point=1.06,
    house_ours_cemented=-0.12,
    house_ours_paired=0.11,
    house_theirs=0.8,
    house_theirs_point=-0.99,
    house_theirs_cemented=0.06,
    house_theirs_paired=0.09,
    house_both=0.19,
    house_both_point=0.89,
    house_both_paired=-0.37,
    house_owned_point=0.0,
    satthi_risk=-3.4,
    larger_pile=1.41,
)
THIRTY_OPEN_HANDS = Weights(
    tempo=-2.12,
    sukki_risk=-18.44,
    held_point=0.58,
    high_spade=-0.15,
    paired_spade=0.46,
    unmatched_spade=-0.06,
    any_value=2.26,
    high_value=1.62,
    high_pair=2.46,
    our_seep=6.94,
    our_seep_with_last_card=-2.2,
    bare_floor=1.93,
    no_safe_throw=-1.4,
    we_can_take=1.45,
    they_can_take=0.39,
    our_playable_spade=0.3,
    their_playable_spade=-0.18,
    loose_ours=0.97,
    loose_both=0.91,
    loose_theirs=-0.71,
    house_ours=-0.16,
    house_ours_point=1.05,
    house_ours_cemented=-0.18,
    house_ours_paired=0.36,
    house_theirs=-0.23,
    house_theirs_point=-1.04,
    house_theirs_cemented=-0.27,
    house_theirs_paired=-0.12,
    house_both=-0.47,
    house_both_point=0.5,
    house_both_paired=0.02,
    house_owned_point=0.0,
    satthi_risk=-10.66,
    larger_pile=3.65,
)
THIRTY_PARTNERS = Weights(
    tempo=-0.72,
    sukki_risk=-16.89,
    held_point=0.33,
    high_spade=0.15,
    paired_spade=0.13,
    unmatched_spade=-0.02,
    any_value=0.95,
    high_value=1.37,
    high_pair=1.38,
    our_seep=7.64,
    our_seep_with_last_card=-0.85,
    bare_floor=-0.45,
    no_safe_throw=-6.44,
    we_can_take=0.41,
    they_can_take=-0.22,
    our_playable_spade=0.3,
    their_playable_spade=-0.18,
    loose_ours=0.99,
    loose_both=0.9,
    loose_theirs=-0.62,
    house_ours=0.21,
    house_ours_point=0.94,
    house_ours_cemented=-0.28,
    house_ours_paired=0.31,
    house_theirs=0.24,
    house_theirs_point=-0.91,
    house_theirs_cemented=0.12,
    house_theirs_paired=-0.11,
    house_both=0.11,
    house_both_point=0.34,
    house_both_paired=0.36,
    house_owned_point=0.0,
    satthi_risk=-1.58,
    larger_pile=2.38,
)


def for_open_hands(rules: Rules) -> Weights:
    return OPEN_HANDS if rules.pack_worth == 100 else THIRTY_OPEN_HANDS


def for_hidden_hands(rules: Rules, seats: int) -> Weights:
    if rules.pack_worth == 100:
        return HIDDEN_HANDS if seats == 2 else PARTNERS
    return THIRTY_HIDDEN_HANDS if seats == 2 else THIRTY_PARTNERS
