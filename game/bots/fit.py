"""Fit the evaluation's weights to self-play, and print them for weights.py.

While hands are hidden, club plays. Once they are open, a shallow search does. A state's target is
its TD(lambda) return, and the weights are the least-squares fit to those.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import mul
from random import Random

from tqdm import trange

from game.bots import club, weights
from game.bots.choices import Choices, hands_are_open
from game.bots.evaluation import evaluate
from game.bots.open_hands import best_play
from game.bots.packed.prices import prices_under
from game.bots.packed.state import advance, settle, state_of
from game.bots.weights import Weights
from game.engine.dealing import new_deal
from game.engine.rules import CLASSIC, PUNJABI, THIRTY, Rules
from game.engine.turn import apply
from game.engine.view import view_of

LAMBDA = 0.6
ROUNDS = 6
EXPLORATION = 0.12  # a search meets bad lines too, so the fit must see some
SEARCH_NODES = 800
SUKKI_WORTH = 150
RIDGE = 1.0

FEATURES = [Weights(*(float(name == one) for name in Weights._fields)) for one in Weights._fields]


@dataclass(frozen=True, slots=True)
class Turn:
    kind: str  # the name of the weights that judge it
    features: list[float]
    gain: int
    explored: bool


def self_play(rules: Rules, seats: int, random: Random) -> list[Turn]:
    position = new_deal(rules, seats, random).position
    position = apply(position, club.choose(view_of(position, 0), (), random)).position
    turns, prices = [], prices_under(rules.scoring)
    while not position.over:
        view = view_of(position, position.turn)
        choices = Choices(view)
        state = state_of(position, choices.table)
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
        kind = (
            "PARTNERS" if seats == 4 else "OPEN_HANDS" if hands_are_open(view) else "HIDDEN_HANDS"
        )
        kind = f"THIRTY_{kind}" if rules.pack_worth == 30 else kind
        turns.append(Turn(kind, [evaluate(state, one, prices) for one in FEATURES], gain, explored))
    return turns


def returns(turns: Sequence[Turn], fitted: dict[str, Weights]) -> Iterator[tuple[Turn, float]]:
    """Each turn that was played in earnest, and what it went on to be worth."""
    to_come = 0.0
    for turn in reversed(turns):
        estimate = sum(map(mul, turn.features, fitted[turn.kind]))
        if turn.explored:
            to_come = estimate
        else:
            target = turn.gain - to_come
            yield turn, target
            to_come = LAMBDA * target + (1 - LAMBDA) * estimate


def fit(deals: Sequence[Sequence[Turn]]) -> dict[str, Weights]:
    kinds = sorted({turn.kind for turns in deals for turn in turns})
    fitted: dict[str, Weights] = {kind: getattr(weights, kind) for kind in kinds}
    for _ in trange(ROUNDS, unit="round"):
        samples = [sample for turns in deals for sample in returns(turns, fitted)]
        for kind in kinds:
            rows = [(*turn.features, target) for turn, target in samples if turn.kind == kind]
            fitted[kind] = Weights(*(round(weight, 2) for weight in least_squares(rows)))
    return fitted


def least_squares(rows: Sequence[Sequence[float]]) -> list[float]:
    """The weights that best give each row's last number from its others."""
    columns = list(zip(*rows, strict=True))
    equations = [[sum(map(mul, one, other)) for other in columns] for one in columns[:-1]]
    for at, equation in enumerate(equations):
        equation[at] += RIDGE
    for at, pivot in enumerate(equations):
        pivot[:] = [number / pivot[at] for number in pivot]
        for other in equations:
            if other is not pivot:
                other[:] = [a - other[at] * b for a, b in zip(other, pivot, strict=True)]
    return [equation[-1] for equation in equations]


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
    for kind, found in fit(deals).items():
        print(f"{kind} = {found}")


if __name__ == "__main__":
    main()
