"""What docs/hosting.md promises. `.ci/with-postgres` runs the tests that need PostgreSQL."""

import logging
import re
import select
import subprocess
from io import StringIO

import pytest
from django.db import OperationalError, connection, transaction
from django.urls import reverse

from game.players.models import Player
from seep_site.command.server import connection_limit
from seep_site.command.start_up import MIGRATION_LOCK, _migration_lock
from seep_site.request_queue import stand_aside
from tests.helpers.processes import SEEP, environment, this_database

on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")


def ask(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0]


def test_a_transaction_keeps_its_connection(transactional_db):
    with transaction.atomic():
        Player.objects.create()
        stand_aside()
    assert Player.objects.count() == 1


@on_postgres
def test_the_lock_for_migrating_is_held_and_then_let_go(transactional_db):
    with _migration_lock():
        assert not ask(f"SELECT pg_try_advisory_xact_lock({MIGRATION_LOCK})")
    with transaction.atomic():  # PostgreSQL ends a closed connection in its own time
        ask("SELECT set_config('lock_timeout', '60s', true)")
        ask(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")


@on_postgres
def test_a_database_that_is_not_there_gets_one_line_with_the_cause(db, tmp_path):
    env = environment(SEEP_DATA_DIR=str(tmp_path), DATABASE_URL=this_database("mistyped"))
    done = subprocess.run([*SEEP, "--port", "0"], env=env, capture_output=True, text=True)
    assert re.fullmatch(r'seep: cannot use the database .*"mistyped".*\n', done.stderr)


def test_without_poll_the_connections_fit_windows_select(monkeypatch):
    monkeypatch.delattr(select, "poll", raising=False)
    assert connection_limit() == 500


@pytest.fixture
def terminal(monkeypatch):
    (handler,) = (each for each in logging.getLogger("django").handlers if each.name == "terminal")
    monkeypatch.setattr(handler, "stream", StringIO())
    return handler.stream


@pytest.mark.parametrize(("error", "status"), [(ValueError, 500), (OperationalError, 503)])
@pytest.mark.parametrize("code", ["7K2M-9QXD", "7K2M 9QXD"])
def test_a_private_links_code_is_not_logged(
    client, db, terminal, monkeypatch, language, code, error, status
):
    def fail(_):
        raise error(f"at {address}")

    address = reverse("account-open", args=[code])
    monkeypatch.setattr("game.players.codes.owner_of", fail)
    client.raise_request_exception = False
    assert client.get(address).status_code == status
    logging.getLogger("waitress").error("Exception while serving %s", address)
    log = terminal.getvalue()
    assert log.count(f"/{language}/account/link/[hidden]/\n") == 3
    assert not re.search("7K2M|9QXD", log)


@pytest.mark.parametrize("link", ["play/join", "circles/join", "pad/watch"])
def test_no_other_links_code_is_logged(terminal, link):
    logging.getLogger("waitress").error("Exception while serving /en/%s/secret/", link)
    assert f"/en/{link}/[hidden]/" in terminal.getvalue()
