"""How a stake is won in a line, in the terms that players use."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.coach.stakes import Stake, Variation, Win
from game.engine import legal_moves
from game.engine.captures import can_clear
from game.engine.cards import Card, Cards, without
from game.engine.events import Captured, Housed, Thrown
from game.engine.moves import Bid, Break, Move, Take
from game.engine.position import House, Things, cards_in, side_of
from game.engine.turn import Played, apply


class How(Enum):
    """In three groups, which the properties rest on. The more telling come first."""

    # What the move itself does
    SEEP_NOW = auto()
    ESCAPES_NOW = auto()
    HOUSE_NOW = auto()
    TAKEN_NOW = auto()
    CAN_WAIT = auto()
    SWEEPERS_GONE = auto()
    FEWER_SWEEPERS = auto()
    FEEDS = auto()
    LEFT_FOR_PARTNER = auto()
    # What the next player can do, given a card of `value`
    OPEN_TO_SEEP = auto()
    HOUSE_OPEN = auto()
    OPEN_TO_TAKE = auto()
    OPEN_TO_SCORING_CARD = auto()
    # What the lines go on to
    SUKKI = auto()
    FORCED_SEEP = auto()
    NO_SAFE_MOVE = auto()
    KEPT_FOR_SEEP = auto()
    SEEP_WITH = auto()
    SEEP_LATER = auto()
    LAST_TAKE = auto()
    FED = auto()
    LAST_OF_VALUE = auto()
    LAST_CARD_SPENT = auto()
    BROKEN = auto()
    STOLEN = auto()
    PAKKA = auto()
    FILLED = auto()
    FORCED = auto()
    GIFT = auto()
    KEPT = auto()
    HOUSE_LATER = auto()
    THROWN_LATER = auto()
    LEFT_LYING = auto()
    TAKES_WITH = auto()
    GETS = auto()

    @property
    def is_next(self) -> bool:
        return How.OPEN_TO_SEEP.value <= self.value < How.SUKKI.value

    @property
    def is_forecast(self) -> bool:
        return self.value >= How.SUKKI.value

    @property
    def is_of_a_house(self) -> bool:
        return How.FED.value <= self.value <= How.FILLED.value or self is How.HOUSE_LATER

    @property
    def is_vague(self) -> bool:
        return self in (How.SEEP_LATER, How.GETS)


@dataclass(frozen=True, slots=True)
class Outcome:
    how: How
    ours: bool  # it favours the side that is choosing
    cards: Cards = ()  # that are at stake
    things: Things = ()  # others that the sentence names. A house is only its value
    value: int = 0  # of a house, or of the card that does it
    points: int = 0
    by_partner: bool = False


def outcomes_in(line: Variation, stake: Stake, instead: Move) -> Iterator[Outcome]:
    """Every true way of saying how the stake is won in this line, whose move is not `instead`."""
    if (at := stake.step_in(line)) is None:
        return
    steps, seat = line.steps[: at + 1], line.start.turn
    won, last = Outcome(How.GETS, stake.side == side_of(seat), stake.cards), steps[-1]
    if stake.wins == (Win(stake.side, "sukki"),):
        yield replace(won, how=How.SUKKI)
        return
    ways = list(_cards_won(steps, won) if stake.cards else _seep_made(steps, won))
    yield from ways
    if not won.ours or not at or last.leftovers:
        return
    assert isinstance(last.move, Take)
    if last.seat != seat:
        yield from (replace(each, by_partner=True) for each in ways)
    elif not isinstance(instead, Bid) and last.move.card == instead.card:
        kept = replace(won, cards=without(won.cards, [instead.card]), things=(instead.card,))
        if kept.cards or not won.cards:
            yield replace(kept, how=How.KEPT if won.cards else How.KEPT_FOR_SEEP)


def _seep_made(steps: tuple[Played, ...], won: Outcome) -> Iterator[Outcome]:
    *earlier, seep = steps
    assert isinstance(seep.move, Take)
    value = seep.move.card.value
    if not earlier:
        yield replace(won, how=How.SEEP_NOW, points=seep.bonus)
        return
    if len(earlier) == 1 and not won.ours:
        yield replace(won, how=How.OPEN_TO_SEEP, things=bare(seep.before.things), value=value)
    elif len(earlier) > 1 and (forced := _forced_take(earlier[-1])):
        yield replace(won, how=How.FORCED_SEEP, things=forced)
    elif len(earlier) > 1 and _every_move_gives_a_seep(earlier[-1]):
        yield replace(won, how=How.NO_SAFE_MOVE, value=value)
    yield replace(won, how=How.SEEP_WITH, value=value)
    yield replace(won, how=How.SEEP_LATER)


def _cards_won(steps: tuple[Played, ...], won: Outcome) -> Iterator[Outcome]:
    first, last, cards = steps[0], steps[-1], set(won.cards)
    take = last.events[0]
    if not (isinstance(take, Captured) and cards <= {take.card, *cards_in(take.things)}):
        loose = (share for share in last.leftovers if share.house is None)
        if last.position.last is not None and any(cards <= set(each.cards) for each in loose):
            yield replace(won, how=How.LAST_TAKE)
    elif last is first:
        house = _house_with(take.things, cards - {take.card})
        points = first.before.rules.points(cards)
        yield replace(won, how=How.TAKEN_NOW, points=points)
        if house:
            yield replace(won, how=How.HOUSE_NOW, value=house.value, points=points)
        return
    elif len(steps) == 2 and not won.ours:
        yield from _open_to(take, won)
    else:
        yield from _taken_later(steps, take, won)
    yield from _by_a_house(steps, won)
    yield won


def _open_to(take: Captured, won: Outcome) -> Iterator[Outcome]:
    lying = tuple(card for card in won.cards if card != take.card)
    if not lying:
        yield replace(won, how=How.OPEN_TO_SCORING_CARD, things=bare(take.things))
        return
    house = _house_with(take.things, set(lying))
    how = How.HOUSE_OPEN if house and house.value == take.card.value else How.OPEN_TO_TAKE
    things = bare(take.things) if how is How.OPEN_TO_TAKE else ()
    yield replace(won, how=how, cards=lying, things=things, value=take.card.value)


def _taken_later(steps: tuple[Played, ...], take: Captured, won: Outcome) -> Iterator[Outcome]:
    first, *between, last = steps
    losers = [step for step in between if side_of(step.seat) != side_of(last.seat)]
    if won.ours and losers and losers[0] is between[-1] and (forced := _forced_take(losers[0])):
        yield replace(won, how=How.FORCED, things=forced)
    rules = first.before.rules
    given = tuple(card for step in losers for card in _taken_by(step) if rules.card_points(card))
    if won.ours and given and 2 * rules.points(given) <= rules.points(won.cards):
        yield replace(won, how=How.GIFT, things=given)
    thrown = {event.card for step in losers for event in step.events if isinstance(event, Thrown)}
    if set(won.cards) <= thrown:
        yield replace(won, how=How.THROWN_LATER)
    if set(won.cards) <= set(first.position.floor):
        yield replace(won, how=How.LEFT_LYING)
    imagined = last.seat == first.seat and take.card not in first.before.hand
    if won.cards == (take.card,) and not imagined:
        yield replace(won, how=How.TAKES_WITH, things=bare(take.things))


def _by_a_house(steps: tuple[Played, ...], won: Outcome) -> Iterator[Outcome]:
    """For cards that are in a house once the first move is made, or that go into one later."""
    first, last = steps[0], steps[-1]
    played = {last.move.card} if isinstance(last.move, Take) else set()
    cards, made = set(won.cards) - played, first.events[0]
    house = _house_with(first.position.houses, cards)
    ending = _house_with(last.before.houses, cards)
    if not house:
        housed = cards & set(cards_in(first.position.houses))
        if ending and first.position.house(ending.value) and not housed:
            yield replace(won, how=How.FILLED, cards=tuple(sorted(cards)), value=ending.value)
        return
    won = replace(won, cards=tuple(sorted(cards)), value=house.value)
    mine, had = (
        sum(card.value == house.value for card in position.hands[first.seat])
        for position in (first.position, first.before)
    )
    elsewhere = sum((*first.position.hands, *first.position.later), ())
    if ending and ending.value == house.value:
        yield replace(won, how=How.HOUSE_LATER)
    if not won.ours:
        breakers = (step for step in steps[1:] if side_of(step.seat) != side_of(first.seat))
        if any(
            isinstance(step.move, Break) and step.move.value == house.value for step in breakers
        ):
            yield replace(won, how=How.BROKEN)
        if had and not mine:
            yield replace(won, how=How.LAST_CARD_SPENT)
        return
    known = not first.before.bid and mine <= had  # no card has been dealt or turned up meanwhile
    if known and mine and mine == sum(card.value == house.value for card in elsewhere):
        yield replace(won, how=How.LAST_OF_VALUE)
    if isinstance(made, Housed) and made.house == house:
        if first.before.partner_owns(house) and cards & {made.move.card, *made.move.loose}:
            yield replace(won, how=How.FED)
        if isinstance(made.move, Break):
            yield replace(won, how=How.STOLEN)
        if house.cemented and not any(each.cemented for each in made.used):
            yield replace(won, how=How.PAKKA)


def bare(things: Things) -> Things:
    """So that a house is the same thing in every line, whatever has gone into it."""
    return tuple(House(each.value, (), ()) if isinstance(each, House) else each for each in things)


def _house_with(things: Things, cards: set[Card]) -> House | None:
    houses = (each for each in things if isinstance(each, House))
    return next((each for each in houses if cards and cards <= set(each.cards)), None)


def _taken_by(step: Played) -> Cards:
    take = step.events[0]
    return cards_in((take.card, *take.things)) if isinstance(take, Captured) else ()


def _forced_take(step: Played) -> Things:
    """What the move took, if its player had cards to choose from and could only take that."""
    take = step.events[0]
    if not isinstance(take, Captured) or len(step.before.hand) < 2:
        return ()
    every = (apply(step.before, move).events[0] for move in legal_moves(step.before))
    forced = all(isinstance(each, Captured) and each.things == take.things for each in every)
    return bare(take.things) if forced else ()


def _every_move_gives_a_seep(step: Played) -> bool:
    every = (apply(step.before, move).position for move in legal_moves(step.before))
    return all(map(can_clear, every))
