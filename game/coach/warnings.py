"""Whether to speak up before a move."""

from collections.abc import Callable
from dataclasses import dataclass

from game.coach.advice import Ratings, clear_loss, judge_move, shortlist
from game.coach.facts import LeavesSeep, Throws, effects_of
from game.coach.seeps import LIKELY, has_safe_move
from game.coach.sukki import sukki_in_sight
from game.engine.moves import Move
from game.engine.position import House
from game.engine.view import View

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

    Ratings that are not `in_full` would miss some seeps. A needless one is then told unless they
    find the move better than any safe one by a whole seep.
    """
    dangers = _plain_dangers(view, move)
    if not view.things and not has_safe_move(view):  # whatever is thrown lies alone
        dangers = [danger for danger in dangers if not isinstance(danger, LeavesSeep)]
    if not dangers and not sukki_in_sight(view):
        return None
    ratings = rate()
    judgement = judge_move(view, ratings, move, as_taught=as_taught)
    if judgement.sukki:
        return EndsInSukki(view.needed)
    if not in_full and (seep := _seep_among(dangers)):
        worth = view.rules.scoring.seep_points(seep.value)
        safe = (each for each in shortlist(ratings) if not _seep_among(_plain_dangers(view, each)))
        if any(ratings[move] - ratings[each] < worth for each in safe):
            return seep
    if judgement.cost < clear_loss(view.rules):
        return None
    unavoidable = {type(danger) for danger in _plain_dangers(view, judgement.better)}
    return next((danger for danger in dangers if type(danger) not in unavoidable), None)


def _seep_among(dangers: list[LeavesSeep | Throws]) -> LeavesSeep | None:
    return next((danger for danger in dangers if isinstance(danger, LeavesSeep)), None)


def _kept_by_others(view: View, seep: LeavesSeep) -> bool:
    """H7: whether a house stands, and its unseen cards are all with owners who play later."""
    if (view.rules.keep, view.rules.cement) != ("yes", "hold"):
        return False
    not_next = set(range(view.seats)) - {view.seat, (view.seat + 1) % view.seats}
    house = next((each for each in view.houses if each.value == seep.value), None)
    standing = any(isinstance(each, House) and each.value == seep.value for each in seep.things)
    return standing and house is not None and len(not_next & set(house.owners)) >= seep.unseen


def _plain_dangers(view: View, move: Move) -> list[LeavesSeep | Throws]:
    # Whoever built a house held its value, whatever the odds say.
    shown = [
        house.value for house in view.houses if house.owners[0] == (view.seat + 1) % view.seats
    ]

    def is_likely(seep: LeavesSeep) -> bool:
        return seep.value in shown or (seep.chance >= LIKELY and not _kept_by_others(view, seep))

    return [
        fact
        for fact in reversed(effects_of(view, move))
        if (
            isinstance(fact, LeavesSeep)
            and is_likely(fact)
            and view.rules.scoring.seep_points(fact.value) >= clear_loss(view.rules)
        )
        or (isinstance(fact, Throws) and fact.points_at_risk >= BIG_SPADE)
    ]
