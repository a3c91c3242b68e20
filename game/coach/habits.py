"""Recognising the habits of good play that a move follows, each with the facts that show it.

Every function here yields only what is true of the move. `reasons.py` chooses which to tell.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.bots.choices import cards_to_play, hands_are_open
from game.coach.effects import Effects, unseen_of
from game.coach.scale import clear_loss
from game.engine import legal_moves
from game.engine.captures import can_clear, clearing_values
from game.engine.cards import ACE, DECK, KING, Card, Suit
from game.engine.moves import Bid, Break, Build, HouseMove, Take, Throw
from game.engine.position import House, cards_in, side_of
from game.engine.rules import HOUSE_VALUES
from game.engine.scoring import sukki_count
from game.engine.turn import apply, seep_would_score

MOST_REPLIES = 40  # with more, a forced seep is not looked for
LATE = 24  # cards left to play, from which escaping sukki is worth a mention


class Why(Enum):
    """Each kind of reason. `game/wording/reasons.py` has its sentence and its lesson."""

    ONLY_MOVE, MUST_TAKE, MUST_USE_BID, LOOKS_AHEAD = auto(), auto(), auto(), auto()
    ONLY_BID, ONLY_THROW, CARD_MUST_TAKE = auto(), auto(), auto()
    BID_PAIR, BID_HIGH, BID_ANY = auto(), auto(), auto()
    SEEP, FORCES_SEEP, ESCAPES_SUKKI = auto(), auto(), auto()
    SAFE_TOTAL, SAFE_PAKKA, SAFE_COUNTED, FEWEST_OUT = auto(), auto(), auto(), auto()
    SAFER_THAN_TAKING, WORTHLESS, BREAKS_FOR_POINTS = auto(), auto(), auto()
    BANKS_PAIR, LAST_INTO_HOUSE = auto(), auto()
    MOST_POINTS, SCORING_CARD, POINTS_IN_DANGER, POINTS_CAN_WAIT = auto(), auto(), auto(), auto()
    THEIR_HOUSE, HOUSE_IN_DANGER, LAST_TAKE, KEEPS_LAST_TAKE = auto(), auto(), auto(), auto()
    MORE_CARDS, STOPS_SATTHI, KEEPS_SATTHI = auto(), auto(), auto()
    HOUSE_CAN_WAIT, HOUSE_CAN_GROW, HOUSE_FOR_PARTNER = auto(), auto(), auto()
    SAFE_HOUSE, FEEDS, PAKKA, SHARES, BREAKS = auto(), auto(), auto(), auto(), auto()
    BUILDS_LONGEST, BUILDS_POINTS, BUILDS_INSTEAD, ADDS_SPARE = auto(), auto(), auto(), auto()
    KEEPS_SPADES, KEEPS_POINTS, CANNOT_BE_TAKEN, THROWS_PAIR = auto(), auto(), auto(), auto()
    THROWS_LEAST, THROWS_LOW, THROWS_ACE, SHIELDS = auto(), auto(), auto(), auto()
    # These are about a worse move that the learner made.
    GIVES_SEEP, SCORES_LESS, THROWS_POINTS, EXPOSES = auto(), auto(), auto(), auto()
    RISKY_HOUSE, POORER_HOUSE, MORE_OUT = auto(), auto(), auto()


Measure = Callable[[Effects], float]


@dataclass(frozen=True, slots=True)
class Habit:
    """One true thing to say of a move, and the respect in which it makes the move good."""

    why: Why
    measure: Measure  # in points; another move that measures less does not follow this habit
    appeal: float = 0  # decides between habits that the other moves follow equally well
    value: int = 0  # of the house or the cards that it speaks of
    points: int = 0
    count: int = 0
    card: Card | None = None


def _scored(move: Effects) -> float:
    return move.step.points + move.step.bonus


def _safety(move: Effects) -> float:
    return -move.seep_cost


def _odds(move: Effects) -> float:
    return -20 * move.seep_risk.chance if move.seep_risk else 0


def _guarded(move: Effects) -> float:
    return -move.loose_cost - move.thrown_points / 2


def _housed(move: Effects) -> float:
    return move.houses_worth - move.loose_cost


def _pile(move: Effects) -> float:
    return len(cards_in(move.taken)) / 2


def habits_of(move: Effects, others: Sequence[Effects]) -> Iterator[Habit]:
    """Yield the habits that a move follows. `others` are all the other legal moves."""
    if isinstance(move.move, Bid):
        yield _bid(move, move.move.value)
        return
    if isinstance(move.move, Take):
        yield from _capture(move, move.move.card, others)
    elif isinstance(move.move, Throw):
        yield from _throw(move, move.move.card, others)
    else:
        yield from _house_move(move, move.move)
    if not move.after.over:
        yield from _floor_left(move, others)
        yield from _houses_left(move, others)


def faults_of(worse: Effects, better: Effects) -> Iterator[Habit]:
    """Yield the ways in which a learner's move breaks a habit that the better move follows."""
    view, risk, house = worse.view, worse.seep_risk, worse.house
    if risk and not better.seep_risk:
        yield Habit(Why.GIVES_SEEP, _safety, 5, risk.value, count=risk.unseen)
    if risk and (less := better.seep_risk) and less.chance < risk.chance:
        yield Habit(Why.MORE_OUT, _odds, 1, risk.value, count=risk.unseen)
    if better.step.points > worse.step.points > 0:
        gap = better.step.points - worse.step.points
        yield Habit(Why.SCORES_LESS, _scored, 1, points=gap)
    if worse.after.over:
        return
    for card in sorted(worse.after.floor, key=worse.points, reverse=True)[:2]:
        takers = worse.takers_of(card) if worse.points(card) else []
        if takers and card not in view.floor and worse.thrown_points > better.thrown_points:
            yield Habit(Why.THROWS_POINTS, _guarded, 3, points=worse.thrown_points, card=card)
        elif takers and card in view.floor and card in better.after.floor:
            new = sorted(set(takers) - set(better.takers_of(card)))
            yield from (Habit(Why.EXPOSES, _guarded, 1, value, card=card) for value in new[:1])
    if house and _points_put_in(worse) and worse.could_be_with_opponents(house):
        yield Habit(Why.RISKY_HOUSE, _housed, 1, house.value)
    extra = _points_put_in(better) - _points_put_in(worse)
    if extra > 0 and house and better.house and better.held(better.house.value):
        yield Habit(Why.POORER_HOUSE, _points_put_in, points=extra)


def _bid(move: Effects, value: int) -> Habit:
    if move.held(value) > 1:
        return Habit(Why.BID_PAIR, _scored, value=value)
    highest = value == max(card.value for card in move.hand)
    return Habit(Why.BID_HIGH if highest else Why.BID_ANY, _scored)


def _capture(move: Effects, card: Card, others: Sequence[Effects]) -> Iterator[Habit]:
    view, points, side = move.view, move.step.points, side_of(move.view.seat)
    scoring = view.rules.scoring
    if move.step.bonus:
        yield Habit(Why.SEEP, _scored, 100, points=move.step.bonus)
    if view.needed and _escapes(move) and cards_to_play(view) <= LATE and not move.after.over:
        yield Habit(Why.ESCAPES_SUKKI, _escapes, 1, points=sukki_count(move.after, side))
    if points and all(points >= each.step.points for each in others):
        yield Habit(Why.MOST_POINTS, _scored, min(2, points / 2), points=points)
    if 2 * move.points(card) > points:
        yield Habit(Why.SCORING_CARD, _scored, 2.5, points=move.points(card), card=card)
    yield from _taken_in_time(move, others)
    if len(view.hand) == 1 and not any(view.later_sizes):
        yield Habit(Why.LAST_TAKE, _pile, 1)
    if scoring.has_satthi and points:
        ours, theirs = (view.tallies[each].total for each in (side, 1 - side))
        if theirs and not ours:
            yield Habit(Why.STOPS_SATTHI, _scored, 4)
        elif ours and not theirs and cards_to_play(view) <= LATE:
            yield Habit(Why.KEEPS_SATTHI, _scored, 4)
    if scoring.most_cards and 2 * max(map(len, view.taken)) <= len(DECK):
        count = len(cards_in(move.taken)) + 1
        yield Habit(Why.MORE_CARDS, _pile, 1, points=scoring.most_cards, count=count)


def _escapes(move: Effects) -> float:
    count = sukki_count(move.after, side_of(move.view.seat))
    return 0 if move.view.rules.scoring.needed(count) else 10


def _taken_in_time(move: Effects, others: Sequence[Effects]) -> Iterator[Habit]:
    """Yield why what a capture takes could not wait, or why a richer capture can."""
    for thing in move.taken:
        out = unseen_of(move.view, thing.value)
        if isinstance(thing, House) and out:
            why = Why.THEIR_HOUSE if move.is_theirs(thing) else Why.HOUSE_IN_DANGER
            yield Habit(why, _housed, 2.5, thing.value, count=out)
        elif isinstance(thing, Card) and out and move.points(thing) > 1:
            yield Habit(Why.POINTS_IN_DANGER, _guarded, 1.5, thing.value, count=out, card=thing)
    richest = max(others, key=_scored, default=move)
    if _scored(richest) > _scored(move) and not move.after.over:
        left = [each for each in richest.taken if each in move.after.floor]
        prize = max(
            (each for each in left if isinstance(each, Card)), key=move.points, default=None
        )
        if prize and move.points(prize) and not move.takers_of(prize):
            yield Habit(
                Why.POINTS_CAN_WAIT, lambda each: 3 * (prize in each.after.floor), card=prize
            )


def _throw(move: Effects, card: Card, others: Sequence[Effects]) -> Iterator[Habit]:
    if move.after.over:
        return
    points, kept = move.points(card), [each for each in move.hand if move.points(each)]
    if kept and not points:
        spades = any(each.suit is Suit.SPADES for each in kept)
        every_spade = move.view.rules.scoring.every_spade_scores
        yield Habit(Why.KEEPS_SPADES if spades and every_spade else Why.KEEPS_POINTS, _guarded, 2)
    elif not points:
        yield Habit(Why.WORTHLESS, _guarded, -0.5)
    if not move.takers_of(card):
        yield Habit(Why.CANNOT_BE_TAKEN, _unreachable, 2.5)
    twin = max(
        (each for each in move.hand if each.value == card.value), key=move.points, default=None
    )
    if twin and move.points(twin) > max(points, 1):
        yield Habit(Why.BANKS_PAIR, _can_take_back, 2, card=twin)
    elif twin:
        yield Habit(Why.THROWS_PAIR, _can_take_back, 1, card.value)
    has_high_cards = any(each.value in HOUSE_VALUES for each in move.hand)
    if (
        card.value not in HOUSE_VALUES
        and has_high_cards
        and points <= (card.value == ACE)
        and len(move.hand) > 2
    ):
        yield Habit(Why.THROWS_ACE if points else Why.THROWS_LOW, _high_cards_kept, 0.5)
    throws = [each.thrown_points for each in others if isinstance(each.move, Throw)]
    if points and throws and points <= min(throws) and points < max(throws):
        yield Habit(Why.THROWS_LEAST, _guarded, 2, points=points)
    prize = max(move.view.floor, key=move.points, default=None)
    if prize and move.points(prize) > 1 and not move.takers_of(prize):
        yield Habit(Why.SHIELDS, _guarded, 1, card=prize)


def _unreachable(move: Effects) -> float:
    thrown = move.move.card if isinstance(move.move, Throw) else None
    return _guarded(move) + (2 if thrown and not move.takers_of(thrown) else 0)


def _can_take_back(move: Effects) -> float:
    paired = isinstance(move.move, Throw) and move.held(move.move.card.value)
    return _guarded(move) + (1.5 if paired else 0)


def _high_cards_kept(move: Effects) -> float:
    return 1.5 * sum(card.value in HOUSE_VALUES for card in move.hand) + _guarded(move) / 2


def _house_move(move: Effects, played: HouseMove) -> Iterator[Habit]:
    house, view = move.house, move.view
    assert house
    value, points, before = house.value, _points_put_in(move), move.step.before.house(house.value)
    held, out = move.held(value), unseen_of(view, value)
    if before and move.step.before.partner_owns(before):
        yield Habit(Why.FEEDS, _housed, 4, value)
    if not move.hand and not any(view.later_sizes) and not move.is_theirs(house):
        yield Habit(Why.LAST_INTO_HOUSE, _housed, 3)
    if not held:
        return
    can_be_broken = not house.cemented and any(card.value > value for card in view.unseen)
    if not out and not can_be_broken:
        yield Habit(Why.SAFE_HOUSE, _housed, 5, value)
    broken = move.step.before.house(played.value) if isinstance(played, Break) else None
    if broken and not move.is_ours(broken) and house.owners == (view.seat,):
        worth = move.points(*house.cards)
        yield Habit(Why.BREAKS_FOR_POINTS if worth > 1 else Why.BREAKS, _housed, 3, value, worth)
    elif before and not move.is_ours(before):
        yield Habit(Why.SHARES, _housed, 3, value)
    elif house.cemented and value < KING and not (before and before.cemented):
        yield Habit(Why.PAKKA, _housed, 2.5)
    if isinstance(played, Build) and held > 1 and held >= out:
        yield Habit(Why.BUILDS_LONGEST, _housed, 3, value, count=held)
    if points:
        yield Habit(Why.BUILDS_POINTS, _housed, 2, value, points)
    if isinstance(played, Build):
        yield Habit(Why.BUILDS_INSTEAD, _housed, 0.5, value)
    elif before and move.is_ours(before) and not points and _is_poor(move, house):
        yield Habit(Why.ADDS_SPARE, _housed, 0.5, value)


def _is_poor(move: Effects, house: House) -> bool:
    return move.points(*house.cards) <= clear_loss(move.view.rules)


def _points_put_in(move: Effects) -> int:
    played = move.move
    return move.points(played.card, *played.loose) if isinstance(played, HouseMove) else 0


def _floor_left(move: Effects, others: Sequence[Effects]) -> Iterator[Habit]:
    """Yield why the floor that a move leaves is safe from a seep, or as safe as it can be."""
    after, risk = move.after, move.seep_risk
    if not after.things or not seep_would_score(after):
        return
    values, total = clearing_values(after), sum(thing.value for thing in after.things)
    takes = sorted((each for each in others if each.taken), key=_scored, reverse=True)
    if risk:
        if others and len(values) == 1 and all(_odds(move) >= _odds(each) for each in others):
            yield Habit(Why.FEWEST_OUT, _odds, 1, risk.value, count=risk.unseen)
    elif takes and takes[0].seep_risk and all(each.seep_risk for each in takes) and not move.taken:
        yield Habit(Why.SAFER_THAN_TAKING, _safety, 4, takes[0].seep_risk.value)
    elif len(values) == 1:
        yield Habit(Why.SAFE_COUNTED, _safety, 2, values[0])
    elif not values and any(each.seep_risk for each in others):  # or else it is no reason
        if total > KING:
            yield Habit(Why.SAFE_TOTAL, _safety, count=total)
        elif any(each.cemented for each in after.houses):
            yield Habit(Why.SAFE_PAKKA, _safety)
    if _forces_a_seep(move):
        yield Habit(Why.FORCES_SEEP, lambda each: 50 * (each is move), 50)


def _forces_a_seep(move: Effects) -> bool:
    """Return whether every reply leaves the mover a seep. It needs the other hand to be known."""
    if move.view.seats > 2 or not hands_are_open(move.view) or not move.hand:
        return False
    replies = legal_moves(move.after)
    positions = (apply(move.after, reply).position for reply in replies)
    return len(replies) <= MOST_REPLIES and all(
        can_clear(each) and seep_would_score(each) for each in positions
    )


def _houses_left(move: Effects, others: Sequence[Effects]) -> Iterator[Habit]:
    """Yield why a house that another move would take is better left standing."""
    view, takeable = move.view, {thing for each in others for thing in each.taken}
    for house in (each for each in move.after.houses if each in takeable):

        def standing(each: Effects, value: int = house.value) -> float:
            return 0 if each.after.house(value) is None else 8

        value, out = house.value, unseen_of(view, house.value)
        if move.step.before.partner_owns(house) and not move.is_theirs(house):
            yield Habit(Why.HOUSE_FOR_PARTNER, standing, 0, value)
        if not move.held(value):
            continue
        if house.cemented and not out and len(move.hand) == 1 and not any(view.later_sizes):
            yield Habit(Why.KEEPS_LAST_TAKE, standing, 2, value)
        elif house.cemented and not out:
            yield Habit(Why.HOUSE_CAN_WAIT, standing, 3, value)
        elif len(move.hand) > 2 and not move.is_theirs(house) and _is_poor(move, house):
            yield Habit(Why.HOUSE_CAN_GROW, standing, -3, value)
