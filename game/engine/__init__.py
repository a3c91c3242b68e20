"""The rules of Seep, using only the standard library.

Rule numbers such as C3 refer to docs/rules.md. The names in `__all__` are public and will keep
working; the modules behind them may change.
"""

from game.engine.legal import legal_moves
from game.engine.notation.errors import NotationError
from game.engine.notation.moves import read_move, write_move
from game.engine.notation.positions import read_position, write_position
from game.engine.refusals import Refusal
from game.engine.scoring import deal_result
from game.engine.turn import play

__all__ = [
    "NotationError",
    "Refusal",
    "deal_result",
    "legal_moves",
    "play",
    "read_move",
    "read_position",
    "write_move",
    "write_position",
]
