"""Working out why a seep followed a move, by what its player could know."""

from enum import Enum, auto

from game.bots.choices import moves_in
from game.coach.effects import Effects
from game.coach.scale import LIKELY, clear_loss
from game.engine.moves import Move
from game.engine.view import View


class SeepCause(Enum):
    MISTAKE = auto()
    RISK = auto()  # another move left no seep, though it was not clearly better
    NO_SAFE_MOVE = auto()
    AFTER_A_MISTAKE = auto()  # there was no safe move, and the player's last move was a mistake
    BAD_LUCK = auto()  # it was unlikely, and the move was the best


def seep_chance(view: View, move: Move) -> float:
    """Return the chance that the next player can make a seep, if the unseen cards lie at random."""
    risk = Effects(view, move).seep_risk
    return risk.chance if risk else 0


def has_safe_move(view: View) -> bool:
    """Return whether any legal move leaves no chance of a seep."""
    return any(not seep_chance(view, move) for move in moves_in(view))


def cause_of_seep(view: View, move: Move, cost: int, *, after_a_mistake: bool) -> SeepCause:
    """Say why a seep followed a move that fell `cost` points short of the best."""
    if cost >= clear_loss(view.rules):
        return SeepCause.MISTAKE
    avoidable = has_safe_move(view)
    if after_a_mistake and not avoidable:
        return SeepCause.AFTER_A_MISTAKE
    if not cost and seep_chance(view, move) < LIKELY:
        return SeepCause.BAD_LUCK
    return SeepCause.RISK if avoidable else SeepCause.NO_SAFE_MOVE
