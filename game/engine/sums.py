"""V3: finding sets.

The work is done on sorted tuples of values, memoised. Suits do not matter to a sum, and trying
subsets of cards instead takes seconds on one large house.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product
from typing import TypeVar

from game.engine.position import Thing

Values = tuple[int, ...]
T = TypeVar("T", bound=Thing)

CACHE_SIZE = 10_000


def values_of(things: Iterable[Thing]) -> Values:
    return tuple(sorted(thing.value for thing in things))


def minus(values: Values, removed: Values) -> Values:
    rest = list(values)
    for value in removed:
        rest.remove(value)
    return tuple(rest)


@lru_cache(CACHE_SIZE)
def sets_in(values: Values, target: int) -> tuple[Values, ...]:
    """Every different way to add up to `target`. For 0 there is one: nothing."""
    if target == 0:
        return ((),)
    return tuple(
        (value, *rest)
        for index, value in enumerate(values)
        if value <= target and (index == 0 or value != values[index - 1])
        for rest in sets_in(values[index + 1 :], target - value)
    )


@lru_cache(CACHE_SIZE)
def split(values: Values, target: int) -> tuple[Values, ...] | None:
    """The values as whole sets of `target`, or None if they cannot all be used."""
    if not values:
        return ()
    if sum(values) % target:
        return None
    smaller, largest = values[:-1], values[-1]
    for companions in sets_in(smaller, target - largest):
        others = split(minus(smaller, companions), target)
        if others is not None:
            return ((*companions, largest), *others)
    return None


@lru_cache(CACHE_SIZE)
def _remainders(values: Values, target: int) -> frozenset[Values]:
    sets = sets_in(values, target)
    if not sets:
        return frozenset([values])
    return frozenset().union(*(_remainders(minus(values, one), target) for one in sets))


def hauls(values: Values, target: int, started: int = 0) -> list[Values]:
    """C3, H3: every way to remove whole sets so that none is left behind.

    `started` is the value of a card from the hand, which one of the sets must complete.
    """
    firsts = sets_in(values, target - started) if started else ((),)
    left = {rest for first in firsts for rest in _remainders(minus(values, first), target)}
    return sorted(minus(values, rest) for rest in left)


def whole_sets(things: Iterable[Thing], target: int) -> bool:
    return split(values_of(things), target) is not None


def pick(things: Iterable[T], values: Values) -> tuple[T, ...]:
    """The first things that have these values."""
    wanted = list(values)
    picked = []
    for thing in things:
        if thing.value in wanted:
            wanted.remove(thing.value)
            picked.append(thing)
    return tuple(picked)


def every_pick(things: Sequence[T], values: Values) -> Iterator[tuple[T, ...]]:
    """Every choice of things that have these values, by rising value."""
    ways = (
        combinations([thing for thing in things if thing.value == value], count)
        for value, count in Counter(values).items()
    )
    return (tuple(chain.from_iterable(choice)) for choice in product(*ways))


def in_sets(things: Sequence[T], target: int) -> list[tuple[T, ...]]:
    """Things that are whole sets, grouped into them."""
    rest, groups = list(things), []
    for values in split(values_of(things), target) or ():
        groups.append(pick(rest, values))
        rest = [thing for thing in rest if thing not in groups[-1]]
    return groups


def one_set(things: Sequence[T], target: int) -> tuple[T, ...]:
    """The smallest set of `target` among the things, or nothing."""
    return pick(things, min(sets_in(values_of(things), target), key=len, default=()))
