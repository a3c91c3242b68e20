"""Servers that are killed, raced, or left with no room."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from threading import Barrier

import pytest
from django.db import OperationalError, connection

from benchmarks.learner import Learner
from game.play.models import Baazi, StoredDeal
from game.players.models import Player
from tests.helpers.engine import deal_by_hand
from tests.helpers.history import EARLIER, FULL, STORED
from tests.helpers.playing import MID_DEAL
from tests.helpers.processes import sharing_the_database
from tests.helpers.visitor import fields_for
from tutorial.puzzles.models import FirstTry

LOST_CONNECTION = (OSError, HTTPException)
# Between the write of the revision and that of the move, in the deal's fifth move.
DIE_IN_MID_MOVE = """
import os
from django.db.backends.signals import connection_created
writes = []
def watch(execute, sql, *rest):
    writes.extend([sql] * sql.startswith('UPDATE "play_deal" SET "moves"'))
    return os._exit(9) if len(writes) == 5 else execute(sql, *rest)
def on_connect(connection, **_):
    connection.execute_wrappers[:] = [watch]
connection_created.connect(on_connect)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


def at(port, learner):
    """The same browser, at another server."""
    other = Learner(port)
    other.cookies, other.game = learner.cookies, learner.game
    other.page = other.get(other.game).html if other.game else ""
    return other


def all_at_once(ports, learner, send):
    copies = [at(ports[number % len(ports)], learner) for number in range(20)]
    ready = Barrier(len(copies))
    with ThreadPoolExecutor(len(copies)) as threads:
        return list(threads.map(lambda copy: (ready.wait(), send(copy))[1], copies))


def test_a_server_killed_in_mid_move_loses_nothing(transactional_db, folder):
    with sharing_the_database(folder, DIE_IN_MID_MOVE) as (port, server):
        learner = Learner(port)
        learner.sit_down(bot="club")
        with suppress(*LOST_CONNECTION):
            for _ in range(20):
                acknowledged = learner.pov
                learner.step()
        assert server.wait() == 9
    now = learner.pov
    assert len(now.deal.moves) >= 4, "the fifth write was killed"
    assert (now.deal.moves, now.baazi.revision) == (
        acknowledged.deal.moves,
        acknowledged.baazi.revision,
    )


@pytest.mark.long
def test_twenty_copies_of_a_request_at_two_processes_act_once(transactional_db, folder, tmp_path):
    with sharing_the_database(folder) as (first, _), sharing_the_database(tmp_path) as (second, _):
        ports, learner = (first, second), Learner(first, "en")
        learner.post("/en/puzzles/")

        started = all_at_once(ports, learner, lambda copy: copy.post("/en/play/", htmx=False))
        games = {each.location.removesuffix("?already") for each in started}
        assert games == {f"/en/play/{Baazi.objects.get().pk}/"}

        deal_by_hand(MID_DEAL)
        Player.objects.update(warnings=False)
        game, move = games.pop(), fields_for("take 9H 4D,5S")
        answers = all_at_once(ports, learner, lambda copy: copy.post(game, revision=0, **move))
        assert (StoredDeal.objects.get().moves, Baazi.objects.get().revision) == (
            ["take 9H 4D,5S", "throw 3C"],
            1,
        )
        assert sum("already moved on" in each.html for each in answers) == 19

        right = fields_for("take 7H 3S,4D")
        all_at_once(ports, learner, lambda copy: copy.post("/en/puzzles/seep-1/", **right))
        assert round(Player.objects.get().solver.rating) == FirstTry.objects.get().rating_after


@pytest.mark.long
def test_a_join_or_a_delete_that_races_another_request_fails_nobody(transactional_db, folder):
    def at_once(*sends):
        ready = Barrier(len(sends))

        def status(send):
            ready.wait()
            try:
                return send().location
            except ConnectionError as refused:
                return str(refused)[-3:]

        with ThreadPoolExecutor(len(sends)) as threads:
            return list(threads.map(status, sends))

    with sharing_the_database(folder, job_workers=1) as (port, _):
        for _ in range(3):
            one, other = Learner(port, "en"), Learner(port, "en")
            one.load(STORED), other.load(FULL)
            links = [each.private_link() for each in (one, other)]
            joined = at_once(partial(one.post, links[1]), partial(other.post, links[0]))
            assert "/en/account/?done=joined" in joined
            assert set(joined) <= {"/en/account/?done=joined", "404", "409"}
            assert (Player.objects.get().devices.count(), Baazi.objects.count()) == (2, 7)

            delete = partial(other.post, "/en/account/delete/")
            loaded, deleted = at_once(partial(one.load, EARLIER), delete)
            assert deleted.endswith("deleted")
            assert loaded == "409" or loaded.startswith("/en/account/load/")
            assert not Baazi.objects.filter(purpose="lab"), "nothing from before is left"
            Player.objects.all().delete()


def fill_the_disk(execute, sql, *rest):
    """Has the database itself fail a write, as it does when there is no room."""
    if not sql.startswith('UPDATE "play_deal"'):
        return execute(sql, *rest)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            return cursor.execute("DO $$ BEGIN RAISE disk_full; END $$")
        cursor.execute("PRAGMA max_page_count = 1")  # it becomes the present size
        try:
            return cursor.execute("CREATE TABLE filler AS SELECT zeroblob(50000000)")
        finally:
            connection.connection.execute("PRAGMA max_page_count = 1000000")


@pytest.mark.parametrize("htmx", [True, False])
def test_a_full_disk_gives_a_clear_error_and_the_game_goes_on(transactional_db, visitor, htmx):
    game = visitor.sit_down(MID_DEAL).address
    with connection.execute_wrapper(fill_the_disk):
        assert visitor.play("take 9H 4D,5S", htmx).response.status_code == 507
    assert "disk is full, so that was not saved" in visitor.html
    assert (visitor.pov.baazi.revision, visitor.pov.deal.moves) == (0, [])
    assert visitor.open(game).play("take 9H 4D,5S").pov.deal.moves[0] == "take 9H 4D,5S"


def test_a_database_that_is_away_shows_in_the_health_address_and_on_pages(visitor):
    def away(*_):
        raise OperationalError("connection refused")

    assert visitor.sit_down().open("/health/").html == "ok\n"
    with connection.execute_wrapper(away):
        assert visitor.open("/health/").response.status_code == 503
        assert "cannot reach its database" in visitor.open("/en/play/").text()
