"""Reshuffling the hidden cards of a deal in play, so that an export file does not reveal them."""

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
    """Return a start and moves that give `seat` the same view, with its unseen cards reshuffled.

    If no such start makes every move legal within `TRIES` attempts, return the current position,
    reshuffled, with no moves.
    """
    deal = Deal(read_position(start)).play(map(read_move, moves))
    if not deal.view(seat).unseen:
        return start, moves
    random = Random(0)
    guesses = _guesses(deal, seat, random)
    for guess in islice(guesses, TRIES):
        other = _start_matching_guess(deal.start, deal.position, guess, seat, random)
        text = write_position(other, every_switch=True)
        with suppress(ValueError):  # these cards do not allow one of the moves, or the bid
            Deal(read_position(text)).play(step.move for step in deal.steps)
            return text, moves
    return write_position(next(guesses), every_switch=True), []


def _guesses(deal: Deal, seat: int, random: Random) -> Iterator[Position]:
    """Yield random positions that fit what the seat has seen, using no hidden information."""
    view = deal.view(seat)
    while view.bid == "?":
        yield view.sample_position(random)
    yield from likely_deals(view, deal.witnessed(seat), random)


def _start_matching_guess(
    first: Position, now: Position, guess: Position, seat: int, random: Random
) -> Position:
    """Return `first`, with each card still hidden in `now` replaced by one from `guess`.

    The replacement comes from the same hand or pile in `guess` as the card is in at `now`.
    """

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
