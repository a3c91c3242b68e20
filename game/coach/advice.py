"""The best move, and what another one costs, given the expert's rating of each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import nlargest
from math import ceil

from game.coach.course import moves_as_taught
from game.coach.facts import (
    Fact,
    LeavesSeep,
    Sweeps,
    Throws,
    Wins,
    effects_of,
    facts_of,
)
from game.coach.sukki import falls_into_sukki
from game.engine.moves import Move
from game.engine.points import Scoring
from game.engine.rules import Rules
from game.engine.view import View

Ratings = Mapping[Move, float]

AS_GOOD = 0.5  # points; of moves this close, the one that is easiest to explain is advised
CLEAR_SHARE = 0.05  # of the pack's points; a smaller loss is within the error of the ratings
MAX_COST = 600  # points; a position from the lab may start with any score
MOST_MOVES = 200  # looked at closely; a crowded floor in the lab can have ten thousand


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    facts: tuple[Fact, ...]
    rival: Move | None  # the move that it is explained against, if any is worse
    against_the_lessons: bool  # it is clearly better than any move that keeps to them
    for_the_lessons: bool  # one that does not keep to them is clearly better


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move against the best one, by what its player could know."""

    better: Move
    cost: int
    sukki: bool  # after it a sukki can be forced, and after the better move it cannot


def clear_loss(rules: Rules) -> int:
    """Return the points that a move must lose to be a mistake: 5, or 2 in the 30-point game."""
    return ceil(CLEAR_SHARE * rules.scoring.total_points)


def shortlist(ratings: Ratings) -> Ratings:
    """The best rated moves, up to `MOST_MOVES`, in their original order."""
    best = set(nlargest(MOST_MOVES, ratings, key=ratings.__getitem__))
    return {move: rating for move, rating in ratings.items() if move in best}


def advise(view: View, ratings: Ratings, *, as_taught: bool = False) -> Advice:
    best = _best(view, ratings, as_taught)
    taught = moves_as_taught(view, shortlist(ratings))
    exception, clear = best not in taught, clear_loss(view.rules)
    return Advice(
        best,
        facts_of(view, best),
        rival_to(view, best, ratings, taught if exception else ratings),
        against_the_lessons=exception
        and ratings[best] - max(map(ratings.__getitem__, taught)) >= clear,
        for_the_lessons=max(ratings.values()) - ratings[best] >= clear,
    )


def rival_to(view: View, move: Move, ratings: Ratings, among: Iterable[Move]) -> Move | None:
    """The best that is clearly worse, or else the worst: a close rival shows no difference."""
    worse = sorted(
        (m for m in among if ratings[m] < ratings[move] - AS_GOOD), key=ratings.__getitem__
    )
    clearly = [each for each in worse if ratings[move] - ratings[each] >= clear_loss(view.rules)]
    return next(iter(clearly[-1:] or worse), None)


def judge_move(view: View, ratings: Ratings, move: Move, *, as_taught: bool = False) -> Judgement:
    better = _best(view, ratings, as_taught)
    cost = min(max(0, round(ratings[better] - ratings[move])), MAX_COST)
    sukki = cost >= clear_loss(view.rules) and falls_into_sukki(view, move, better)
    return Judgement(better, cost, sukki)


def _best(view: View, ratings: Ratings, as_taught: bool) -> Move:
    """What the lessons teach is passed over only for a move that is clearly better."""
    clearly_worse = max(ratings.values()) - clear_loss(view.rules)
    close = [move for move in shortlist(ratings) if as_taught or ratings[move] > clearly_worse]
    usual = moves_as_taught(view, close)
    as_good = max(ratings[move] for move in usual) - AS_GOOD
    return max(
        (move for move in usual if ratings[move] >= as_good),
        key=lambda move: _plain_worth(effects_of(view, move), view.rules.scoring),
    )


def _plain_worth(facts: tuple[Fact, ...], scoring: Scoring) -> float:
    worth = 0.0
    for fact in facts:
        match fact:
            case Wins(points) | Sweeps(points):
                worth += points
            case Throws(_, points):
                worth -= points
            case LeavesSeep(value=value, chance=chance):
                worth -= chance * scoring.seep_points(value)
    return worth
