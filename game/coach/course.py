"""The moves that keep to what the lessons teach, for a guide who must never contradict them."""

from collections.abc import Callable, Iterable

from game.coach.facts import CementsWithoutValue, Fact, LeavesSeep, Sweeps, Throws, effects_of
from game.engine.moves import Move
from game.engine.view import View

Habit = Callable[[tuple[Fact, ...]], bool]

# The most binding first. One that no move can keep is passed over.
HABITS: tuple[Habit, ...] = (
    lambda facts: CementsWithoutValue() not in facts,
    lambda facts: any(isinstance(fact, Sweeps) for fact in facts),
    lambda facts: not any(isinstance(fact, LeavesSeep) for fact in facts),
    lambda facts: not any(isinstance(fact, Throws) and fact.points_at_risk for fact in facts),
)


def moves_as_taught(view: View, moves: Iterable[Move]) -> list[Move]:
    facts = {move: effects_of(view, move) for move in moves}
    # The rest are taught for a game in which a seep is half the pack.
    for kept_by in HABITS if view.rules.scoring.seep_outweighs_cards else HABITS[:1]:
        facts = {move: each for move, each in facts.items() if kept_by(each)} or facts
    return list(facts)
