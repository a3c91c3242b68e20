"""Choosing the one reason to give for a move: the habit that best sets it apart from the others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import fmean

from game.bots.choices import moves_in
from game.coach.effects import Effects
from game.coach.habits import Habit, Why, faults_of, habits_of
from game.coach.scale import AS_GOOD, MOST_MOVES, clear_loss
from game.engine.houses import cements_without_value
from game.engine.moves import Bid, Move, Take, Throw
from game.engine.view import View

RIVALS = 3  # how many of the worse moves a habit is tried against
NAME_THE_RISK = (Why.FEWEST_OUT, Why.MORE_OUT)  # these need no caution about a seep
# These choose between sound moves, and are too slight to say why a learner's move was a mistake.
SLIGHT = (
    Why.THROWS_PAIR,
    Why.THROWS_LOW,
    Why.THROWS_ACE,
    Why.BUILDS_INSTEAD,
    Why.ADDS_SPARE,
    Why.BREAKS,
)
CLOSE_SHARE = 0.2  # of a clear loss; moves that are nearer than this are called close


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good, and what an honest coach would add."""

    habit: Habit
    rival: Move | None = None  # the worse move that "Show me" sets beside it
    is_close: bool = False  # whether another move is about as good
    risked_value: int = 0  # the value of the cards that are likely to make a seep after it
    risk_is_forced: bool = False  # whether every move risks a seep
    is_unusual: bool = False  # whether most families' rules forbid it


def reason_for(view: View, move: Move, ratings: Mapping[Move, float]) -> Reason:
    """Return the reason for advising a move. It does not mention any other move."""
    chosen, others = _effects(view, move, list(ratings))
    if len(others) >= MOST_MOVES:
        return _on_a_freak_floor(chosen, None)
    clear, rating = clear_loss(view.rules), ratings[move]
    worse = [each for each in others if ratings[each.move] < rating - AS_GOOD]
    rivals = nlargest(RIVALS, worse, key=lambda each: each.first_impression)
    habit = _most_telling(chosen, others, rivals)
    gaps = (rating - ratings[each.move] for each in others if not _look_alike(chosen, each))
    is_close = min(gaps, default=clear) < CLOSE_SHARE * clear
    # A learner who prefers another move needs to hear what is wrong with it.
    if rivals and rivals[0].first_impression > chosen.first_impression + AS_GOOD:
        tempting = rivals[0]
        if telling := _against(chosen, tempting, list(habits_of(chosen, others))):
            habit = telling
        elif rating - ratings[tempting.move] >= clear:
            habit = None
        else:
            is_close = True
    return _reason(habit, chosen, others, rivals[0].move if rivals else None, is_close)


def reason_against(view: View, better: Move, played: Move) -> Reason:
    """Return why a move is better than the one that the learner made or asked about."""
    chosen, others = _effects(view, better, moves_in(view))
    if len(others) >= MOST_MOVES:
        return _on_a_freak_floor(chosen, played)
    worse = Effects(view, played)
    habits = [*habits_of(chosen, others), *(() if view.bid == "?" else faults_of(worse, chosen))]
    # A habit that the learner's move follows too cannot be what was wrong with it.
    followed = {each.why for each in habits_of(worse, others)} if worse.house else set()
    habits = [each for each in habits if each.why not in (*SLIGHT, *followed)]
    return _reason(_against(chosen, worse, habits), chosen, others, played, is_close=False)


def reason_over(view: View, move: Move, rival: Move) -> Reason:
    """Return why a move that the learner found is better than the next best."""
    chosen, others = _effects(view, move, moves_in(view))
    if len(others) >= MOST_MOVES:
        return _on_a_freak_floor(chosen, rival)
    habit = _against(chosen, Effects(view, rival), list(habits_of(chosen, others)))
    return _reason(habit, chosen, others, rival, is_close=False)


def _on_a_freak_floor(move: Effects, rival: Move | None) -> Reason:
    """Return a reason that needs no look at the other moves, of which there are too many."""
    return Reason(Habit(Why.SEEP if move.step.bonus else Why.LOOKS_AHEAD, _nothing), rival)


def _effects(view: View, move: Move, legal: Sequence[Move]) -> tuple[Effects, list[Effects]]:
    """Return the effects of a move and of each other legal move."""
    return Effects(view, move), [Effects(view, each) for each in legal if each != move]


def _look_alike(one: Effects, other: Effects) -> bool:
    """Return whether two moves differ only in a suit that does not change the score."""
    if isinstance(one.move, Bid) or isinstance(other.move, Bid):
        return False
    cards = one.move.card, other.move.card
    return type(one.move) is type(other.move) and (
        len({(card.value, one.points(card)) for card in cards}) == 1 and cards[0] != cards[1]
    )


def _most_telling(
    move: Effects, others: Sequence[Effects], rivals: Sequence[Effects]
) -> Habit | None:
    """Return the habit that the move follows and its rivals most often break."""

    def weight(habit: Habit) -> float:
        gains = [max(0, habit.measure(move) - habit.measure(each)) for each in rivals]
        return habit.appeal + (fmean(gains) if gains else 0)

    return max(habits_of(move, others), key=weight, default=None)


def _against(move: Effects, rival: Effects, habits: Sequence[Habit]) -> Habit | None:
    """Return the habit that the rival breaks most, or None if it breaks none."""
    if isinstance(move.move, Bid):
        return habits[0]
    gains = [(habit.measure(move) - habit.measure(rival), habit) for habit in habits]
    telling = [(gain + habit.appeal, habit) for gain, habit in gains if gain >= AS_GOOD]
    return max(telling, key=lambda pair: pair[0])[1] if telling else None


def _reason(
    habit: Habit | None,
    move: Effects,
    others: Sequence[Effects],
    rival: Move | None,
    is_close: bool,
) -> Reason:
    view, risk = move.view, move.seep_risk
    if not others:
        habit, risk = (habit if move.step.bonus else Habit(_why_forced(move), _nothing)), None
    habit = habit or Habit(Why.LOOKS_AHEAD, _nothing)
    matters = move.seep_is_likely and move.seep_cost >= clear_loss(view.rules)
    return Reason(
        habit,
        rival,
        is_close and habit.why is not Why.BID_ANY,
        risked_value=risk.value if risk and matters and habit.why not in NAME_THE_RISK else 0,
        risk_is_forced=bool(risk and matters and all(each.seep_risk for each in others)),
        is_unusual=cements_without_value(move.step.before, move.move),
    )


def _why_forced(move: Effects) -> Why:
    """Return why a move is the only legal one."""
    forced = move.view.rules.forced
    match move.move:
        case Bid():
            return Why.ONLY_BID
        case _ if isinstance(move.view.bid, int):
            return Why.MUST_USE_BID
        case Take() if move.hand and forced == "hand":
            return Why.MUST_TAKE
        case Take() if not move.hand:
            return Why.CARD_MUST_TAKE
        case Throw():
            return Why.ONLY_THROW
    return Why.ONLY_MOVE


def _nothing(_move: Effects) -> float:
    return 0
