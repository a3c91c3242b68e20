from concurrent.futures import ThreadPoolExecutor, wait

from seep_site.request_queue import RequestQueue, stand_aside


def take_a_turn(queue):
    with queue.turn():
        return "done"


def test_the_next_request_waits_until_this_one_ends_its_turn():
    queue = RequestQueue(longest=600)
    with ThreadPoolExecutor(1) as thread, queue.turn():
        other = thread.submit(take_a_turn, queue)
        assert wait([other], timeout=0.05).not_done
        stand_aside()
        assert other.result(timeout=60) == "done"


def test_a_slow_request_does_not_hold_the_next_one_up():
    queue = RequestQueue(longest=0.01)
    with ThreadPoolExecutor(1) as thread, queue.turn():
        assert thread.submit(take_a_turn, queue).result(timeout=60) == "done"
