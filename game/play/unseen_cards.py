"""A deal in play, for a file that its player can read: the unseen cards are dealt anew."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from game.bots.sampling import likely_deals
from game.engine import read_position, write_position
from game.engine.cards import Cards, in_order
from game.engine.position import Position
from game.engine.turn import Played
from game.engine.view import View, view_of, witnessed
from game.play.replay import replay

TRIES = 200


def with_unseen_dealt_anew(start: str, moves: list[str], seat: int) -> tuple[str, list[str]]:
    """A start from which the same moves lead to the same view.

    If none is found, the deal starts from where it now stands, and only its earlier moves are lost.
    """
    steps, first = replay(start, tuple(moves)), read_position(start)
    now = steps[-1].position if steps else first
    view, random = view_of(now, seat), Random(0)
    if not view.unseen:
        return start, moves
    guesses = _guesses(view, steps, random)
    for guess in islice(guesses, TRIES):
        text = write_position(_started_as(first, now, guess, seat, random), every_switch=True)
        with suppress(ValueError):  # a move, or the bid, that these cards do not allow
            read_position(text)
            replay(text, tuple(moves))
            return text, moves
    return write_position(next(guesses), every_switch=True), []


def _guesses(view: View, steps: Sequence[Played], random: Random) -> Iterator[Position]:
    """From the view alone."""
    while view.bid == "?":
        yield view.imagine(random)
    yield from likely_deals(view, witnessed(steps, view.seat), random)


def _started_as(
    first: Position, now: Position, guess: Position, seat: int, random: Random
) -> Position:
    """The start, with each card that is still hidden replaced by one that the guess has there."""

    def piles(position: Position) -> tuple[Cards, ...]:
        return *position.hands, *position.later, position.floor

    unseen = set(view_of(now, seat).unseen)
    pile_of = {card: n for n, pile in enumerate(piles(now)) for card in pile if card in unseen}
    supply = [iter(random.sample(pile, len(pile))) for pile in piles(guess)]
    *lists, floor = (
        tuple(next(supply[pile_of[card]]) if card in unseen else card for card in pile)
        for pile in piles(first)
    )
    hands, later = lists[: first.seats], lists[first.seats :]
    return replace(
        first, hands=tuple(map(in_order, hands)), later=tuple(later), floor=in_order(floor)
    )
