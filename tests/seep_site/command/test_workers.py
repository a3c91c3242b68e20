"""`seep --workers`, and seep_site/wsgi.py."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Barrier
from urllib.parse import urlsplit

import psutil
import pytest

from benchmarks.crowd import Alone, Site, Timings, table_of_four
from benchmarks.learner import Learner
from benchmarks.presses import next_press
from game.play.models import Baazi, Seat, StoredDeal
from seep_site.command import main
from seep_site.command.server import serve
from tests.helpers.processes import NEEDS_FORK, environment, serving, sharing_the_database

ANOTHER_SERVER = """
from wsgiref.simple_server import make_server
from seep_site.wsgi import application
server = make_server("127.0.0.1", 0, application)
print(f"http://127.0.0.1:{server.server_port}/")
server.serve_forever()
"""


def at_once(send, people):
    ready = Barrier(len(people))
    with ThreadPoolExecutor(len(people)) as threads:
        return list(threads.map(lambda each: (ready.wait(), send(each))[1], people))


@NEEDS_FORK
@pytest.mark.long
def test_a_table_is_raced_and_its_server_killed_and_no_move_is_lost(transactional_db, tmp_path):
    with sharing_the_database(tmp_path, workers=2) as (port, server):
        host, rivals = Learner(port, "en"), [Learner(port, "en") for _ in range(6)]
        host.sit_down(people=2)
        link = f"/en/play/join/{Baazi.objects.get().invitation}/"
        answers = at_once(lambda each: each.post(link, htmx=False, name=str(id(each))), rivals)
        assert sum(bool(each.location) for each in answers) == 1
        assert sum("just taken that seat" in each.html for each in answers) == 5
        assert Seat.objects.exclude(player=None).count() == 2
        assert len(psutil.Process(server.pid).children()) == 2
        Baazi.objects.all().delete()

        people = table_of_four(Site(port), rounds=2)
        for person in people:
            person.poll(Timings())
        (mover,) = (each for each in people if next_press(each.page))
        mover.post(mover.game, action="warnings-off")
        tabs, before = [Learner(port, "en") for _ in range(6)], StoredDeal.objects.get().moves
        for tab in tabs:
            tab.cookies = mover.cookies
        game = mover.game.replace("/pa/", "/en/")
        answers = at_once(lambda tab: tab.post(game, **next_press(mover.page)), tabs)
        assert sum("already moved on" in each.html for each in answers) == 5
    played = StoredDeal.objects.get().moves
    assert played[:-1] == before

    with sharing_the_database(tmp_path, workers=2, port=port):
        for person in people:
            person.connection.close()
            person.poll(Timings())
            person.play(Timings())
    assert StoredDeal.objects.get().moves[: len(played)] == played != StoredDeal.objects.get().moves


@NEEDS_FORK
@pytest.mark.long
def test_a_worker_that_dies_is_replaced_and_refusals_are_the_sites_own(transactional_db, tmp_path):
    with sharing_the_database(tmp_path, workers=2) as (port, server):
        learner = Alone(Site(port))
        learner.begin(moves=2)
        before = StoredDeal.objects.get().moves
        for worker in psutil.Process(server.pid).children():
            worker.kill()
            worker.wait()
        learner.connection.close()
        learner.tick(Timings())
        assert len(StoredDeal.objects.get().moves) > len(before)

        with pytest.raises(ConnectionError, match="413"):
            learner.post(learner.game, action="x" * 100_000)
        assert "Set up" in Learner(port).get(f"/en/lab/?position={'x' * 20_000}").html


@pytest.mark.long
def test_another_server_needs_nothing_run_before_it(tmp_path):
    where = {"env": environment(SEEP_DATA_DIR=str(tmp_path)), "stderr": subprocess.DEVNULL}
    with serving([sys.executable, "-c", ANOTHER_SERVER], where | {"text": True}) as (site, _):
        for path in ("/health/", "/en/play/", "/static/css/site.css"):
            connection = HTTPConnection(urlsplit(site).netloc)
            connection.request("GET", path)
            assert connection.getresponse().status == 200


@pytest.mark.parametrize("count", ["0", "-1", "two", "1.5", "1000"])
def test_a_number_of_workers_that_cannot_be_is_explained(capsys, count):
    with pytest.raises(SystemExit):
        main([f"--workers={count}"])
    assert "--workers: give a number from 1 to 64" in capsys.readouterr().err


def test_windows_is_told_to_leave_workers_out(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match="needs Linux or macOS"):
        serve("127.0.0.1", 0, open_browser=False, workers=2)
