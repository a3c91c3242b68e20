"""Judge a bid made from four cards, by counting every floor that could be lying face down."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from django.utils.translation import gettext as _

from game.engine.cards import DECK, Cards, without
from game.engine.dealing import FIRST_CARDS
from game.engine.events import BidMade
from game.engine.legal import biddable
from game.engine.sums import Values, maximal_set_choices, minus, values_of
from tutorial.tasks.content.goals import Goal
from tutorial.tasks.content.run import Run


@lru_cache(maxsize=200)
def house_chances(hand: Cards, pakka: bool) -> dict[int, int]:
    """Return, for each bid, the percentage of possible floors on which the hand can open a house.

    The house must have the bid's value. If `pakka`, only a cemented house counts.
    """
    left, held = Counter(values_of(without(DECK, hand))), values_of(hand)
    ways = dict.fromkeys((card.value for card in biddable(hand)), 0)
    for floor in combinations_with_replacement(sorted(left), FIRST_CARDS):
        count = prod(comb(left[value], times) for value, times in Counter(floor).items())
        for bid in ways:
            ways[bid] += count * _opens_with_a_house(held, floor, bid, pakka)
    return {
        bid: round(100 * count / comb(left.total(), FIRST_CARDS)) for bid, count in ways.items()
    }


def bids_for_a_house(*, pakka: bool = False) -> Goal:
    """Return the goal of making the bid that is likeliest to let the learner open with a house."""

    def shortfall(run: Run) -> str | None:
        chances, bid = house_chances(run.start.hand, pakka), run.own_events(BidMade)[0].value
        if chances[bid] == max(chances.values()):
            return None
        sentence = _("With that bid, your chance is %(chance)s in 100. Another bid does better.")
        return sentence % {"chance": chances[bid]}

    return Goal(shortfall)


def describe_chances(run: Run, *, pakka: bool = False) -> str:
    """Return a sentence for each bid that gives its chance of a house, the likeliest first."""
    chances = house_chances(run.start.hand, pakka)
    told = (
        _("With a bid of %(bid)s, your chance is %(chance)s in 100.")
        % {"bid": bid, "chance": chances[bid]}
        for bid in sorted(chances, key=chances.__getitem__, reverse=True)
    )
    return " ".join(told)


def _opens_with_a_house(held: Values, floor: Values, bid: int, pakka: bool) -> bool:
    """Return whether the hand can build a house of the bid, keeping a card of that value."""
    low_enough = tuple(value for value in floor if value <= bid)
    return any(
        haul and (not pakka or played + sum(haul) > bid)
        for played in set(minus(held, (bid,)))
        for haul in maximal_set_choices(low_enough, bid, started=played)
    )
