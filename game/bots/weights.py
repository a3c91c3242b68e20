"""The evaluation's weights, loaded from weights.json, which `python -m game.bots.fit` writes."""

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    """The points that each feature of `evaluation.evaluate` is worth.

    "Ours" is the mover's side and "theirs" is the other. A "spade" is the highest-scoring card of
    its value, aces excepted, and "high" means a value from 9 to 13.
    """

    tempo: float  # a constant, for being the side to move
    sukki_risk: float  # in the 30-point game, the risk of conceding a satthi
    # Features of our hands minus the same features of theirs
    held_point: float
    high_spade: float  # this and the other spade features are per point
    paired_spade: float  # held with another card of its value
    unmatched_spade: float  # the other side has no card of its value
    any_value: float
    high_value: float
    high_pair: float
    # What the next two seats can take
    our_seep: float
    our_seep_with_last_card: float  # the next player's hand is empty
    bare_floor: float  # the floor is empty, and we hold a value that the next player lacks
    no_safe_throw: float  # the floor is empty, and the next player holds every value that we do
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
    # Features of the 30-point game only
    satthi_risk: float = 0.0  # matters early in the deal, when `sukki_risk` is near zero
    larger_pile: float = 0.0


def kind_of_weights(seats: int, *, hands_are_open: bool) -> str:
    """Return the name of the set of weights to use: "open", "hidden" or "partners"."""
    return "open" if hands_are_open else "hidden" if seats == 2 else "partners"


# The keys are `Scoring.name`, and then the result of `kind_of_weights`.
WEIGHTS = {
    game: {kind: Weights(**weights) for kind, weights in kinds.items()}
    for game, kinds in json.loads(FILE.read_text("utf-8")).items()
}
