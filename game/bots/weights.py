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


OPEN_HANDS = Weights()
HIDDEN_HANDS = Weights()
PARTNERS = Weights()


def for_hidden_hands(seats: int) -> Weights:
    return HIDDEN_HANDS if seats == 2 else PARTNERS
