import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from uuid import uuid4
from zipfile import ZipFile

import pytest
from django.db import connection
from django.utils.timezone import now

from game.players.models import Player
from seep_site.backups import archive, folder
from seep_site.backups.archive import BackupError
from tests.helpers.hosting import Host, rows_in
from tests.helpers.processes import this_database

on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL")


@pytest.fixture
def own_folders(transactional_db, settings, tmp_path):
    settings.DATA_FOLDER, settings.BACKUP_FOLDER = tmp_path, tmp_path / "backups"


def changed(backup, name, change):
    """Return a copy of a backup, with one of its files changed."""
    copy = backup.with_name(uuid4().hex)
    with ZipFile(backup) as old, ZipFile(copy, "w") as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return copy


def with_a_later_migration(content):
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(content)
        database.execute("INSERT INTO django_migrations VALUES (999, 'play', '0999', '2030-01-01')")
        database.commit()
        return database.serialize()


def test_a_backup_is_private_and_whole_and_a_bad_one_is_refused(own_folders, settings, tmp_path):
    Player.objects.create(name="ਨਾਨੀ")
    archive.write_backup(good := tmp_path / "good")
    assert os.name == "nt" or good.stat().st_mode & 0o777 == 0o600
    archive.unpack(good, out := tmp_path / "out")
    assert (out / "secret_key").read_text() == str(settings.SECRET_KEY)
    assert ("name", "ਨਾਨੀ") in rows_in(out / "seep.sqlite3")["players_player"][0]

    (cut := tmp_path / "cut").write_bytes(good.read_bytes()[:-100])
    later = json.dumps({"format": "seep-backup", "version": 2})
    for file, cause in [
        (cut, "is damaged"),
        (changed(good, "seep.sqlite3", lambda old: old[: len(old) // 2]), "is damaged"),
        (changed(good, "seep.sqlite3", lambda _old: b""), "is damaged"),
        (changed(good, "manifest.json", lambda _old: "[]"), "is damaged"),
        (changed(good, "manifest.json", lambda _old: later), "later version"),
        (changed(good, "seep.sqlite3", with_a_later_migration), "later version"),
    ]:
        with pytest.raises(BackupError, match=cause):
            archive.unpack(file, out)


def test_a_file_that_is_no_backup_is_never_overwritten(own_folders, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    with pytest.raises(BackupError, match="is not a backup"):
        archive.write_backup(notes)
    assert notes.read_text() == "mine"


def test_old_daily_backups_go_only_once_a_new_one_is_made(own_folders, monkeypatch):
    def disk_is_full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    for age in range(100, 120):
        (old := folder.backup_folder() / f"daily-{age}.zip").touch()
        os.utime(old, (time := (now() - timedelta(days=age)).timestamp(), time))
    before = set(old.parent.iterdir())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_is_full)
        with pytest.raises(BackupError, match="No space left"):
            folder.keep_backup("daily")
    assert (set(old.parent.iterdir()), folder.last_backup()) == (before, None)

    new = folder.keep_backup("daily")
    kept = {new.name, *(f"daily-{age}.zip" for age in range(100, 113))}
    assert {each.name for each in old.parent.iterdir()} == kept
    assert folder.last_backup()[0] == new


@pytest.mark.long
def test_an_upgrade_can_be_undone_and_a_restore_asks_first(tmp_path):
    host = Host(tmp_path / "data").with_released_data()
    released = rows_in(host.database)
    with host.running():
        (backup,) = host.folder.glob("seep.backups/before-upgrade-*.zip")
        assert "the site is running" in host.refuses("restore", backup, "--yes")
    upgraded = rows_in(host.database)
    assert "add --yes" in host.refuses("restore", backup)
    assert "was not restored" in host.refuses("restore", backup, answer="no\n")
    assert "No such file" in host.refuses("restore", tmp_path / "mistyped", "--yes")
    assert rows_in(host.database) == upgraded != released

    assert "is kept in" in host.does("restore", backup, answer="yes\n")
    assert rows_in(host.database) == released
    (kept,) = host.folder.glob("seep.backups/before-restore-*.zip")
    host.database.write_bytes(damaged := host.database.read_bytes()[:5000])
    host.does("restore", kept, "--yes")
    assert rows_in(host.database) == upgraded
    assert next(host.folder.glob("seep.backups/*.sqlite3")).read_bytes() == damaged


@pytest.mark.long
def test_no_upgrade_begins_without_its_backup_and_no_site_is_made_by_a_backup(tmp_path):
    (tmp_path / "file").touch()
    host = Host(tmp_path / "data", SEEP_BACKUP_DIR=str(tmp_path / "file" / "backups"))
    assert "there is no database" in host.refuses("backup", tmp_path / "backup")
    released = rows_in(host.with_released_data().database)
    assert "was not upgraded" in host.refuses("--no-browser", "--port", "0")
    assert rows_in(host.database) == released


@on_postgres
def test_a_sqlite_backup_goes_through_postgresql_and_comes_back_the_same(
    transactional_db, tmp_path
):
    name = f"restored_{uuid4().hex}"
    connection.cursor().execute(f"CREATE DATABASE {name}")
    old, new = Host(tmp_path / "old").with_released_data(), Host(tmp_path / "new")
    postgres = Host(tmp_path / "postgres", DATABASE_URL=this_database(name))
    try:
        old.does("backup", tmp_path / "first")
        postgres.does("restore", tmp_path / "first")
        postgres.does("backup", tmp_path / "second")
        new.does("restore", tmp_path / "second")
        assert rows_in(new.database) == rows_in(old.database)

        with postgres.running() as visitor:  # which migrates, and needs the sequences to be right
            visitor.sit_down()
            assert 'id="table"' in visitor.page
            elsewhere = Host(tmp_path / "elsewhere", DATABASE_URL=this_database(name))
            assert "the site is running" in elsewhere.refuses("restore", tmp_path / "first")
        assert "is kept in" in postgres.does("restore", tmp_path / "first", "--yes")
        shutil.rmtree(new.folder)
        new.does("restore", next(postgres.folder.glob("seep.backups/before-restore-*")))
        assert (
            len(rows_in(new.database)["play_baazi"]) == len(rows_in(old.database)["play_baazi"]) + 1
        )
    finally:
        connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")
