from concurrent.futures import ThreadPoolExecutor, wait

from game.play.turns import Turns, end_turn


def take_a_turn(turns):
    with turns.turn():
        return "done"


def test_the_next_request_waits_until_this_one_ends_its_turn():
    turns = Turns(longest=600)
    with ThreadPoolExecutor(1) as thread, turns.turn():
        other = thread.submit(take_a_turn, turns)
        assert wait([other], timeout=0.05).not_done
        end_turn()
        assert other.result(timeout=60) == "done"


def test_a_slow_request_does_not_hold_the_next_one_up():
    turns = Turns(longest=0.01)
    with ThreadPoolExecutor(1) as thread, turns.turn():
        assert thread.submit(take_a_turn, turns).result(timeout=60) == "done"
