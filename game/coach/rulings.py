"""Which switches matter: to one move's ruling, or to anything in a position."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from game.engine import Refusal, deal_result, legal_moves, play
from game.engine.baazi import standing
from game.engine.legal import judge
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import SETTINGS, Rules, Setting
from game.engine.turn import Played


def under(position: Position, *settings: Setting) -> Position:
    return replace(position, rules=position.rules.changed(*settings))


def reversals(position: Position, move: Move) -> list[tuple[Setting, ...]]:
    """The changes of rule that would allow a refused move, or refuse an allowed one.

    A move that breaks two rules needs both changed, and so gets one change of two settings.
    """
    verdict = judge(position, move)
    if isinstance(verdict, Refusal):
        return list(dict.fromkeys(tuple(sorted(way)) for way in _ways_to_allow(position, move)))
    return [
        (setting,)
        for setting in _other_settings(position)
        if isinstance(judge(under(position, setting), verdict), Refusal)
    ]


def rescorings(step: Played) -> list[Setting]:
    """The settings under which a legal move stands, but scores or ends the deal otherwise."""
    return [
        setting
        for setting in _other_settings(step.before)
        if _scored(play(under(step.before, setting), step.move)) not in (None, _scored(step))
    ]


@lru_cache(maxsize=1000)
def differences(position: Position, rules: Rules) -> list[Setting]:
    """Those of `rules` that would change what can be played here, or what comes of it."""
    others = [setting for setting in rules.in_force if setting not in position.rules.settings]
    usual = others and _prospects(position)
    return [setting for setting in others if _prospects(under(position, setting)) != usual]


def _other_settings(position: Position) -> list[Setting]:
    """Leaving out a limit that the houses on the floor already break."""
    present = position.rules.settings
    return [
        setting
        for setting in chain(*SETTINGS.values())
        if setting not in present
        and position.rules.changed(setting).allows_houses(len(position.houses))
    ]


def _ways_to_allow(
    position: Position, move: Move, changed: tuple[Setting, ...] = ()
) -> Iterator[tuple[Setting, ...]]:
    verdict = judge(under(position, *changed), move)
    if not isinstance(verdict, Refusal):
        yield changed
        return
    for setting in _other_settings(position):
        unused = setting[0] not in dict(changed)
        if unused and type(judge(under(position, *changed, setting), move)) is not type(verdict):
            yield from _ways_to_allow(position, move, (*changed, setting))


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
