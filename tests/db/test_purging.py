"""What was deleted cannot be read in SQLite's files."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest
from sqlalchemy import text

from app.db.sqlite import purging
from tests.rig.offline_table import refused
from tests.rig.parts import idle_parts


@pytest.fixture
def database_url(databases, tmp_path):
    return databases.migrated("sqlite", tmp_path / "ludi.db")


def holding(folder, words):
    return [file.name for file in folder.iterdir() if words.encode() in file.read_bytes()]


async def test_a_name_is_gone_from_the_file_and_the_write_ahead_log(parts, tmp_path):
    player, _ = await parts.players.create("Catilina")
    await parts.players.erase(player)
    assert holding(tmp_path, "Catilina")
    await parts.database.purge_deleted()
    assert not holding(tmp_path, "Catilina")


async def test_so_are_the_copies_that_rows_leave_behind_when_they_move_between_pages(parts, tmp_path):
    rng = Random(2)
    rows = [{"line": f"<{rng.randrange(10)}>{'x' * rng.randrange(500)}"} for _ in range(5000)]
    async with parts.database.write() as connection:
        await connection.execute(text("CREATE TABLE lines (line TEXT)"))
        await connection.execute(text("INSERT INTO lines VALUES (:line)"), rows)
        for speaker in range(7):
            await connection.execute(text(f"DELETE FROM lines WHERE line LIKE '<{speaker}>%'"))
    await parts.database.purge_deleted()
    assert [speaker for speaker in range(10) if holding(tmp_path, f"<{speaker}>xxx")] == [7, 8, 9]


def erase_as_the_first_release_did(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute(
            "INSERT INTO players (id, name, created_at) VALUES ('p', ?, 0)", ["Catilina" * 999]
        )
        connection.execute("UPDATE players SET name = NULL")


async def test_so_is_what_was_deleted_without_being_overwritten(database_url, tmp_path):
    async with idle_parts(database_url) as parts:
        erase_as_the_first_release_did(tmp_path / "ludi.db")
        await parts.database.purge_deleted()
        assert not holding(tmp_path, "Catilina")


async def test_a_reader_puts_the_purge_off_and_nothing_piles_up(parts, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(purging, "_TRIES", 2)
    player, _ = await parts.players.create("Catilina")
    with closing(sqlite3.connect(tmp_path / "ludi.db", isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM players")
        await parts.players.erase(player)
        before = await rewrites(parts)
        with refused("unavailable"):
            await parts.database.purge_deleted()
        assert "another program is using the database" in caplog.text
        assert await rewrites(parts) == before
    parts.database._purger._next_allowed_at = 0
    await parts.database.purge_deleted()
    assert not holding(tmp_path, "Catilina")


async def rewrites(parts):
    async with parts.database.read() as connection:
        return await connection.scalar(text("PRAGMA schema_version"))


async def test_purges_that_are_asked_for_together_are_made_once(parts):
    before = await rewrites(parts)
    await asyncio.gather(*(parts.database.purge_deleted() for _ in range(20)))
    assert await rewrites(parts) == before + 1


async def test_one_that_took_long_is_not_followed_by_the_next_at_once(parts, monkeypatch):
    monkeypatch.setattr(purging, "_PAUSE_PER_SECOND_OF_WORK", 10**6)
    await parts.database.purge_deleted()
    with refused("unavailable"):
        await parts.database.purge_deleted()
