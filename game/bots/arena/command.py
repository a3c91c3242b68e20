"""Play two bots against each other, each shuffle from both sides."""

import os
import signal
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from game.bots.arena.journal import Journal
from game.bots.arena.match import PLAYERS, Match, Outcome, play_deal
from game.bots.arena.report import report
from game.engine.notation.rules import read_rules


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.deals < 2 or options.deals % 2:
        parser.error("--deals must be even and at least 2: each shuffle is played twice")
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    try:
        players = (options.first, options.second)
        match = Match(
            players, read_rules(options.rules), options.seats, options.seed, options.baazis
        )
        journal = Journal(options.journal, match) if options.journal else None
    except (ValueError, OSError) as error:
        parser.error(str(error))

    earlier = journal.outcomes if journal else []
    outcomes = {outcome.deal: outcome for outcome in earlier if outcome.deal < options.deals}
    due = [deal for deal in range(options.deals) if deal not in outcomes]
    played = _play(match, due, options.jobs)
    try:
        for outcome in tqdm(played, total=options.deals, initial=len(outcomes), unit="deal"):
            outcomes[outcome.deal] = outcome
            if journal:
                journal.add(outcome)
    except KeyboardInterrupt:
        parser.exit(130, f"Stopped after {len(outcomes)} deals.\n")
    print(report(match, list(outcomes.values())))


def _play(match: Match, deals: Sequence[int], jobs: int) -> Iterator[Outcome]:
    """Play the numbered deals in `jobs` processes, and yield the outcomes as they finish."""
    if jobs == 1:
        yield from map(partial(play_deal, match), deals)
        return
    # The workers ignore Ctrl-C. The parent handles it, and terminates them.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(play_deal, match), deals)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="python -m game.bots.arena", description=__doc__)
    add = parser.add_argument
    add("first", choices=PLAYERS, help="the player whose wins and margin are reported")
    add("second", choices=PLAYERS, help="its opponent")
    add("--deals", type=int, default=400, help="an even number (default: 400)")
    add("--rules", default="punjabi", help="such as classic,limit:2 (default: punjabi)")
    add("--seats", type=int, choices=(2, 4), default=2, help="(default: 2)")
    add("--seed", type=int, default=0, help="picks the shuffles (default: 0)")
    add("--baazis", action="store_true", help="play a whole baazi in place of each deal")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: every core)")
    add("--journal", type=Path, help="a file that keeps each deal; give it again to resume")
    return parser
