"""Why one move is better than another: what happens after it, and not after the other."""

from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple, TypeVar

from game.bots.choices import hands_are_open
from game.bots.expert import EXACT_NODES
from game.bots.variations import variations_after
from game.coach.facts import EscapesSukki, FeedsPartner, effects_of, unseen_of
from game.coach.outcomes import How, Outcome
from game.coach.points import Case, Point, Sureness
from game.coach.stakes import Variation, Win
from game.engine import deal_result
from game.engine.moves import Move, Take
from game.engine.position import Position, side_of
from game.engine.scoring import tally
from game.engine.view import History, View

F = TypeVar("F")

BESIDE_THE_POINT = 0.3  # a second point that weighs less than this share of the first is not told


class Shown(NamedTuple):
    """A move's line, in one imagined deal."""

    moves: tuple[Move, ...]
    turning_point: int | None = None  # the step at which what is said of it comes true


class Chances(NamedTuple):
    better: float
    worse: float


@dataclass(frozen=True, slots=True)
class Reason:
    gain: Point | None  # after the better move
    loss: Point | None  # after the worse
    start: Position  # made from the view alone, and typical of what is said
    imagined: bool  # counting does not show where its unseen cards lie
    better: Shown
    worse: Shown
    exact_cost: int | None  # if both lines are solved, and neither ends in a sukki
    own_sukki: Chances  # the share of lines that end in it
    their_sukki: Chances

    @property
    def points(self) -> list[Point]:
        """The weightier first. There may be none."""
        return sorted(filter(None, (self.loss, self.gain)), key=lambda point: -point.weight)


def case_for(
    view: View, history: History, better: Move, worse: Move, most_nodes: int = EXACT_NODES
) -> Case:
    search = variations_after(view, history, (better, worse), most_nodes)
    good, bad = ([Variation(each.start, each.steps) for each in found] for found in search.by_move)
    return Case(view, history, good, bad, search)


def compare(
    view: View, history: History, better: Move, worse: Move, most_nodes: int = EXACT_NODES
) -> Reason:
    """It knows only the view, and always gives the same answer."""
    return reason_in(case_for(view, history, better, worse, most_nodes))


def reason_in(good: Case) -> Reason:
    bad, side = good.reversed, side_of(good.view.seat)
    gain, loss = _to_tell(good.points_for(side), bad.points_for(1 - side))
    gain = _plainest(gain, loss, good)
    gain, loss = _tied_to_the_moves(gain, loss, good)

    def typical(pair: tuple[Variation, Variation]) -> tuple[float, bool]:
        each = zip((good, bad), (gain, loss), pair, strict=True)
        told = (point.weight for case, point, line in each if point and case.shows(point, line))
        return sum(told), _lead(pair[0], side) > _lead(pair[1], side)

    better, worse = max(zip(good.lines, bad.lines, strict=True), key=typical)
    return Reason(
        gain,
        loss,
        start=better.start,
        imagined=good.view.bid == "?" or not hands_are_open(good.view),
        better=_shown(better, gain, good.search.guessed_from),
        worse=_shown(worse, loss, good.search.guessed_from),
        exact_cost=_exact_cost(better, worse, side) if good.search.solved else None,
        own_sukki=_chances(good, Win(1 - side, "sukki")),
        their_sukki=_chances(good, Win(side, "sukki")),
    )


def _to_tell(gains: list[Point], losses: list[Point]) -> tuple[Point | None, Point | None]:
    """A sukki outweighs any card, but does not say why: so it never displaces the only card."""
    gain, loss = (
        next((point for point in each if point.outcome.how is not How.SUKKI), None)
        for each in (gains, losses)
    )
    if losses and losses[0] != loss and (gain or not loss):
        return gain, losses[0]
    if gains and gains[0] != gain and (loss or not gain):
        return gains[0], loss
    if gain and loss:
        return _if_worth_telling(gain, loss), _if_worth_telling(loss, gain)
    return gain, loss


def _if_worth_telling(one: Point, other: Point) -> Point | None:
    """Not if it is small beside the other, or only says that the same cards go the other way."""
    mirrors = one.outcome.how is How.GETS and one.outcome.cards == other.outcome.cards
    if one.weight < other.weight and mirrors:
        return None
    return one if one.weight >= BESIDE_THE_POINT * other.weight else None


def _plainest(gain: Point | None, loss: Point | None, good: Case) -> Point | None:
    """The better move's gain, or a plain fact about it that a learner would sooner hear."""
    if gain and gain.outcome.how is How.SEEP_NOW:
        return gain
    return _answer_to(loss, good) or _house_can_wait(gain, good) or _with_the_partner(gain, good)


def _tied_to_the_moves(
    gain: Point | None, loss: Point | None, good: Case
) -> tuple[Point | None, Point | None]:
    """A reason that is all far off gets one link to a move: two would be too long to read."""
    bad = good.reversed
    if (gain and good.names_a_move(gain)) or (loss and bad.names_a_move(loss)):
        return gain, loss
    if loss and (linked := bad.linked(loss)):
        return gain, linked
    return (gain and good.linked(gain)) or gain, loss


def _answer_to(loss: Point | None, good: Case) -> Point | None:
    """How the better move meets a sukki or a seep, where the cards do not make that plain."""
    how = loss and loss.outcome.how
    if how is How.SUKKI and (escape := _only_of(good, EscapesSukki)):
        return Point(Outcome(How.ESCAPES_NOW, ours=True, points=escape.count))
    if how is not How.OPEN_TO_SEEP:
        return None
    assert loss
    assert loss.clue
    if 0 < good.sweepers < loss.clue.unseen:
        return Point(Outcome(How.FEWER_SWEEPERS, ours=True, points=good.sweepers))
    if len(values := good.clearing_values) == 1 and not good.sweepers:
        return Point(Outcome(How.SWEEPERS_GONE, ours=True, value=values[0]))
    return None


def _house_can_wait(gain: Point | None, good: Case) -> Point | None:
    """Taking less now is no reason, unless the rest will keep."""
    other = good.reversed.move
    if not (gain and gain.outcome.how is How.TAKEN_NOW and isinstance(other, Take)):
        return None
    for house in good.after.houses:
        mine = any(card.value == house.value for card in good.after.hands[good.view.seat])
        safe = mine and house.cemented and not unseen_of(good.view, house.value)
        if safe and house.value in other.houses:
            return replace(gain, outcome=replace(gain.outcome, how=How.CAN_WAIT, value=house.value))
    return None


def _with_the_partner(gain: Point | None, good: Case) -> Point | None:
    """What the move does for the partner's house is surer, and plainer, than a forecast."""
    if gain and (gain.sureness is Sureness.FACT or gain.outcome.by_partner or gain.clue):
        return gain
    seat, spoilt = good.view.seat, good.reversed.after
    left = [
        house
        for house in good.after.houses
        if house.owners[0] != seat and side_of(house.owners[0]) == side_of(seat)
        if not spoilt.house(house.value) and not spoilt.over
    ]
    if fed := _only_of(good, FeedsPartner):
        outcome = Outcome(How.FEEDS, ours=True, value=fed.value)
    elif left:
        outcome = Outcome(How.LEFT_FOR_PARTNER, ours=True, value=left[0].value)
    else:
        return gain
    return Point(outcome, clue=good.clue_to(outcome))


def _only_of(case: Case, kind: type[F]) -> F | None:
    """A fact of that kind about the move, if the other move has none."""
    if any(isinstance(fact, kind) for fact in effects_of(case.view, case.reversed.move)):
        return None
    return next((f for f in effects_of(case.view, case.move) if isinstance(f, kind)), None)


def _shown(line: Variation, point: Point | None, searched: int) -> Shown:
    """Beyond the search, no further than is needed: what follows could as well go the other way."""
    turning_point = point.stake.step_in(line) if point and point.stake else None
    steps = line.steps[: max(searched, (turning_point or 0) + 1)]
    return Shown(tuple(step.move for step in steps), turning_point)


def _chances(good: Case, win: Win) -> Chances:
    return Chances(
        *(fmean(win in line.wins for line in each) for each in (good.lines, good.others))
    )


def _exact_cost(better: Variation, worse: Variation, side: int) -> int | None:
    results = (deal_result(line.position) for line in (better, worse))
    plain = all(result and result.sukki is None for result in results)
    return _lead(better, side) - _lead(worse, side) if plain else None


def _lead(line: Variation, side: int) -> int:
    return tally(line.position, side).total - tally(line.position, 1 - side).total
