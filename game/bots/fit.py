"""Fit the evaluation's weights to self-play, and write them to weights.json.

While hands are hidden, club plays. Once they are open, a shallow search does. A state's target is
its TD(lambda) return, and the weights are the least-squares fit to those.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from random import Random

import numpy as np
from tqdm import trange

from game.bots import club, weights
from game.bots.choices import Choices, hands_are_open
from game.bots.evaluation import evaluate
from game.bots.open_hands import best_play
from game.bots.packed.prices import prices_under
from game.bots.packed.state import advance, settle, state_of
from game.bots.weights import WEIGHTS, Weights, kind_of_weights
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC, PUNJABI, THIRTY, Rules
from game.engine.turn import apply
from game.engine.view import view_of

LAMBDA = 0.6
ROUNDS = 6
EXPLORATION = 0.12  # the chance of a random play: a search meets bad states, so the fit must too
SEARCH_NODES = 800
SUKKI_WORTH = 150
RIDGE = 1.0

# Evaluating a state with one of these unit vectors as the weights gives the value of one feature.
FEATURES = [Weights(*(float(name == one) for name in Weights._fields)) for one in Weights._fields]


@dataclass(frozen=True, slots=True)
class Turn:
    """One turn of self-play, as a training sample."""

    kind: str  # which set of weights evaluates this turn's state
    features: list[float]
    gain: int  # the points that the play scored, plus the net leftovers if it ended the deal
    explored: bool  # whether the play was chosen at random


def self_play(rules: Rules, seats: int, random: Random) -> list[Turn]:
    """Play one deal, and return a sample for each turn after the bid."""
    position = new_deal(rules, seats, random).position
    position = apply(position, club.choose(view_of(position, 0), (), random)).position
    turns, prices = [], prices_under(rules.scoring)
    while not position.over:
        view = view_of(position, position.turn)
        choices = Choices(view)
        state = state_of(position, choices.floor)
        if explored := len(choices.distinct) > 1 and random.random() < EXPLORATION:
            play = random.choice(choices.distinct)
        elif hands_are_open(view):
            play = best_play(view, choices, SEARCH_NODES)
        else:
            play = max(choices.distinct, key=club.appraise(view).worth)
        gain, after = advance(state, play, prices)
        position = apply(position, choices.move_for(play)).position
        if position.over:
            gain -= max(-SUKKI_WORTH, min(SUKKI_WORTH, settle(after, prices)))
        kind = kind_of_weights(seats, hands_are_open=seats == 2 and hands_are_open(view))
        turns.append(Turn(kind, [evaluate(one, prices, state) for one in FEATURES], gain, explored))
    return turns


def returns(turns: Sequence[Turn], fitted: dict[str, Weights]) -> Iterator[tuple[Turn, float]]:
    """Yield each turn with its TD(lambda) return, last first, skipping those played at random."""
    to_come = 0.0
    for turn in reversed(turns):
        estimate = sum(map(mul, turn.features, fitted[turn.kind]))
        if turn.explored:
            to_come = estimate
        else:
            target = turn.gain - to_come
            yield turn, target
            to_come = LAMBDA * target + (1 - LAMBDA) * estimate


def fit(deals: Sequence[Sequence[Turn]], present: dict[str, Weights]) -> dict[str, Weights]:
    """Return refitted weights for each kind that occurs in the deals, starting from `present`."""
    kinds = sorted({turn.kind for turns in deals for turn in turns})
    fitted = {kind: present[kind] for kind in kinds}
    for _ in trange(ROUNDS, unit="round"):
        samples = [sample for turns in deals for sample in returns(turns, fitted)]
        for kind in kinds:
            rows = [(*turn.features, target) for turn, target in samples if turn.kind == kind]
            fitted[kind] = Weights(*(round(weight, 2) for weight in least_squares(rows)))
    return fitted


def least_squares(rows: Sequence[Sequence[float]]) -> list[float]:
    """Return the ridge regression weights that predict each row's last item from the others."""
    matrix = np.array(rows, dtype=float)
    features, targets = matrix[:, :-1], matrix[:, -1]
    penalised = features.T @ features + RIDGE * np.identity(features.shape[1])
    return [float(weight) for weight in np.linalg.solve(penalised, features.T @ targets)]


def main() -> None:
    parser = ArgumentParser(prog="python -m game.bots.fit", description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2)
    parser.add_argument("--points", type=int, choices=(100, 30), default=100)
    options = parser.parse_args()
    rules = THIRTY if options.points == 30 else PUNJABI if options.seats == 2 else CLASSIC
    deals = [
        self_play(rules, options.seats, Random(f"fit/{deal}"))
        for deal in trange(options.deals, unit="deal")
    ]
    name = rules.scoring.name
    games = WEIGHTS | {name: WEIGHTS[name] | fit(deals, WEIGHTS[name])}
    fields = {game: {kind: w._asdict() for kind, w in each.items()} for game, each in games.items()}
    weights.FILE.write_text(json.dumps(fields, indent=2) + "\n", "utf-8")
    print(f"Wrote {weights.FILE}. Check the new weights in the arena before you commit them.")


if __name__ == "__main__":
    main()
