import os
import signal

import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.cli.process import with_ipv6_forms
from app.cli.serve import greeting
from tests.rig.server import TIMEOUT


def test_without_a_url_the_games_go_to_the_data_folder(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    server = serve(database_url="")
    (file,) = tmp_path.rglob("ludi.sqlite3")
    assert f"Ludi Romani is at {server.url}\nGames are saved in: SQLite file {file}\n" in server.log


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_server_stops_quietly_with_players_connected(serve, stop):
    server = serve()
    livia = server.player("Livia")
    with livia.watch(livia.create()), livia.connect("/lists/ws"):
        os.kill(server.process.pid, stop)
        assert server.process.wait(TIMEOUT) == 0
    assert "ERROR" not in server.log


def test_the_greeting_says_how_friends_get_in():
    assert "--host 0.0.0.0" in greeting("127.0.0.1", 8000, None, "a file")
    assert "Friends on your network: http://192.0.2.7:8000" in greeting("192.0.2.7", 8000, None, "a file")
    assert greeting("0.0.0.0", 80, "https://ludi.test", "a file").endswith(
        "Friends reach it at https://ludi.test"
    )


@pytest.mark.parametrize(
    ("peer", "trusted"), [("172.17.0.2", True), ("::ffff:172.17.0.2", True), ("::ffff:172.32.0.2", False)]
)
async def test_an_ipv4_proxy_is_known_on_a_socket_of_both_families(peer, trusted):
    async def app(*_):
        pass

    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"192.0.2.7")]}
    await ProxyHeadersMiddleware(app, with_ipv6_forms(("172.16.0.0/12", "::1/128")))(scope, None, None)
    assert scope["client"][0] == ("192.0.2.7" if trusted else peer)
