import subprocess
import sys
from random import Random

from game.bots import rate_moves
from game.engine import write_position
from game.engine.rules import PUNJABI
from game.engine.view import view_of
from tests.helpers.engine import random_deal

SCRIPT = """
import sys
from game.bots import rate_moves
from game.engine import read_position
from game.engine.view import view_of
for position in map(read_position, sys.argv[1:]):
    print(rate_moves(view_of(position, position.turn), seed=5))
"""


def test_a_new_process_with_empty_caches_gives_the_same_ratings(pytestconfig):
    steps = list(random_deal(Random(2), PUNJABI, seats=2))
    positions = [steps[4].before, steps[27].before]
    command = [sys.executable, "-c", SCRIPT, *map(write_position, positions)]
    there = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    here = [str(rate_moves(view_of(position, position.turn), seed=5)) for position in positions]
    assert there.splitlines() == here
