import gzip
import io
import json
import stat
from pathlib import Path

import pytest

from app.db.backup.dump import dump
from app.db.migrate import revisions
from app.db.models import Row
from app.db.one_off import run_one_off
from app.db.url import read_url
from tests.rig.cli import done, refused, run
from tests.rig.client import in_turn, started_table
from tests.rig.databases import sqlite_only
from tests.rig.server import sql

OLD = (Path(__file__).parent / "backup-of-schema-0001.jsonl").read_bytes()
PACKED = gzip.compress(OLD)


@pytest.fixture
def filled(databases, database_kind):
    database_url = databases.empty(database_kind)
    done(database_url, "restore", "-", typing=PACKED)
    return database_url


def rows_in(backup):
    return sorted(gzip.decompress(backup).splitlines()[1:])


def rows_of(database_url):
    return rows_in(run(database_url, "backup", "-").stdout_bytes)


def test_a_game_moves_to_postgresql_and_back_and_goes_on(serve, postgres, tmp_path):
    server = serve()
    livia, marcus = server.player("Livia 🏛"), server.player("מרקוס")
    code = started_table(livia, marcus)
    livia.do(code, "chat", text='Salve, "Marce" \\ <b>')
    before = livia.look(code), livia.events(code)
    there, back = postgres.new_database(), f"sqlite:///{tmp_path}/new/back.sqlite3"

    assert "100%" in done(server.database_url, "backup", tmp_path / "first")
    assert "connected to it" in refused(server.database_url, "restore", tmp_path / "first", "--force")
    assert "tables: 1, players: 2" in done(there, "restore", tmp_path / "first")
    server.restart(database_url=there)
    assert (livia.look(code), livia.events(code)) == before
    mover, _ = in_turn(code, livia, marcus)
    version = mover.do(code, "act", **mover.first_move(code))

    done(there, "backup", tmp_path / "second")
    assert "connected to it" in refused(there, "restore", tmp_path / "first", "--force")
    done(back, "restore", tmp_path / "second")
    assert rows_of(back) == rows_in((tmp_path / "second").read_bytes())
    assert sql(back, "SELECT version FROM tables") == [(version,)]


def test_a_backup_of_the_first_schema_is_loaded_and_then_migrated(filled):
    assert sql(filled, "SELECT * FROM alembic_version") == [(revisions()[0],)]
    assert sql(filled, "SELECT table_code, player_id FROM members") == [("K7QM2XHD", "p1")]
    assert sql(filled, "SELECT player_id, text FROM chat_lines") == [("p2", "Salve!")]
    assert json.loads(done(filled, "tables", "list", "--json"))[0]["players"] == ["Livia 🏛", "Cato"]


def test_a_backup_shows_one_moment(filled):
    before, backup = rows_of(filled), io.BytesIO()

    def meanwhile(*_):
        sql(filled, "UPDATE players SET name = name || '!'")
        sql(filled, "DELETE FROM tables")

    sql(filled, "SELECT 1")  # As a server would, this puts SQLite in WAL mode.
    run_one_off(read_url(filled), lambda connection: dump(connection, backup, meanwhile))
    assert rows_in(backup.getvalue()) == before != rows_of(filled)


def test_data_is_replaced_only_by_force_and_another_programs_never(filled, tmp_path):
    sql(filled, "CREATE TABLE recipes AS SELECT 'garum' AS name")
    done(filled, "backup", tmp_path / "backup")
    before = rows_of(filled)
    sql(filled, "INSERT INTO players (id, name, created_at) VALUES ('p3', 'Julia', 0)")

    assert "players: 3" in refused(filled, "restore", tmp_path / "backup")
    done(filled, "restore", tmp_path / "backup", "--force")
    assert rows_of(filled) == before
    assert sql(filled, "SELECT name FROM recipes") == [("garum",)]


def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(filled):
    sql(filled, "UPDATE players SET name = 'Julia'")
    before = rows_of(filled)
    for data, cause in [
        (b"", "it is empty"),
        (OLD, "If it was unpacked, gzip it again"),
        (gzip.compress(b"-- PostgreSQL database dump"), "not written by `ludi backup`"),
        (gzip.compress(OLD.replace(b'"version":1', b'"version":2', 1)), "newer release"),
        (gzip.compress(OLD.replace(b'"0001"', b'"9999"')), "newer release"),
        (gzip.compress(OLD.replace(b'"bot_name"', b'"label"')), "not those of schema 0001"),
        (PACKED[:-3], "cut short"),
        (gzip.compress(OLD[: OLD.rindex(b"[")]), "cut short"),
        (gzip.compress(OLD, compresslevel=0).replace(b"Marcus", b"Markus"), "damaged (CRC check failed"),
        (gzip.compress(OLD.replace(b'0,"p1"', b'0,"p9"')), "damaged"),
        (gzip.compress(OLD.replace(b'"lobby",false', b'"lobby","no"')), "damaged (Expected `bool"),
        (PACKED * 2, "more rows than it announces"),
    ]:
        assert cause in refused(filled, "restore", "-", "--force", typing=data)
    assert rows_of(filled) == before


def test_files_are_private_and_never_overwritten_unasked_or_left_half_done(tmp_path):
    url, backup = f"sqlite:///{tmp_path}/ludi.db", tmp_path / "backup"
    assert "there is no such file" in refused(url, "backup", backup)
    assert "cut short" in refused(url, "restore", "-", typing=PACKED[:-3])
    assert "no such file" in refused(url, "restore", backup)
    assert not list(tmp_path.iterdir())

    done(url, "restore", "-", typing=PACKED)
    backup.write_text("Last year's")
    assert "exists" in refused(url, "backup", backup)
    assert "the database itself" in refused(url, "backup", tmp_path / "ludi.db", "--force")
    assert "not a plain file" in refused(url, "backup", tmp_path, "--force")
    assert "no such file or directory" in refused(url, "backup", tmp_path / "typo" / "backup")
    assert backup.read_text() == "Last year's"
    done(url, "backup", backup, "--force")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert rows_in(backup.read_bytes()) == rows_of(url)


@sqlite_only
def test_the_hosts_commands_refuse_a_database_from_a_newer_release(filled, tmp_path):
    sql(filled, "UPDATE alembic_version SET version_num = '9999'")
    for command in [
        ["backup", tmp_path / "backup"],
        ["restore", "-", "--force"],
        ["tables", "list"],
        ["tables", "close", "K7QM2XHD"],
        ["tables", "prune", "--idle-days", 0, "--yes"],
    ]:
        assert "written by a newer release" in refused(filled, *command, typing=PACKED)


def test_no_key_comes_from_a_sequence_which_a_restore_would_leave_behind():
    assert not [table.name for table in Row.metadata.sorted_tables if table.autoincrement_column is not None]
