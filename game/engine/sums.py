"""Finding sets, which are groups of cards or houses that add up to a target value (V3).

The functions work on sorted tuples of values, and cache their results. Suits do not affect a sum,
and trying subsets of cards instead takes seconds on one large house.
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
    """Return the values of the cards and houses, sorted."""
    return tuple(sorted(thing.value for thing in things))


def minus(values: Values, removed: Values) -> Values:
    """Return `values` with one occurrence taken out for each item of `removed`."""
    rest = list(values)
    for value in removed:
        rest.remove(value)
    return tuple(rest)


@lru_cache(CACHE_SIZE)
def sets_in(values: Values, target: int) -> tuple[Values, ...]:
    """Return each distinct combination of the sorted `values` that adds up to `target`.

    A target of 0 has one combination, the empty one.
    """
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
    """Partition the values into sets that each add up to `target`. Return None if impossible."""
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
    """Return everything that can be left by removing sets of `target` until none remains."""
    sets = sets_in(values, target)
    if not sets:
        return frozenset([values])
    return frozenset().union(*(_remainders(minus(values, one), target) for one in sets))


def maximal_set_choices(values: Values, target: int, started: int = 0) -> list[Values]:
    """Return each choice of values that forms sets of `target` and leaves no set behind (C3, H3).

    If `started` is given, it is the value of a card played from the hand, and one of the sets must
    include that card. The result does not list it. Without `started`, the only choice is the empty
    one if the values contain no set.
    """
    firsts = sets_in(values, target - started) if started else ((),)
    left = {rest for first in firsts for rest in _remainders(minus(values, first), target)}
    return sorted(minus(values, rest) for rest in left)


def whole_sets(things: Iterable[Thing], target: int) -> bool:
    """Return whether the things can be partitioned into sets that each add up to `target`."""
    return split(values_of(things), target) is not None


def pick(things: Iterable[T], values: Values) -> tuple[T, ...]:
    """Return one thing for each item of `values`, choosing the earliest that has that value."""
    wanted = list(values)
    picked = []
    for thing in things:
        if thing.value in wanted:
            wanted.remove(thing.value)
            picked.append(thing)
    return tuple(picked)


def every_pick(things: Sequence[T], values: Values) -> Iterator[tuple[T, ...]]:
    """Yield every way to choose one thing for each item of the sorted `values`."""
    ways = (
        combinations([thing for thing in things if thing.value == value], count)
        for value, count in Counter(values).items()
    )
    return (tuple(chain.from_iterable(choice)) for choice in product(*ways))


def group_into_sets(things: Sequence[T], target: int) -> list[tuple[T, ...]]:
    """Partition the things into sets that each add up to `target`. Return [] if impossible."""
    rest, groups = list(things), []
    for values in split(values_of(things), target) or ():
        groups.append(pick(rest, values))
        rest = [thing for thing in rest if thing not in groups[-1]]
    return groups


def one_set(things: Sequence[T], target: int) -> tuple[T, ...]:
    """Return the fewest of the things that add up to `target`, or () if none do."""
    return pick(things, min(sets_in(values_of(things), target), key=len, default=()))
