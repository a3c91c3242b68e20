"""Deciding whether to warn a player before their move."""

from collections.abc import Callable
from dataclasses import dataclass

from game.coach.advice import Ratings, judge_move, shortlist, throws_points_away
from game.coach.effects import Effects, SeepRisk
from game.coach.scale import clear_loss
from game.coach.seeps import has_safe_move
from game.coach.sukki import sukki_in_sight
from game.engine.cards import Card
from game.engine.moves import Move, Throw
from game.engine.view import View

BIG_SPADE = 9  # points


@dataclass(frozen=True, slots=True)
class ThrowsPoints:
    """The move throws a card worth many points, which an unseen card could take."""

    card: Card
    points: int


@dataclass(frozen=True, slots=True)
class EndsInSukki:
    """After the move, the other side can force a sukki."""

    needed: int  # points, from here


Danger = SeepRisk | ThrowsPoints | EndsInSukki


def danger_in(
    view: View,
    move: Move,
    rate: Callable[[], Ratings],
    *,
    as_taught: bool = False,
    in_full: bool = True,
) -> Danger | None:
    """Return a danger in the move that a better move avoids, or None.

    `rate` is slow, so it is called only if the move looks dangerous. Ratings that are not `in_full`
    would miss some seeps, so a needless one is then warned of unless they find the move better than
    every safe move by a whole seep.
    """
    dangers = plain_dangers(view, move)
    if not view.things and not has_safe_move(view):  # whatever is thrown lies alone
        dangers = [danger for danger in dangers if not isinstance(danger, SeepRisk)]
    if not dangers and not sukki_in_sight(view):
        return None
    ratings = rate()
    judgement = judge_move(view, ratings, move, as_taught=as_taught)
    if judgement.sukki:
        return EndsInSukki(view.needed)
    if not in_full and (seep := _seep_among(dangers)):
        worth = view.rules.scoring.seep_points(seep.value)
        safe = (each for each in shortlist(ratings) if not _seep_among(plain_dangers(view, each)))
        if any(ratings[move] - ratings[each] < worth for each in safe):
            return seep
    if judgement.cost < clear_loss(view.rules):
        return None
    unavoidable = {type(danger) for danger in plain_dangers(view, judgement.better)}
    return next((danger for danger in dangers if type(danger) not in unavoidable), None)


def plain_dangers(view: View, move: Move) -> list[SeepRisk | ThrowsPoints]:
    """Return the dangers in a move that can be seen without a search, the worst first."""
    effects = Effects(view, move)
    risk, dangers = effects.seep_risk, list[SeepRisk | ThrowsPoints]()
    is_costly = risk and view.rules.scoring.seep_points(risk.value) >= clear_loss(view.rules)
    if risk and is_costly and effects.seep_is_likely:
        dangers.append(risk)
    if (
        isinstance(move, Throw)
        and effects.thrown_points >= BIG_SPADE
        and throws_points_away(effects)
    ):
        dangers.append(ThrowsPoints(move.card, effects.thrown_points))
    return dangers


def _seep_among(dangers: list[SeepRisk | ThrowsPoints]) -> SeepRisk | None:
    return next((danger for danger in dangers if isinstance(danger, SeepRisk)), None)
