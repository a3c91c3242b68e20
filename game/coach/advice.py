"""The best move, and what another one costs, given the expert's rating of each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.coach.course import moves_as_taught
from game.coach.facts import (
    CementsWithoutValue,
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
from game.engine.view import View

Ratings = Mapping[Move, float]

AS_GOOD = 0.5  # points; of moves this close, the one that is easiest to explain is advised
COSTLY = 5  # points; a smaller loss is within the error of the ratings
DEAREST = 600  # points; a position from the lab may start with any score


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    facts: tuple[Fact, ...]
    margin: int  # points over the best of the other moves; below zero if one is rated higher
    could_be_safe: bool  # some legal move leaves no seep
    as_taught: bool  # it is the best of the moves that keep to the lessons


@dataclass(frozen=True, slots=True)
class Judgement:
    """A move against the best one, by what its player could know."""

    better: Move
    cost: int
    sukki: bool  # after it a sukki can be forced, and after the better move it cannot


def advise(view: View, ratings: Ratings, *, as_taught: bool = False) -> Advice:
    moves = moves_as_taught(view, ratings) if as_taught else list(ratings)
    top = max(ratings[move] for move in moves)
    facts = {move: effects_of(view, move) for move in moves if ratings[move] > top - COSTLY}
    # A move that most tables refuse is taught only when nothing else comes close.
    usual = [move for move in facts if CementsWithoutValue() not in facts[move]] or list(facts)
    as_good = max(ratings[move] for move in usual) - AS_GOOD
    best = max(
        (move for move in usual if ratings[move] >= as_good),
        key=lambda move: _plain_worth(facts[move], view.rules.scoring.seep),
    )
    others = [rating for move, rating in ratings.items() if move != best]
    margin = int(ratings[best] - max(others, default=ratings[best]))
    could_be_safe = any(not leaves_seep(effects_of(view, move)) for move in ratings)
    return Advice(best, facts_of(view, best), margin, could_be_safe, as_taught)


def rival_to(move: Move, ratings: Ratings, among: Iterable[Move]) -> Move | None:
    """The best that is clearly worse, or else the worst: a close rival shows no difference."""
    worse = sorted(
        (m for m in among if ratings[m] < ratings[move] - AS_GOOD), key=ratings.__getitem__
    )
    clearly = [each for each in worse if ratings[move] - ratings[each] >= COSTLY]
    return next(iter(clearly[-1:] or worse), None)


def judge_move(view: View, ratings: Ratings, move: Move, *, as_taught: bool = False) -> Judgement:
    better = advise(view, ratings, as_taught=as_taught).move
    cost = min(max(0, round(ratings[better] - ratings[move])), DEAREST)
    return Judgement(better, cost, sukki=cost >= COSTLY and falls_into_sukki(view, move, better))


def leaves_seep(facts: tuple[Fact, ...]) -> bool:
    return any(isinstance(fact, LeavesSeep) for fact in facts)


def _plain_worth(facts: tuple[Fact, ...], seep: int) -> float:
    worth = 0.0
    for fact in facts:
        match fact:
            case Wins(points) | Sweeps(points):
                worth += points
            case Throws(_, points):
                worth -= points
            case LeavesSeep(chance=chance):
                worth -= chance * seep
    return worth
