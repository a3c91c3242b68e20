"""A deal in play, for a file that its player can read: the unseen cards are dealt anew."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from game.bots.sampling import likely_deals
from game.engine import read_move, read_position, write_position
from game.engine.cards import Cards, in_order
from game.engine.deal import Deal
from game.engine.position import Position
from game.engine.view import view_of

TRIES = 200


def with_unseen_dealt_anew(start: str, moves: list[str], seat: int) -> tuple[str, list[str]]:
    """A start from which the same moves lead to the same view.

    If none is found, the deal starts from where it now stands, and only its earlier moves are lost.
    """
    deal = Deal(read_position(start)).play(map(read_move, moves))
    if not deal.view(seat).unseen:
        return start, moves
    random = Random(0)
    guesses = _guesses(deal, seat, random)
    for guess in islice(guesses, TRIES):
        other = _started_as(deal.start, deal.position, guess, seat, random)
        text = write_position(other, every_switch=True)
        with suppress(ValueError):  # a move, or the bid, that these cards do not allow
            Deal(read_position(text)).play(step.move for step in deal.steps)
            return text, moves
    return write_position(next(guesses), every_switch=True), []


def _guesses(deal: Deal, seat: int, random: Random) -> Iterator[Position]:
    """Positions that fit what the seat has seen, and rest on nothing else."""
    view = deal.view(seat)
    while view.bid == "?":
        yield view.imagine(random)
    yield from likely_deals(view, deal.witnessed(seat), random)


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
