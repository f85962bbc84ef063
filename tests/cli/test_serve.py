import signal
import socket
import subprocess
import sys

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.cli.process import in_both_families
from app.cli.serve import greeting
from tests.rig.ludi import refused
from tests.rig.postgres import free_port
from tests.rig.server import LUDI, PATIENCE, environment


def complaint(tmp_path, *arguments, **settings):
    """The one line with which `ludi serve` gives up."""
    env = environment(**{"database_url": f"sqlite:///{tmp_path}/ludi.db"} | settings)
    command = [LUDI, "serve", "--port", "0", *arguments]
    run = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
    (line,) = (run.stdout + run.stderr).splitlines()
    assert run.returncode == 1
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert complaint(tmp_path, "--port", str(port)).startswith(f"Port {port} is already in use.")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"database_url": "games.db"}, "The database URL cannot be read"),
        ({"bot_delay": "soon"}, "LUDI_BOT_DELAY cannot be 'soon'"),
        ({"public_url": "ludi.test"}, "LUDI_PUBLIC_URL cannot be 'ludi.test': it should look like https://"),
    ],
)
def test_a_wrong_setting_gets_one_line(tmp_path, settings, cause):
    assert cause in complaint(tmp_path, **settings)


def test_a_file_that_is_no_database_gets_one_line_and_is_left_alone(tmp_path):
    (tmp_path / "ludi.db").write_text("Shopping list: olives, grapes, wine.")
    assert complaint(tmp_path).endswith("file is not a database.")
    assert (tmp_path / "ludi.db").read_text() == "Shopping list: olives, grapes, wine."


def test_a_postgresql_that_is_not_there_gets_one_line_without_the_password(tmp_path):
    line = complaint(tmp_path, database_url=f"postgres://ludi:secret@127.0.0.1:{free_port()}/games")
    assert line.startswith("Cannot use the database (postgresql://ludi:***@127.0.0.1:")
    assert "secret" not in line


def test_an_unknown_database_gets_one_line(tmp_path, postgres):
    line = complaint(tmp_path, database_url=f"postgresql://ludi@127.0.0.1:{postgres.port}/typo")
    assert line.endswith('database "typo" does not exist.')


def test_uvicorn_too_names_a_wrong_url_without_a_traceback():
    command = [sys.executable, "-m", "uvicorn", "app.main:app", "--port", "0"]
    run = subprocess.run(command, env=environment(database_url="games.db"), capture_output=True, text=True)
    assert "The database URL cannot be read" in run.stderr
    assert "Traceback" not in run.stderr


def test_without_a_url_the_games_go_to_the_data_folder(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    server = serve(database_url="")
    (file,) = tmp_path.rglob("ludi.sqlite3")
    assert f"Ludi Romani is at {server.url}\nGames are saved in: SQLite file {file}\n" in server.log


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_server_stops_quietly_with_players_connected(serve, stop):
    server = serve(command=(LUDI, "serve"))
    livia = server.player("Livia")
    with livia.watch(livia.create()), livia.connect("/lists/ws"):
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
    assert "ERROR" not in server.log


def test_the_greeting_says_how_friends_get_in():
    assert "--host 0.0.0.0" in greeting("127.0.0.1", 8000, None, "a file")
    assert "Friends on your network: http://192.0.2.7:8000" in greeting("192.0.2.7", 8000, None, "a file")
    assert greeting("0.0.0.0", 80, "https://ludi.test", "a file").endswith(
        "Friends reach it at https://ludi.test"
    )


def test_settings_that_cannot_work_are_named(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/ludi.db"
    assert "--workers needs PostgreSQL: SQLite takes one writer" in refused(url, "serve", "--workers", 2)
    assert refused("postgresql://ludi:se@cret@127.0.0.1/games", "serve").endswith("write it as %40.")
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "nginx")
    assert refused(url, "serve").startswith("FORWARDED_ALLOW_IPS cannot be 'nginx'")


@pytest.mark.parametrize(
    ("peer", "trusted"), [("172.17.0.2", True), ("::ffff:172.17.0.2", True), ("::ffff:172.32.0.2", False)]
)
async def test_an_ipv4_proxy_is_known_on_a_socket_of_both_families(peer, trusted):
    async def app(*_):
        pass

    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"192.0.2.7")]}
    await ProxyHeadersMiddleware(app, in_both_families(("172.16.0.0/12", "::1/128")))(scope, None, None)
    assert scope["client"][0] == ("192.0.2.7" if trusted else peer)
