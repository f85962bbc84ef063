"""Whatever stops a start gets one plain line that names the cause."""

import secrets
import socket
import sqlite3
import subprocess
import sys

import pytest

from app.settings import SetupError
from tests.rig.cli import done, refused
from tests.rig.forking import Forked
from tests.rig.parts import idle_parts, migrate
from tests.rig.server import TIMEOUT, environment, sql
from tests.rig.services.postgres import free_port
from tests.rig.services.programs import IS_ROOT

# Root has to give up its right to ignore the permissions of files.
HELD_TO_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if IS_ROOT else []
START_ON_EACH = """
import os, sys
from app.cli import ludi
for os.environ["LUDI_DATABASE_URL"] in sys.argv[1:]:
    try:
        ludi(["serve", "--port", "0"])
    except SystemExit as refusal:
        print(refusal)
"""

pytestmark = pytest.mark.slow


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ludi.db"


@pytest.fixture
def complaint(tmp_path, file):
    """The one line with which `ludi serve` gives up."""

    def start(*arguments, **settings):
        log, env = tmp_path / "log", environment(**{"database_url": f"sqlite:///{file}"} | settings)
        log.write_text("")
        process = Forked(["serve", "--port", "0", *arguments], folder=tmp_path, environment=env, log=log)
        try:
            assert process.wait(TIMEOUT) == 1
        finally:
            process.kill()
        (line,) = log.read_text().splitlines()
        return line

    return start


def output_of(*command, **settings):
    options = {"env": environment(**settings), "timeout": TIMEOUT, "text": True}
    run = subprocess.run([*command, "--port", "0"], capture_output=True, **options)
    assert run.returncode
    return (run.stdout + run.stderr).splitlines()


def new_user(url, options):
    """The URL as a user who has no privileges yet, and their name."""
    name = f"user_{secrets.token_hex(4)}"
    sql(url, f"CREATE ROLE {name} LOGIN {options}")
    return url.replace("ludi@", f"{name}:secret@"), name


def test_a_port_that_cannot_be_had_leaves_the_database_untouched(complaint, file):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert complaint("--port", str(port)).startswith(f"Port {port} is already in use.")
        assert f"metrics on 127.0.0.1, port {port}: Address already in use" in complaint(metrics_port=port)
    assert complaint("--host", "x" * 70).startswith("Cannot listen on xxx")
    assert complaint(metrics_port=port, metrics_host="x" * 70).startswith("Cannot offer metrics on xxx")
    assert not file.exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"database_url": "games.db"}, "The database URL cannot be read"),
        ({"database_url": "sqlite:///~no-such-user/ludi.db"}, "a path that cannot be followed"),
        ({"database_url": f"sqlite:///{'x' * 300}"}, "File name too long"),
        ({"database_url": "postgresql://ludi:se@cret@127.0.0.1/games"}, "write it as %40."),
        ({"database_url": "postgresql://127.0.0.1:99999/games"}, "a port from 1 to 65535"),
        ({"bot_delay": "soon"}, "LUDI_BOT_DELAY cannot be 'soon'"),
        ({"public_url": "ludi.test"}, "LUDI_PUBLIC_URL cannot be 'ludi.test': it should look like https://"),
    ],
)
def test_a_wrong_setting(complaint, settings, cause):
    assert cause in complaint(**settings)


def test_settings_that_cannot_work(complaint, monkeypatch):
    assert "--workers needs PostgreSQL: SQLite takes one writer" in complaint("--workers", "2")
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "nginx")
    assert complaint().startswith("FORWARDED_ALLOW_IPS cannot be 'nginx'")


def test_a_path_that_is_no_database_is_left_alone(complaint, file, tmp_path):
    file.write_text("Shopping list: olives, grapes, wine.")
    assert complaint().endswith("file is not a database.")
    assert complaint(database_url=f"sqlite:///{file}/ludi.db").endswith(f"{file} is not a folder.")
    assert complaint(database_url=f"sqlite:///{tmp_path}").endswith("it is a folder, not a file.")
    assert file.read_text() == "Shopping list: olives, grapes, wine."


def test_a_file_or_folder_that_may_not_be_written(databases, tmp_path):
    cases = [
        (tmp_path / "a", "ludi.db", 0o400, "it is read-only for this user."),
        (tmp_path / "b", ".", 0o500, f"the folder {tmp_path / 'b'} is read-only for this user."),
        (tmp_path / "c", "ludi.db-wal", 0o000, "ludi.db-wal cannot be read by this user."),
    ]
    urls = []
    for folder, name, mode, _ in cases:
        folder.mkdir()
        urls.append(databases.migrated("sqlite", folder / "ludi.db"))
        (folder / name).touch()
        (folder / name).chmod(mode)
    command = [*HELD_TO_PERMISSIONS, sys.executable, "-c", START_ON_EACH, *urls]
    lines = subprocess.check_output(command, env=environment(), timeout=TIMEOUT, text=True).splitlines()
    for line, (*_, cause) in zip(lines, cases, strict=True):
        assert line.endswith(cause)


def test_a_sqlite_that_is_too_old(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(SetupError, match=r"has SQLite 3\.34\.1, and 3\.35 or later is needed"):
        migrate(f"sqlite:///{file}")


def test_a_python_that_was_built_without_a_module():
    lacking = "import sys; sys.modules['_sqlite3'] = None; from app.__main__ import main; main()"
    (line,) = output_of(sys.executable, "-c", lacking, "serve")
    assert line.startswith("This Python lacks something that Ludi Romani needs: import of _sqlite3")


def test_a_database_that_is_damaged_or_newer(complaint, database_url):
    for damage, cause in [
        ("DELETE FROM clock", "the table clock should have one row"),
        ("DROP TABLE receipts", "receipts"),
        ("UPDATE alembic_version SET version_num = '9999'", "written by a newer release"),
    ]:
        sql(database_url, damage)
        assert cause in complaint(database_url=database_url)


def test_a_second_server_on_one_file_while_the_hosts_commands_go_on(complaint, serve, file, tmp_path):
    first = serve(f"sqlite:///{file}")
    code = first.player("Livia").create()
    (tmp_path / "link").symlink_to(file)
    for url in (first.database_url, "sqlite:///link"):
        assert "another server is using it" in complaint(database_url=url)
    assert "tables: 1" in done(first.database_url, "backup", tmp_path / "backup")
    assert done(first.database_url, "tables", "close", code) == f"Closed {code}.\n"
    assert first.http.get("/readyz").is_success
    first.restart()


def test_a_postgresql_that_is_not_there_is_named_without_the_password(complaint, postgres):
    line = complaint(database_url=f"postgres://ludi:secret@127.0.0.1:{free_port()}/games")
    assert line.startswith("Cannot use the database (postgresql://ludi:***@127.0.0.1:")
    assert line.endswith("nothing listens at that address.")
    line = complaint(database_url=f"postgresql://ludi@127.0.0.1:{postgres.port}/typo")
    assert line.endswith('database "typo" does not exist.')


def test_a_user_who_may_not(complaint, postgres):
    url = postgres.new_database()
    theirs, user = new_user(url, "PASSWORD 'secret'")
    postgres.admit_by_password(user)
    sql(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert complaint(database_url=theirs).endswith("permission denied for schema public.")
    assert "password authentication failed" in complaint(database_url=theirs.replace("secret", "guess"))
    sql(migrate(url), f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {user}")
    sql(url, f"REVOKE INSERT ON journal FROM {user}")
    assert complaint(database_url=theirs).endswith(f"{user} lacks the privilege INSERT on the table journal.")
    sql(url, f"ALTER ROLE {user} SET default_transaction_read_only = on")
    assert "it is read-only" in complaint(database_url=theirs)


async def test_an_encoding_that_cannot_hold_every_name_still_lets_the_games_out(
    complaint, postgres, tmp_path, monkeypatch
):
    narrow, wide = postgres.new_database("WIN1252"), postgres.new_database()
    with monkeypatch.context() as first_release:
        first_release.setattr("app.db.opening.require_suitable", lambda _: None)
        async with idle_parts(narrow) as parts:
            await parts.players.create("Jürgen €")
    assert "its encoding is WIN1252" in complaint(database_url=narrow)
    done(narrow, "backup", tmp_path / "backup")
    assert "its encoding is WIN1252" in refused(narrow, "restore", tmp_path / "backup", "--force")
    done(wide, "restore", tmp_path / "backup")
    assert sql(wide, "SELECT name FROM players") == [("Jürgen €",)]


async def test_no_encoding_at_all_holds_every_name(postgres):
    async with idle_parts(postgres.new_database("SQL_ASCII")) as parts:
        player, _ = await parts.players.create("Łukasz 🏛")
        assert await parts.players.names([player]) == {player: "Łukasz 🏛"}


@pytest.mark.long
def test_workers_that_cannot_start_end_the_server(complaint, databases):
    url = databases.migrated("postgresql")
    # The parent does not wind the clock, so that only the workers meet this.
    sql(url, "ALTER TABLE clock ADD CONSTRAINT stopped CHECK (wound_at = 0)")
    line = complaint("--workers", "2", database_url=url)
    assert line == 'Cannot start: new row for relation "clock" violates check constraint "stopped".'


def test_uvicorn_too_names_the_cause_among_its_own_lines(tmp_path):
    lines = output_of(sys.executable, "-m", "uvicorn", "app.main:app", database_url=f"sqlite:///{tmp_path}")
    (line,) = (line for line in lines if " INFO " not in line)
    assert line.endswith("it is a folder, not a file.")
