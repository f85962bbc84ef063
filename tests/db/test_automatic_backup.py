"""A SQLite file is backed up before it is migrated."""

import gzip
import os
import time

import pytest

from app.db.backup import automatic
from app.db.migrate import revisions, upgrade
from app.db.one_off import one_off
from app.db.url import read_url
from app.settings import SetupError
from tests.rig.cli import done
from tests.rig.parts import idle_parts
from tests.rig.server import sql


@pytest.fixture
async def old(tmp_path):
    """A database in an earlier schema, with one player."""
    url = f"sqlite:///{tmp_path}/ludi[1].db"

    def fill(connection):
        upgrade(connection, "0003")
        connection.exec_driver_sql("INSERT INTO players (id, name, created_at) VALUES ('p', 'Catilina', 0)")
        connection.commit()

    await one_off(read_url(url), fill)
    return url


@pytest.fixture
def backup(tmp_path):
    return tmp_path / f"ludi[1].db.before-{revisions()[0]}.gz"


async def start(url):
    async with idle_parts(url, serving=True):
        pass


async def test_it_is_of_the_earlier_schema_and_can_be_restored(old, backup, tmp_path, caplog):
    caplog.set_level("INFO", "app")
    await start(old)
    assert str(backup) in caplog.text
    assert backup.stat().st_mode & 0o777 == 0o600
    assert b'"revision":"0003"' in gzip.decompress(backup.read_bytes())
    done(f"sqlite:///{tmp_path}/again.db", "restore", backup)
    assert sql(f"sqlite:///{tmp_path}/again.db", "SELECT name FROM players") == [("Catilina",)]


async def test_a_new_or_present_database_gets_none(tmp_path):
    for _ in range(2):
        await start(f"sqlite:///{tmp_path}/ludi.db")
    assert not list(tmp_path.glob("*.gz"))


async def test_without_it_nothing_is_migrated(old, backup):
    backup.mkdir()
    with pytest.raises(SetupError, match="cannot be backed up first"):
        await start(old)
    assert sql(old, "SELECT * FROM alembic_version") == [("0003",)]


async def test_it_expires(old, backup):
    await start(old)
    for days, is_kept in [(automatic.DAYS_KEPT - 0.1, True), (automatic.DAYS_KEPT + 0.1, False)]:
        os.utime(backup, (0, time.time() - days * 24 * 3600))
        await start(old)
        assert backup.exists() == is_kept


async def test_it_goes_when_a_player_in_it_is_erased_and_not_for_a_stranger(old, backup, monkeypatch):
    monkeypatch.setattr("app.db.sqlite.purging._PAUSE_PER_SECOND_OF_WORK", 0)
    async with idle_parts(old, serving=True) as parts:
        stranger, _ = await parts.players.create("Stranger")
        for player, is_kept in [(stranger, True), ("p", False)]:
            await parts.players.erase(player)
            await parts.database.purge_deleted()
            assert backup.exists() == is_kept
