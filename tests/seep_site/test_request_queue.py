from concurrent.futures import ThreadPoolExecutor, as_completed, wait
from threading import Event

from django.http import HttpResponse

from seep_site import middleware
from seep_site.request_queue import RequestQueue, stand_aside


def take_a_turn(queue):
    with queue.turn():
        return "done"


def test_the_next_request_waits_until_this_one_ends_its_turn():
    queue = RequestQueue(longest=600, most_polls=1)
    with ThreadPoolExecutor(1) as thread, queue.turn():
        other = thread.submit(take_a_turn, queue)
        assert wait([other], timeout=0.05).not_done
        stand_aside()
        assert other.result(timeout=60) == "done"


def test_a_slow_request_does_not_hold_the_next_one_up():
    queue = RequestQueue(longest=0.01, most_polls=1)
    with ThreadPoolExecutor(1) as thread, queue.turn():
        assert thread.submit(take_a_turn, queue).result(timeout=60) == "done"


def test_polls_without_room_are_told_of_no_change_and_a_press_passes_those_that_wait(
    rf, monkeypatch
):
    monkeypatch.setattr(middleware, "LONGEST_TURN", 600)
    served, busy, may_end = [], Event(), Event()

    def view(request):
        served.append(request.method)
        busy.set()
        may_end.wait(60)
        return HttpResponse()

    site = middleware.queue_requests(view)
    with ThreadPoolExecutor(middleware.MOST_POLLS + 4) as threads:
        threads.submit(site, rf.head("/"))
        busy.wait(60)
        poll = rf.get("/", headers={"HX-Trigger": "poll"})
        polls = [threads.submit(site, poll) for _ in range(middleware.MOST_POLLS + 1)]
        assert next(as_completed(polls, 60)).result().status_code == 204
        press = threads.submit(site, rf.post("/"))
        assert wait([press], timeout=0.5).not_done
        may_end.set()
    assert served.count("GET") == middleware.MOST_POLLS
    assert served.index("POST") < middleware.MOST_POLLS
