"""Merging two sets of progress. The merge is idempotent and, except for the name, commutative."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import reduce
from itertools import groupby
from typing import Any, TypeVar

from msgspec.structs import replace

from game.engine.notation.rules import read_rules, write_rules
from game.engine.rules import CLASSIC, SWITCHES
from game.players.models import Player
from game.players.timestamps import LONG_AGO
from seep_site.account import schema
from seep_site.account.progress_rows import solved_order, try_order
from tutorial.puzzles.catalogue import all_puzzles
from tutorial.puzzles.models import FIRST_DEVIATION, FIRST_RATING
from tutorial.puzzles.rating import rated

T = TypeVar("T")

SETTINGS = (
    "warnings",
    "counting",
    "real_table",
    "knows_seep",
    "knows_quick_way",
    "rule_choice",
    "seats",
    "path",
    "place",
)
ANSWERS = ("preset", *SWITCHES)
DEFAULTS = {name: getattr(Player(), name) for name in SETTINGS}
DEFAULTS |= dict(map(CLASSIC.setting, ANSWERS))


def merged(one: schema.Progress, other: schema.Progress) -> schema.Progress:
    """Return the two sets of progress combined. The name is that of `one`, unless it has none."""
    own_puzzles = _by_key([*one.own_puzzles, *other.own_puzzles], "puzzle", min)
    tries = sorted(
        _by_key([*one.first_tries, *other.first_tries], "puzzle", _merge_tries), key=try_order
    )
    result = schema.Progress(
        name=one.name or other.name,
        settings=_settings(one.settings, other.settings),
        solved=sorted(
            _by_key([*one.solved, *other.solved], "key", _merge_solved), key=solved_order
        ),
        solver=max(filter(None, [one.solver, other.solver]), key=_recency, default=None),
        first_tries=tries,
        own_puzzles=own_puzzles,
        days=sorted({*one.days, *other.days}),
    )
    return _rated(result, [one, other])


def choices_in(settings: schema.Settings) -> dict[str, Any]:
    """Return the settings and family rule switches that have a timestamp or a non-default value."""
    values = {name: getattr(settings, name) for name in SETTINGS}
    if settings.family_rules:
        rules = read_rules(settings.family_rules)
        values |= dict(map(rules.setting, ANSWERS))
    return {
        name: value
        for name, value in values.items()
        if name in settings.chosen_at or value != DEFAULTS[name]
    }


def _settings(one: schema.Settings, other: schema.Settings) -> schema.Settings:
    """Merge two sets of settings, keeping the later choice of each setting and rule switch."""
    choices = sorted(
        (side.chosen_at.get(name, LONG_AGO), name, str(value), value)
        for side in (one, other)
        for name, value in choices_in(side).items()
    )
    values = DEFAULTS | {name: value for _at, name, _text, value in choices}
    rules = CLASSIC.changed(*((name, values[name]) for name in ANSWERS))
    answered = one.family_rules or other.family_rules
    return schema.Settings(
        **{name: values[name] for name in SETTINGS},
        family_rules=write_rules(rules, every_switch=True) if answered else "",
        chosen_at={name: at for at, name, _text, _value in choices},
    )


def _by_key(rows: Iterable[T], key: str, combine: Callable[[T, T], T]) -> list[T]:
    """Return one row for each value of the `key` attribute, using `combine` to merge duplicates."""

    def key_of(row: T) -> str:
        return str(getattr(row, key))

    return [reduce(combine, same) for _key, same in groupby(sorted(rows, key=key_of), key_of)]


def _merge_solved(one: schema.Solved, other: schema.Solved) -> schema.Solved:
    later = max(one, other, key=lambda row: (row.at, row.missed))
    return replace(later, star=one.star or other.star)


def _merge_tries(one: schema.FirstTry, other: schema.FirstTry) -> schema.FirstTry:
    """Merge two first tries at one puzzle: keep the earlier try, with the later repeat schedule."""
    first = min(one, other, key=lambda row: (row.at, row.right, row.rating_after))
    latest = max(one, other, key=lambda row: (row.scheduled or LONG_AGO, row.gap))
    return replace(first, gap=latest.gap, scheduled=latest.scheduled)


def _recency(solver: schema.Solver) -> tuple[datetime, str, str]:
    return solver.changed or LONG_AGO, solver.unfinished, solver.unfinished_place


def _rated(result: schema.Progress, sides: list[schema.Progress]) -> schema.Progress:
    """Return merged progress with its ratings filled in.

    They are copied from one of `sides` if it has all of the tries, and otherwise are recomputed.
    """
    if result.solver is None:
        return result
    results = [(row.puzzle, row.right) for row in result.first_tries]
    whole = [
        (side.solver.rating, side.solver.deviation, [_step(row) for row in side.first_tries])
        for side in sides
        if side.solver and [(row.puzzle, row.right) for row in side.first_tries] == results
    ]
    rating, deviation, steps = max(whole) if whole else _replayed(result)
    tries = [
        replace(row, rating_change=change, rating_after=after)
        for row, (change, after) in zip(result.first_tries, steps, strict=True)
    ]
    solver = replace(result.solver, rating=rating, deviation=deviation)
    return replace(result, solver=solver, first_tries=tries)


def _step(row: schema.FirstTry) -> tuple[int, int]:
    return row.rating_change, row.rating_after


def _replayed(progress: schema.Progress) -> tuple[float, float, list[tuple[int, int]]]:
    """Recompute the rating, its deviation, and each try's (change, new rating) from the tries."""
    difficulty = {each.id: each.rating for each in all_puzzles().values()}
    difficulty |= {each.puzzle: each.rating for each in progress.own_puzzles}
    rating, deviation, steps = float(FIRST_RATING), float(FIRST_DEVIATION), []
    for row in progress.first_tries:
        before = round(rating)
        if row.puzzle in difficulty:  # a file from another site may have unknown puzzles
            rating, deviation = rated(rating, deviation, difficulty[row.puzzle], row.right)
        steps.append((round(rating) - before, round(rating)))
    return rating, deviation, steps
