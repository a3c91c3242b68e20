"""Whether to speak up before a move."""

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.choices import moves_in
from game.coach.advice import COSTLY, Ratings, judge_move
from game.coach.facts import LeavesSeep, Throws, effects_of
from game.coach.sukki import sukki_in_sight
from game.engine.moves import Move
from game.engine.view import View

LIKELY = 0.3
BIG_SPADE = 9  # points


@dataclass(frozen=True, slots=True)
class EndsInSukki:
    needed: int  # points, from here


Danger = LeavesSeep | Throws | EndsInSukki


def danger_in(
    view: View,
    move: Move,
    rate: Callable[[], Ratings],
    *,
    as_taught: bool = False,
    in_full: bool = True,
) -> Danger | None:
    """A danger that a better move avoids. `rate` is slow, so it is called only on suspicion.

    Ratings that are not `in_full` would miss some seeps, so a needless one is then always told.
    """
    dangers = _plain_dangers(view, move)
    seep = None if in_full else _needless_seep(view, dangers)
    if not sukki_in_sight(view) and (seep or not dangers):
        return seep
    judgement = judge_move(view, rate(), move, as_taught=as_taught)
    if judgement.sukki:
        return EndsInSukki(view.needed)
    if seep:
        return seep
    if judgement.cost < COSTLY:
        return None
    unavoidable = {type(danger) for danger in _plain_dangers(view, judgement.better)}
    return next((danger for danger in dangers if type(danger) not in unavoidable), None)


def _needless_seep(view: View, dangers: list[LeavesSeep | Throws]) -> LeavesSeep | None:
    seep = _seep_among(dangers)
    others = (_plain_dangers(view, move) for move in moves_in(view)) if seep else ()
    return None if all(map(_seep_among, others)) else seep


def _seep_among(dangers: list[LeavesSeep | Throws]) -> LeavesSeep | None:
    return next((danger for danger in dangers if isinstance(danger, LeavesSeep)), None)


def _plain_dangers(view: View, move: Move) -> list[LeavesSeep | Throws]:
    # Whoever built a house held its value, whatever the odds say.
    shown = [
        house.value for house in view.houses if house.owners[0] == (view.seat + 1) % view.seats
    ]
    return [
        fact
        for fact in reversed(effects_of(view, move))
        if (isinstance(fact, LeavesSeep) and (fact.chance >= LIKELY or fact.value in shown))
        or (isinstance(fact, Throws) and fact.points_at_risk >= BIG_SPADE)
    ]
