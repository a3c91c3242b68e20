"""A site in a folder of its own, which is looked after with the `seep` command."""

import json
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from benchmarks.learner import Learner
from tests.helpers.history import RELEASED
from tests.helpers.processes import SEEP, environment, serving


class Host:
    def __init__(self, folder, **variables):
        self.folder, self.database = folder, folder / "seep.sqlite3"
        self.where = {"env": environment(SEEP_DATA_DIR=str(folder), **variables), "text": True}

    def with_released_data(self):
        self.folder.mkdir()
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript((RELEASED / "stored-format-3.sql").read_text("utf-8"))
        return self

    def seep(self, *words, answer=""):
        command = [*SEEP, *map(str, words)]
        return subprocess.run(command, input=answer, capture_output=True, **self.where)

    def does(self, *words, **more):
        done = self.seep(*words, **more)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def refuses(self, *words, **more):
        done = self.seep(*words, **more)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    @contextmanager
    def running(self):
        """Yield a new visitor."""
        with serving([*SEEP, "--no-browser", "--port", "0"], self.where) as (site, _server):
            yield Learner(urlsplit(site).port, "en")


def rows_in(file):
    """Return every row of a SQLite file, by table, with its columns' names."""
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = lambda cursor, row: sorted(
            (column[0], _comparable(value))
            for column, value in zip(cursor.description, row, strict=True)
        )
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            name: sorted(database.execute(f"SELECT * FROM {name}"), key=repr)
            for ((_column, name),) in database.execute(tables).fetchall()
        }


def _comparable(value):
    """PostgreSQL stores a JSON object's keys in an order of its own."""
    is_json = isinstance(value, str) and value.startswith(("[", "{"))
    return json.dumps(json.loads(value), sort_keys=True) if is_json else value
