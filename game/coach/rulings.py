"""Finding the rule switches that would change the ruling on a move, or the play of a position."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from game.engine import Refusal, deal_result, legal_moves, play
from game.engine.baazi import standing
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import DEALING_SWITCHES, SCORING_SWITCHES, SETTINGS, Rules, Setting
from game.engine.turn import Played, apply

Change = tuple[Setting, ...]  # of one switch, or of several together

MOVE_SWITCHES = [name for name in SETTINGS if name not in SCORING_SWITCHES + DEALING_SWITCHES]


def under(position: Position, *settings: Setting) -> Position:
    """Return the same position under other settings of some switches."""
    return replace(position, rules=position.rules.changed(*settings))


def reversals(position: Position, move: Move) -> list[Change]:
    """Return the smallest rule changes that would reverse the ruling on a move."""
    verdict = judge(position, move)
    refused = isinstance(verdict, Refusal)
    asked = move if isinstance(verdict, Refusal) else verdict
    return _smallest_changes(
        position, MOVE_SWITCHES, lambda other: isinstance(judge(other, asked), Refusal) != refused
    )


def rescorings(step: Played) -> list[Change]:
    """Return the smallest rule changes under which a move scores or ends the deal otherwise."""
    usual = _scored(step)
    return _smallest_changes(
        step.before, SCORING_SWITCHES, lambda other: _scored(apply(other, step.move)) != usual
    )


def limits_broken(position: Position) -> list[Setting]:
    """Return the limits on houses under which this position could never have come up."""
    return [
        setting
        for setting in SETTINGS["limit"]
        if not position.rules.changed(setting).allows_houses(len(position.houses))
    ]


@lru_cache(maxsize=1000)
def differences(position: Position, rules: Rules) -> list[Setting]:
    """Return the settings of `rules` that would change the legal moves here, or their scores."""
    others = [setting for setting in rules.in_force if setting not in position.rules.settings]
    usual = others and _prospects(position)
    return [setting for setting in others if _prospects(under(position, setting)) != usual]


def _smallest_changes(
    position: Position, switches: Iterable[str], matters: Callable[[Position], bool]
) -> list[Change]:
    """Try every combination of these switches, except those that contain one already found.

    Some rulings change only when two switches do. For example, a throw may be refused only if a
    house can be part of a set, and any card that can take must do so.
    """
    present = position.rules.settings
    others = [[each for each in SETTINGS[switch] if each not in present] for switch in switches]
    found: list[Change] = []
    for size in range(1, len(others) + 1):
        for chosen in combinations(others, size):
            for change in product(*chosen):
                is_new = not any(set(smaller) <= set(change) for smaller in found)
                if is_new and matters(under(position, *change)):
                    found.append(change)
    return found


def _scored(step: Played | Refusal) -> object:
    if isinstance(step, Refusal):
        return None
    after = step.position
    left_over = [after.rules.points(share.cards) for share in step.leftovers]
    return step.points, step.bonus, left_over, after.whole_deck and deal_result(after)


def _prospects(position: Position) -> object:
    if not position.rules.allows_houses(len(position.houses)):
        return None
    if position.over:
        return position.whole_deck and standing(position).result
    if position.bidding:
        return position.rules.opening
    return {move: _scored(play(position, move)) for move in legal_moves(position)}
