"""The search's state: a deal with every card known, from the mover's point of view.

A state keeps only what can still change the result. In particular it omits the score so far, so
that variations which transpose reach the same state, whoever scored on the way.
"""

from functools import lru_cache, partial
from typing import NamedTuple

from game.bots.packed.floor import Floor
from game.bots.packed.piles import CACHE_SIZE, PACKED, TEN_MARK, Pile, contents, pack
from game.bots.packed.plays import Play
from game.bots.packed.prices import Prices, prices_under
from game.engine.cards import DECK
from game.engine.dealing import fill_hands
from game.engine.points import Scoring
from game.engine.position import Position, cards_in, side_of
from game.engine.rules import HAND_SIZE
from game.engine.scoring import sukki_count

SUKKI = 10_000  # the value of a sukki, which is far more than any difference in score

Hands = tuple[Pile, ...]


class State(NamedTuple):
    """A position in packed form. It is hashable, and keys the search's transposition table."""

    floor: Floor
    hands: Hands  # in order of play, the mover's first
    later: tuple[Hands, ...]  # the hands still to be dealt: for each round of dealing, by seat
    seat: int  # the seat to move
    need: int  # the points that the mover's side needs to avoid sukki, or to prevent a satthi
    their_need: int
    pool: int  # the `Prices.counted` points that nobody has captured yet
    more_cards: int  # the mover's side's lead in captured cards, or 0 if that does not score
    took_last: bool  # whether the mover's side made the latest capture


# The search makes a state at every node, and this is several times quicker than `State(...)`.
_new_state = partial(tuple.__new__, State)


def state_of(position: Position, floor: Floor) -> State:
    """Convert a position to a state. `floor` must be the position's packed floor.

    Before the opening move under `opening:four`, the state already has the cards that are dealt
    after that move.
    """
    rules, seat, side = position.rules, position.turn, side_of(position.turn)
    if position.bid and rules.opening == "four":
        position = fill_hands(position)
    hands = tuple(map(pack, position.hands))
    later = tuple(
        tuple(pack(cards[start : start + HAND_SIZE]) for cards in position.later)
        for start in range(0, max(map(len, position.later)), HAND_SIZE)
    )
    need, their_need = _need(position, side), _need(position, 1 - side)
    in_play = pack(cards_in(position.things)) + sum(hands) + sum(map(sum, later))
    more_cards = len(position.taken[side]) - len(position.taken[1 - side])
    return State(
        floor,
        hands[seat:] + hands[:seat],
        later,
        seat,
        need,
        their_need,
        prices_under(rules.scoring).counted(in_play),
        more_cards if rules.scoring.most_cards else 0,
        side == (1 if position.last is None else position.last),
    )


def _need(position: Position, side: int) -> int:
    """Return the points that a side still needs to avoid sukki, or to prevent a satthi."""
    rules, scoring = position.rules, position.rules.scoring
    if not scoring.has_satthi:
        return scoring.needed(sukki_count(position, side))
    all_in_play = rules.points(position.cards) + scoring.most_cards == scoring.total_points
    return int(all_in_play and not rules.points(position.taken[side]))


def advance(state: State, play: Play, prices: Prices) -> tuple[int, State]:
    """Make a play. Return the points that it scores, and the state for the next seat."""
    _, hands, later, seat, need, their_need, pool, more_cards, last = state
    card, floor, gain, bonus, won = play
    hands = (*hands[1:], hands[0] - card)
    seat = (seat + 1) % len(hands)
    if not hands[0]:
        if later:
            hands, later = later[0][seat:] + later[0][:seat], later[1:]
        else:
            bonus = 0
    if won:
        scoring = prices.scoring
        counted = gain - prices.uncounted_ten if won & TEN_MARK else gain
        gain += bonus
        pool -= counted
        last = True
        if need:
            need = max(0, need - (gain if scoring.sukki_counts_all else counted))
        if scoring.most_cards:
            more_cards += contents(won).size
    after = (floor, hands, later, seat, their_need, need, pool, -more_cards, not last)
    return gain, _new_state(after)


def settle(state: State, prices: Prices) -> int:
    """Score the end of the deal (E1 to E3), for the side that would move next.

    Return what that side gains from the leftovers, the larger pile and any satthi, minus what the
    other side gains. Return `SUKKI` if the other side is sukki, and `-SUKKI` if this one is.
    """
    floor, _, _, seat, need, their_need, _, more_cards, last = state
    scoring = prices.scoring
    ours, theirs = (floor.loose, 0) if last else (0, floor.loose)
    for house in floor.houses:
        shares = _halves(house.pile, scoring) if len(house.owners) > 1 else (house.pile, 0)
        first_is_ours = side_of(house.owners[0]) == side_of(seat)
        ours += shares[not first_is_ours]
        theirs += shares[first_is_ours]
    gain, their_gain = prices.points(ours), prices.points(theirs)
    if scoring.most_cards:
        more_cards += contents(ours).size - contents(theirs).size
        for_cards = scoring.most_cards // 2 * (1 + (more_cards > 0) - (more_cards < 0))
        gain += for_cards
        their_gain += scoring.most_cards - for_cards
    if scoring.has_satthi:
        gain += scoring.satthi * ((their_need > their_gain) - (need > gain))
    elif need or their_need:
        need = max(0, need - (gain if scoring.sukki_counts_all else prices.counted(ours)))
        their_need -= their_gain if scoring.sukki_counts_all else prices.counted(theirs)
        if need != max(0, their_need):
            return SUKKI if need < their_need else -SUKKI
    return gain - their_gain


def difference(gained: int, to_come: int) -> int:
    """Return the final score difference, from the difference so far and a search's value.

    A sukki gives exactly `SUKKI` or `-SUKKI`, whatever was scored on the way.
    """
    if abs(to_come) > SUKKI // 2:
        return SUKKI if to_come > 0 else -SUKKI
    return gained + to_come


@lru_cache(CACHE_SIZE)
def _halves(house: Pile, scoring: Scoring) -> tuple[Pile, Pile]:
    """Deal a shared house's cards alternately to its two owners, highest points first (E1)."""
    cards = []
    for card in sorted(DECK, key=lambda card: scoring.cards.get(card, ("", 0))[1], reverse=True):
        packed = PACKED[card]
        if (card.value, packed) in contents(house).cards:
            cards.append(packed)
            house -= packed
    return sum(cards[::2]), sum(cards[1::2])
