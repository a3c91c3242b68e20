"""Seep writes only to a database of its own, and keeps it from the machine's other users."""

import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.utils import load_backend

from seep_site.hosting import database
from seep_site.hosting.data_folder import create_data_folder, data_folder
from tests.helpers.processes import SEEP, environment, serving

MANAGE = [sys.executable, str(Path(__file__).parents[3] / "manage.py")]
STARTS = {
    "seep": [*SEEP, "--no-browser", "--port", "0"],
    "wsgi": [sys.executable, "-c", "import seep_site.wsgi"],
    "runserver": [*MANAGE, "runserver", "0"],
    "migrate": [*MANAGE, "migrate"],
}
MIGRATIONS = "CREATE TABLE django_migrations (id int, app text, name text, applied timestamp)"
RECORD = "INSERT INTO django_migrations VALUES (1, '{}', '0001_initial', '2026-01-01 00:00:00')"
SHOP = ["CREATE TABLE orders (id int)"]
needs_modes = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture
def other(transactional_db, tmp_path):
    """An empty database of the kind that the tests run on, in place of the site's."""
    postgres = connection.vendor == "postgresql"
    name = f"{connection.settings_dict['NAME']}_other" if postgres else str(tmp_path / "other")
    if postgres:
        connection.cursor().execute(f"CREATE DATABASE {name}")
    given = connection.settings_dict | {"NAME": name, "OPTIONS": {}}
    with closing(load_backend(given["ENGINE"]).DatabaseWrapper(given)) as other:
        own, connections["default"] = connections["default"], other
        yield other
        connections["default"] = own
    if postgres:
        connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.parametrize(
    "statements",
    [
        SHOP,
        [MIGRATIONS, RECORD.format("auth"), "CREATE TABLE auth_user (id int)"],
        [MIGRATIONS, RECORD.format("tasks"), "CREATE TABLE tasks_task (id int)"],
        [MIGRATIONS, RECORD.format("players"), "CREATE TABLE players_player (id int, goals int)"],
    ],
)
def test_another_programs_database_is_refused(other, statements):
    for statement in statements:
        other.cursor().execute(statement)
    with pytest.raises(SystemExit, match="other belongs to another program"):
        database.refuse_foreign_database()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")
def test_tables_in_another_schema_count(other):
    other.cursor().execute("CREATE SCHEMA shop; CREATE TABLE shop.orders (id int)")
    with pytest.raises(SystemExit, match="belongs to another program"):
        database.refuse_foreign_database()


def test_a_first_start_that_was_killed_can_go_on(other):
    database.refuse_foreign_database()
    other.cursor().execute(MIGRATIONS)
    database.refuse_foreign_database()
    state = MigrationLoader(None).project_state(("players", "0001_initial"))
    with other.schema_editor() as editor:
        editor.create_model(state.apps.get_model("players", "Player"))
    with pytest.raises(SystemExit):
        database.refuse_foreign_database()
    other.cursor().execute(RECORD.format("players"))
    database.refuse_foreign_database()


@pytest.mark.parametrize(
    "start",
    [name if name == "seep" else pytest.param(name, marks=pytest.mark.long) for name in STARTS],
)
def test_no_way_of_starting_changes_a_byte_of_it(tmp_path, start):
    file = tmp_path / "shop.db"
    with closing(sqlite3.connect(file)) as shop:
        shop.executescript(*SHOP)
    before = file.read_bytes(), file.stat().st_mode
    env = environment(SEEP_DATA_DIR=str(tmp_path / "data"), DATABASE_URL=f"sqlite:///{file}")
    done = subprocess.run(STARTS[start], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(f"seep: the database {file} belongs to another program")
    assert (file.read_bytes(), file.stat().st_mode) == before


def test_a_database_is_named_without_its_password(monkeypatch):
    given = {"USER": "seep", "PASSWORD": "secret", "HOST": "db", "PORT": 5433, "NAME": "cards"}
    postgres = SimpleNamespace(vendor="postgresql", settings_dict=given)
    monkeypatch.setattr(database, "connection", postgres)
    assert database.database_in_use() == "The database is postgresql://seep@db:5433/cards"


@needs_modes
def test_in_a_folder_that_others_use_only_seeps_files_are_made_private(tmp_path):
    (tmp_path / "holiday.jpg").touch()
    tmp_path.chmod(0o755)
    where = {"env": environment(SEEP_DATA_DIR=str(tmp_path)), "text": True}
    with serving(STARTS["seep"], where) as (_, server):
        assert server.stdout.readline() == f"The database is {tmp_path / 'seep.sqlite3'}\n"
    modes = [stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("", "seep.sqlite3")]
    assert modes == [0o755, 0o600]


@needs_modes
@pytest.mark.parametrize("exists", [False, True])
def test_the_data_folder_is_closed_to_other_users(tmp_path, monkeypatch, exists):
    if exists:
        (tmp_path / "data" / "static").mkdir(parents=True)
        (tmp_path / "data" / "seep.sqlite3").touch()
        (tmp_path / "data").chmod(0o755)
    monkeypatch.setenv("SEEP_DATA_DIR", str(tmp_path / "data"))
    create_data_folder(data_folder())
    assert stat.S_IMODE(data_folder().stat().st_mode) == 0o700


@pytest.mark.skipif(connection.vendor != "sqlite", reason="needs SQLite")
def test_sqlite_has_a_write_ahead_log_and_overwrites_what_is_deleted(db):
    def pragma(name):
        return connection.cursor().execute(f"PRAGMA {name}").fetchone()[0]

    assert (pragma("journal_mode"), pragma("secure_delete")) == ("wal", 1)
