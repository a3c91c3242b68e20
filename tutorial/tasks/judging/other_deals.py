"""The ways that the hidden cards could lie, for all that the learner has seen."""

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

FEW_UNSEEN = 6  # cards; up to this many, every way is tried


def other_deals(story: Deal, tries: int, seat: int = 0) -> Iterator[Deal]:
    """The same moves with the unseen cards changed about, wherever the rules would allow them.

    It uses nothing but the engine, so it can check what `Knowledge` claims.
    """
    unseen = Knowledge(story, seat).unseen
    if len(unseen) <= FEW_UNSEEN:
        swaps = (dict(zip(unseen, order, strict=True)) for order in permutations(unseen))
        starts = dict.fromkeys(_swapped(story.start, each) for each in swaps)
        yield from filter(None, (_retold(story, start) for start in starts))
        return
    # Shuffling them all would seldom leave each owner the card that it must have.
    random, start = Random(0), story.start
    for _ in range(tries):
        some = random.sample(unseen, random.randint(2, len(unseen)))
        changed = _swapped(start, dict(zip(some, random.sample(some, len(some)), strict=True)))
        if changed != start and (deal := _retold(story, changed)):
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
            if deal := next(filter(None, (_retold(story, start) for start in starts)), None):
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


def _retold(story: Deal, start: Position) -> Deal | None:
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
    """H7, for the houses that were made before the story began."""
    rules = position.rules
    return rules.keep == "no" or all(
        any(card.value == house.value for card in position.hands[owner])
        for house in position.houses
        for owner in (house.owners if rules.cement == "hold" else house.owners[:1])
    )
