"""The evaluation's weights. They are in weights.json, which `python -m game.bots.fit` writes."""

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("weights.json")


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


def kind_of_weights(seats: int, *, hands_are_open: bool) -> str:
    """Return which of a game's three sets of weights judges such a deal."""
    return "open" if hands_are_open else "hidden" if seats == 2 else "partners"


# By the name of the game's `Scoring`, and then by kind.
WEIGHTS = {
    game: {kind: Weights(**weights) for kind, weights in kinds.items()}
    for game, kinds in json.loads(FILE.read_text("utf-8")).items()
}
