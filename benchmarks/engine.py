from random import Random
from time import process_time

from game.engine import Refusal, legal_moves, play
from game.engine.dealing import new_deal
from game.engine.rules import PUNJABI

DEALS = 200


def moves_a_second() -> float:
    """Return how often a second the engine can list the legal moves and play one of them."""
    random, moves, started = Random(0), 0, process_time()
    for _ in range(DEALS):
        position = new_deal(PUNJABI, 2, random).position
        while not position.over:
            step = play(position, random.choice(legal_moves(position)))
            assert not isinstance(step, Refusal)
            position, moves = step.position, moves + 1
    return moves / (process_time() - started)
