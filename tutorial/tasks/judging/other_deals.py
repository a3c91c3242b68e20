"""Generate the arrangements of the hidden cards that fit everything the learner has seen."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, permutations, product
from random import Random

from game.engine.cards import Card, Cards, in_order, without
from game.engine.deal import Deal, RefusedMoveError
from game.engine.position import Position
from tutorial.tasks.content.knowledge import Knowledge

FEW_UNSEEN = 6  # with up to this many unseen cards, every arrangement is tried


def other_deals(story: Deal, tries: int, seat: int = 0) -> Iterator[Deal]:
    """Yield deals with the same moves, still legal, and the cards that `seat` has not seen moved.

    With at most `FEW_UNSEEN` such cards, every arrangement is tried. Otherwise `tries` random ones
    are. Only the engine decides what is possible, so this can check the deductions of `Knowledge`.
    """
    unseen = Knowledge(story, seat).unseen
    if len(unseen) <= FEW_UNSEEN:
        swaps = (dict(zip(unseen, order, strict=True)) for order in permutations(unseen))
        starts = dict.fromkeys(_swapped(story.start, each) for each in swaps)
        yield from filter(None, (_replayed(story, start) for start in starts))
        return
    # Shuffle only some at a time: a full shuffle would seldom leave each house's owner its card.
    random, start = Random(0), story.start
    for _ in range(tries):
        some = random.sample(unseen, random.randint(2, len(unseen)))
        changed = _swapped(start, dict(zip(some, random.sample(some, len(some)), strict=True)))
        if changed != start and (deal := _replayed(story, changed)):
            start = changed
            yield deal


def deals_with_each_pair(story: Deal, seat: int = 0) -> Iterator[Deal]:
    """For each hidden hand and each pair of values, yield a deal in which that hand holds the pair.

    A reply needs at most two cards: the one that is played, and one that is kept for a house. So
    these deals include the replies that a shuffle would seldom find. A pair is left out if the
    moves so far rule it out.
    """
    unseen = Knowledge(story, seat).unseen
    values = sorted({card.value for card in unseen})
    for other, hand in enumerate(story.position.hands):
        if other == seat or not hand:
            continue
        for wanted in combinations_with_replacement(values, min(2, len(hand))):
            starts = (_swapped(story.start, swaps) for swaps in _ways_to_give(wanted, hand, unseen))
            if deal := next(filter(None, (_replayed(story, start) for start in starts)), None):
                yield deal


def _ways_to_give(
    values: tuple[int, ...], hand: Cards, unseen: Cards
) -> Iterator[dict[Card, Card]]:
    """Yield each exchange of unseen cards that leaves the hand with cards of those values."""
    missing = (Counter(values) - Counter(card.value for card in hand)).elements()
    elsewhere = without(unseen, hand)
    choices = [[card for card in elsewhere if card.value == value] for value in missing]
    for coming in product(*choices):
        for going in combinations(hand, len(coming)):
            held = Counter(card.value for card in (*without(hand, going), *coming))
            if len(set(coming)) == len(coming) and Counter(values) <= held:
                yield dict(zip((*coming, *going), (*going, *coming), strict=True))


def _replayed(story: Deal, start: Position) -> Deal | None:
    """Replay the story's moves from another start. Return None if the rules do not allow that."""
    with suppress(RefusedMoveError):
        if _owners_kept_their_cards(start):
            return Deal(start).play(step.move for step in story.steps)
    return None


def _swapped(position: Position, swaps: dict[Card, Card]) -> Position:
    return replace(
        position,
        hands=tuple(in_order(swaps.get(card, card) for card in hand) for hand in position.hands),
        later=tuple(tuple(swaps.get(card, card) for card in cards) for cards in position.later),
        floor=in_order(swaps.get(card, card) for card in position.floor),
    )


def _owners_kept_their_cards(position: Position) -> bool:
    """Return whether the owners of the position's houses hold the cards that rule H7 requires.

    Replaying the story does not check this for houses that were made before it began.
    """
    rules = position.rules
    return rules.keep == "no" or all(
        any(card.value == house.value for card in position.hands[owner])
        for house in position.houses
        for owner in (house.owners if rules.cement == "hold" else house.owners[:1])
    )
