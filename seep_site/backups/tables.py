"""Copying the whole database to a SQLite file, and from such a file into PostgreSQL.

Both use the models as they were at the source's last migration, so that a backup can be taken
before an upgrade, and restored in order to undo one.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

ALIAS = "backup"
ROWS_AT_A_TIME = 500


@contextmanager
def opened(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """Open a SQLite file as a second Django connection."""
    engine = {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": {}}
    connections[ALIAS] = second = DatabaseWrapper(connection.settings_dict | engine, ALIAS)
    try:
        yield second
    finally:
        second.close()
        del connections[ALIAS]


def unknown_migrations(database: BaseDatabaseWrapper) -> set[tuple[str, str]]:
    """Return the migrations that a database has had and this version does not know."""
    loader = MigrationLoader(database)
    return set(loader.applied_migrations) - set(loader.graph.nodes)


def copy_to_file(file: Path) -> None:
    """Write the site's database, as it is at one moment, to a new SQLite file."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # SQLite's backup API starts again whenever another process writes. This does not.
            cursor.execute("VACUUM INTO %s", [str(file)])
        return
    with transaction.atomic(), connection.cursor() as cursor, opened(file) as copy:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _copy(connection, copy)


@transaction.atomic
def replace_postgres(copy: BaseDatabaseWrapper) -> None:
    """Replace every table of the site's PostgreSQL database, in one transaction."""
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        for statement in connection.ops.sequence_reset_sql(no_style(), _copy(copy, connection)):
            cursor.execute(statement)


def _copy(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> list[type[Model]]:
    """Create the source's tables in an empty database, and fill them. Return their models."""
    loader = MigrationLoader(source)
    state = loader.project_state(list(loader.applied_migrations))
    models: list[type[Model]] = [MigrationRecorder.Migration, *state.apps.get_models()]
    with target.schema_editor() as editor:
        for model in models:
            editor.create_model(model)
    with transaction.atomic(target.alias):  # foreign keys are checked only at the end
        for model in models:
            _copy_rows(model, source, target)
    return models


def _copy_rows(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    # `bulk_create` would replace the value of an `auto_now_add` field.
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})"
    stored = model._base_manager.using(source.alias).order_by()
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_A_TIME)
    )
    with target.cursor() as cursor:
        while some := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, some)
