"""The ways that the hidden cards could lie, for all that the learner has seen."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

from game.engine.cards import Card, in_order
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
