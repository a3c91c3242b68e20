"""The thresholds by which the coach tells a real difference from the error of its search."""

from math import ceil

from game.engine.rules import Rules

AS_GOOD = 0.5  # points; of moves this close, the one that is easiest to explain is advised
CLEAR_SHARE = 0.05  # of the pack's points; a smaller loss is within the error of the ratings
LIKELY = 0.3  # the chance of a seep at which it is no longer bad luck, and is warned of
MAX_COST = 600  # points; a position from the lab may start with any score
MOST_MOVES = 200  # that are looked at closely; a crowded floor in the lab can have ten thousand


def clear_loss(rules: Rules) -> int:
    """Return the points that a move must lose to be a mistake: 5, or 2 in the 30-point game."""
    return ceil(CLEAR_SHARE * rules.scoring.total_points)
