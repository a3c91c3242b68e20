"""Choosing the move to advise from the expert's ratings, and what another move costs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from heapq import nlargest

from game.coach.effects import Effects
from game.coach.scale import AS_GOOD, MAX_COST, MOST_MOVES, clear_loss
from game.coach.sukki import falls_into_sukki
from game.engine.houses import cements_without_value
from game.engine.moves import Move, Throw
from game.engine.view import View

Ratings = Mapping[Move, float]


@dataclass(frozen=True, slots=True)
class Judgement:
    """How a move compares with the best one, by what its player could know."""

    better: Move
    cost: int
    sukki: bool  # after it a sukki can be forced, and after the better move it cannot


def best_move(view: View, ratings: Ratings, *, as_taught: bool = False) -> Move:
    """Return the move to advise. It follows the lessons, unless another move is clearly better.

    With `as_taught`, as in a guided deal, it always follows them.
    """
    clearly_worse = max(ratings.values()) - clear_loss(view.rules)
    close = [move for move in shortlist(ratings) if as_taught or ratings[move] > clearly_worse]
    usual = moves_as_taught(view, close)
    as_good = max(ratings[move] for move in usual) - AS_GOOD
    return max(
        (move for move in usual if ratings[move] >= as_good),
        key=lambda move: Effects(view, move).first_impression,
    )


def judge_move(view: View, ratings: Ratings, move: Move, *, as_taught: bool = False) -> Judgement:
    """Compare a move with the one that the coach would advise."""
    better = best_move(view, ratings, as_taught=as_taught)
    cost = min(max(0, round(ratings[better] - ratings[move])), MAX_COST)
    sukki = cost >= clear_loss(view.rules) and falls_into_sukki(view, move, better)
    return Judgement(better, cost, sukki)


def shortlist(ratings: Ratings) -> Ratings:
    """Return the best rated moves, up to `MOST_MOVES`, in their original order."""
    best = set(nlargest(MOST_MOVES, ratings, key=ratings.__getitem__))
    return {move: rating for move, rating in ratings.items() if move in best}


def moves_as_taught(view: View, moves: Iterable[Move]) -> list[Move]:
    """Return the moves that keep to the first course. A rule that none can keep is passed over."""
    kept = [Effects(view, move) for move in moves]
    # All but the first are taught for a game in which a seep is worth half the pack.
    for rule in FIRST_COURSE if view.rules.scoring.seep_outweighs_cards else FIRST_COURSE[:1]:
        kept = list(filter(rule, kept)) or kept
    return [each.move for each in kept]


def throws_points_away(move: Effects) -> bool:
    """Return whether the move throws a scoring card that an unseen card could take."""
    if not isinstance(move.move, Throw) or move.after.over:
        return False
    return bool(move.thrown_points and move.takers_of(move.move.card))


# What the first course teaches, the most binding first.
FIRST_COURSE: tuple[Callable[[Effects], bool], ...] = (
    lambda move: not cements_without_value(move.step.before, move.move),
    lambda move: move.step.bonus > 0,
    lambda move: move.seep_risk is None,
    lambda move: not throws_points_away(move),
)
