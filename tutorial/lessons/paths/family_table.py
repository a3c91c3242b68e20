"""Setting a lesson's exercise at a table of four, under the rules of the learner's family."""

from dataclasses import replace
from functools import lru_cache

from game.engine import read_position, write_position
from game.engine.cards import DECK, Cards, in_order, without
from game.engine.notation.rules import read_rules
from game.engine.position import Position
from game.engine.rules import CLASSIC, Rules
from game.players.models import Player
from tutorial.tasks.content.task import Exercise, Question


def family_rules(player: Player | None) -> Rules:
    """Return the rules that the player has given for their family, or else `classic`."""
    return read_rules(player.family_rules) if player and player.family_rules else CLASSIC


@lru_cache(maxsize=500)
def for_the_family(exercise: Exercise, rules: Rules) -> Exercise:
    """Return the exercise with four seats and these rules.

    A task for two must take one move, since the two new seats never play. The tests check that
    each exercise which the family path uses is still fair.
    """
    start = replace(_with_four_seats(read_position(exercise.position)), rules=rules)
    changed = replace(exercise, position=write_position(start))
    if isinstance(exercise, Question) and exercise.ask(start).working != exercise.quiz().working:
        return replace(changed, trap=None)  # its note is about the lesson's own numbers
    return changed


def _with_four_seats(start: Position) -> Position:
    """Add a partner and a second opponent, each with as many spare cards as the opponent has."""
    if start.seats == 4:
        return start
    spare: Cards = without(DECK, start.cards)
    size = len(start.hands[1])
    hands = (*start.hands, in_order(spare[:size]), in_order(spare[size : 2 * size]))
    return replace(start, hands=hands, later=((),) * 4)
