"""How often the expert keeps each rule of thumb, in deals against itself."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from tqdm import trange

from game.bots import choose_move
from game.bots.arena.maxims import MAXIMS
from game.engine import legal_moves
from game.engine.deal import Deal
from game.engine.dealing import new_deal
from game.engine.notation.rules import read_rules

LEADS = (0, 70, -70)
EXTRA_BIDS_PER_DEAL = 8  # a deal has only one bid, so extra deals are dealt, bid and abandoned


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m game.bots.arena.habits", description=__doc__)
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--rules", type=read_rules, default="punjabi")
    parser.add_argument("--seats", type=int, choices=(2, 4), default=2)
    options, random = parser.parse_args(arguments), Random(0)
    found = defaultdict(list)
    for number in trange(options.deals, unit="deal"):
        for played_out in (True, *[False] * EXTRA_BIDS_PER_DEAL):
            start = new_deal(options.rules, options.seats, random, LEADS[number % len(LEADS)])
            for name, kept, by_chance in choices_in(Deal(start.position), played_out):
                found[name].append((kept, by_chance))
    for name, turns in sorted(found.items()):
        share, chance = (fmean(each) for each in zip(*turns, strict=True))
        print(f"{name}: kept on {share:.0%} of {len(turns)} turns; by chance, {chance:.0%}")


def choices_in(deal: Deal, played_out: bool) -> Iterator[tuple[str, bool, float]]:
    """Let the expert play the deal, and compare its moves with each rule of thumb.

    Whenever a rule advises some but not all of the legal moves, yield its name, whether the expert
    followed it, and the fraction of the moves that it advises. Unless `played_out` is true, stop
    after the first move.
    """
    while not deal.position.over and (played_out or not deal.steps):
        seat, count = deal.position.turn, len(legal_moves(deal.position))
        view, history = deal.view(seat), deal.witnessed(seat)
        move = choose_move("expert", view, history)
        for name, maxim in MAXIMS.items():
            if 0 < len(advised := maxim(view, history)) < count:
                yield name, move in advised, len(advised) / count
        deal = deal.then(move)


if __name__ == "__main__":
    main()
