"""Each socket is an open file."""

import socket
import sys
from contextlib import ExitStack

from tests.rig.server import LUDI, eventually, with_few_files


def test_uvicorn_serves_the_same_app_and_a_low_limit_is_raised_there_too(serve):
    server = serve(command=with_few_files("-Sn", sys.executable, "-m", "uvicorn", "app.main:app"))
    assert "Games are saved in: SQLite file" in server.log
    livia = server.player("Livia")
    with livia.watch(livia.create()) as connection:
        assert connection.state["table"]["host"] == livia.id
    with ExitStack() as sockets:
        for _ in range(70):
            assert sockets.enter_context(server.guest().connect("/lists/ws")).receive()


def test_a_limit_that_cannot_be_raised_is_logged_once_when_it_is_reached(serve):
    server = serve(command=with_few_files("-n", LUDI, "serve"))
    with ExitStack() as sockets:
        for _ in range(70):
            sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        eventually(lambda: "New connections are dropped: the server has all the 64 open files" in server.log)
    eventually(lambda: server.http.get("/readyz").is_success)
    assert server.log.count("are dropped") == 1
