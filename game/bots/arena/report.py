"""Summarising a match's results as text."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import ceil, nan, sqrt
from statistics import fmean, stdev

from game.bots.arena.match import Match, Outcome


def report(match: Match, outcomes: Sequence[Outcome]) -> str:
    """Return the first player's win rate and margin, and each player's sukkis and CPU time."""
    share, share_error = _estimate(outcomes, lambda outcome: outcome.win)
    margin, margin_error = _estimate(outcomes, lambda outcome: outcome.margin)
    lines = [
        f"{' v '.join(match.players)}, {len(outcomes)} deals",
        f"deals won: {share:.1%} (standard error {share_error:.1%})",
        f"margin: {margin:+.1f} points a deal (standard error {margin_error:.1f})",
    ]
    for player, name in enumerate(match.players):
        times = sorted(1000 * time for outcome in outcomes for time in outcome.thinking[player])
        sukkis = sum(outcome.sukki == player for outcome in outcomes)
        lines.append(
            f"{name}: sukki in {sukkis}; CPU ms a move: mean {fmean(times):.1f}, "
            f"p95 {times[ceil(0.95 * len(times)) - 1]:.1f}, most {times[-1]:.1f}"
        )
    return "\n".join(lines)


def _estimate(
    outcomes: Sequence[Outcome], measure: Callable[[Outcome], float]
) -> tuple[float, float]:
    """Return a measure's mean and standard error. A shuffle's two deals count as one sample."""
    by_shuffle = defaultdict(list)
    for outcome in outcomes:
        by_shuffle[outcome.shuffle].append(measure(outcome))
    samples = [fmean(pair) for pair in by_shuffle.values()]
    return fmean(samples), stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else nan
