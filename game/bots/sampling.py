"""Sampling deals of the unseen cards that fit what the play so far has shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from game.bots.inference import Odds, even_odds, infer_hand_odds
from game.engine.cards import in_order
from game.engine.position import Position
from game.engine.view import View, Witnessed

FIRST_SWAPS = 1500  # the burn-in before the first sample
SWAPS_BETWEEN_DEALS = 120


def likely_deals(view: View, history: Sequence[Witnessed], random: Random) -> Iterator[Position]:
    """Yield an endless sample of positions that match the view, weighted by their likelihood.

    It cannot be used before the bid, while the floor is face down.
    """
    position, seats = view.sample_position(random), view.seats
    walk = _Walk(position, view.seat, infer_hand_odds(view, history))
    walk.swap(FIRST_SWAPS, random)
    while True:
        hands, later = walk.piles[:seats], walk.piles[seats:]
        yield replace(position, hands=tuple(map(in_order, hands)), later=tuple(map(tuple, later)))
        walk.swap(SWAPS_BETWEEN_DEALS, random)


class _Walk:
    """A Metropolis sampler over the ways to deal the unseen cards."""

    def __init__(self, position: Position, seat: int, odds: list[Odds]) -> None:
        self.piles = [list(cards) for cards in position.hands + position.later]
        self._odds = odds + [even_odds() for _ in position.later]
        self._counts = [Counter(card.value for card in cards) for cards in self.piles]
        self._places = [
            (pile, at)
            for pile, cards in enumerate(self.piles)
            if pile != seat
            for at in range(len(cards))
        ]

    def swap(self, times: int, random: Random) -> None:
        """Propose `times` swaps of two unseen cards, and accept each by its likelihood ratio."""
        piles, counts = self.piles, self._counts
        firsts, seconds = (random.choices(self._places, k=times) for _ in range(2))
        for (one, here), (other, there) in zip(firsts, seconds, strict=True):
            given, got = piles[one][here].value, piles[other][there].value
            chance = 1.0
            if one != other and given != got:
                chance = self._likelihood_ratio(one, given, got) * self._likelihood_ratio(
                    other, got, given
                )
            if chance >= 1 or random.random() < chance:
                piles[one][here], piles[other][there] = piles[other][there], piles[one][here]
                for pile, out, into in ((one, given, got), (other, got, given)):
                    counts[pile][out] -= 1
                    counts[pile][into] += 1

    def _likelihood_ratio(self, pile: int, given: int, got: int) -> float:
        """Return the likelihood ratio when a pile gives up one value and gets another."""
        odds, counts = self._odds[pile], self._counts[pile]
        return (odds[got] if counts[got] == 0 else 1) / (odds[given] if counts[given] == 1 else 1)
