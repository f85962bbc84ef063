import http.client
import json
import os
import re
import signal
from contextlib import ExitStack, closing

import asyncpg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.rig.client import command
from tests.rig.metrics import readings
from tests.rig.server import LUDI, TIMEOUT, eventually, with_few_files
from tests.rig.services.postgres import free_port, is_listening

TWO_WORKERS = (LUDI, "serve", "--workers", "2")
WAITING = "SELECT 1 FROM pg_locks WHERE NOT granted"
SESSIONS = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@pytest.mark.long
def test_workers_share_tables_and_metrics_are_replaced_and_end_with_their_parent(serve, postgres):
    starting = with_few_files("-Sn", *TWO_WORKERS)
    server = serve(postgres.new_database(), command=starting, metrics_port=free_port())
    eventually(lambda: readings(server, "ludi_database_up") == [1, 1])
    assert min(readings(server, "process_max_fds")) > 64
    livia = server.player("Livia")
    code = livia.create()
    with ExitStack() as stack:
        watching = []
        while not all(readings(server, "ludi_sockets")):
            watching.append(stack.enter_context(livia.watch(code)))
        for each in watching:
            version = each.ask(command("chat", text="Salve"))["version"]
        assert all(each.reach(version) for each in watching)
        assert sum(readings(server, "ludi_sockets")) == len(watching)
        assert sum(readings(server, "ludi_commands_total", outcome="accepted")) == len(watching)

    first = re.search(r"Worker (\d+) has started", server.log)[1]
    os.kill(int(first), signal.SIGKILL)
    eventually(lambda: readings(server, "ludi_commands_total", outcome="accepted", worker="1") == [0])
    assert f"Worker {first} ended with code -9" in server.log
    assert server.log.count("Ludi Romani is at") == 1

    server.kill()
    eventually(lambda: not is_listening(server.port) and not server.sql(SESSIONS))


async def test_sigterm_lets_commands_in_flight_finish(serve, postgres):
    server = serve(postgres.new_database(), command=TWO_WORKERS)
    livia = server.player("Livia")
    first, second = livia.create(), livia.create()
    database = await asyncpg.connect(server.database_url)
    with (
        livia.watch(first) as sender,
        livia.connect("/lists/ws") as idle,
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as request,
    ):
        request.request("GET", "/healthz")
        request.getresponse().read()
        async with database.transaction():
            await database.execute("LOCK chat_lines IN SHARE MODE")
            body = json.dumps(command("chat", text="Vale"))
            request.request("POST", f"/api/v1/tables/{second}/commands", body, livia.headers)
            sender.send(command("chat", text="Vale"))
            sender.socket.ping().wait(TIMEOUT)  # The server has read what came before.
            eventually(lambda: server.sql(WAITING))
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="received 1012"):
                idle.next("nothing more")
        assert sender.next("ack", "error")["version"] == sender.version
        with pytest.raises(ConnectionClosed, match="received 1012"):
            sender.next("nothing more")
        assert request.getresponse().status == 200
    assert server.process.wait(TIMEOUT) == 0
    assert await database.fetchval("SELECT count(*) FROM chat_lines") == 2
    await database.close()
    assert server.log.endswith("Stopped. Every game is saved.\n")
