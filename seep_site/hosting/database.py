"""Checking that the database is Seep's before anything is written to it, and reporting its name."""

from pathlib import Path
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from seep_site.terminal import gettext, stop

OUR_TABLE = "play_baazi"  # every version has had it, and no other program is likely to
# Django lists only the search path's tables, but another program may have a schema of its own.
POSTGRES_TABLES = """
    SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p') AND nspname !~ '^pg_' AND nspname <> 'information_schema'
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
"""


def database_name() -> str:
    """Return the SQLite file's path, or the PostgreSQL address without its password."""
    given = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(Path(given["NAME"]).resolve())
    user = f"{given['USER']}@" if given["USER"] else ""
    port = f":{given['PORT']}" if given["PORT"] else ""
    return f"postgresql://{user}{given['HOST']}{port}/{given['NAME']}"


def database_in_use() -> str:
    """Return the sentence for the terminal that says which database is in use."""
    return gettext("The database is %(name)s") % {"name": database_name()}


def unpooled_connection() -> Any:
    """Open a connection of its own to PostgreSQL, which the caller must close."""
    import psycopg

    with connection.wrap_database_errors:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def has_our_tables() -> bool:
    """Return whether the site has been started on this database."""
    return OUR_TABLE in _tables()


def needs_migrating() -> bool:
    """Return whether this version has a migration that the database has not had."""
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_foreign_database() -> None:
    """Exit if the database's tables are another program's. The check writes nothing."""
    tables = _tables() - {"django_migrations"}
    if OUR_TABLE not in tables and not _is_new_or_partly_migrated(tables):
        sentence = gettext(
            "the database %(name)s belongs to another program, so nothing in it was changed. "
            "Unset DATABASE_URL, or set it to an empty database."
        )
        stop(sentence % {"name": database_name()})


def _tables() -> set[str]:
    if connection.vendor == "sqlite":
        return set(connection.introspection.table_names())
    with connection.cursor() as cursor:
        cursor.execute(POSTGRES_TABLES)
        return {name for (name,) in cursor.fetchall()}


def _is_new_or_partly_migrated(tables: set[str]) -> bool:
    """Return whether the tables are exactly those that our applied migrations create.

    A first start that was killed leaves only some of our tables. Columns are compared as well as
    names, because another Django project can have an app called `players` or `tasks`.
    """
    loader = MigrationLoader(connection)
    applied = list(loader.applied_migrations)
    if not set(applied) <= set(loader.graph.nodes):
        return False
    expected = {
        model._meta.db_table: {field.column for field in model._meta.local_fields}
        for model in loader.project_state(applied).apps.get_models()
    }
    return tables == set(expected) and all(_columns(name) == expected[name] for name in tables)


def _columns(table: str) -> set[str]:
    with connection.cursor() as cursor:
        return {each.name for each in connection.introspection.get_table_description(cursor, table)}
