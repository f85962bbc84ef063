import json

import pytest

from tests.rig.client import command, in_turn, refusal, started_table
from tests.rig.metrics import readings
from tests.rig.server import Server, eventually, sql
from tests.rig.services.postgres import free_port


@pytest.fixture(scope="module")
def server(postgres):
    url = postgres.new_database().replace("ludi@", "ludi:hannibal@")
    settings = {"log_format": "json", "log_level": "DEBUG", "passphrase": "rubicon"}
    with Server(url, metrics_port=free_port(), **settings) as running:
        running.http.headers["Ludi-Ticket"] = running.guest().ok(
            "POST", "/ticket", {"passphrase": "rubicon"}
        )["ticket"]
        yield running


def test_metrics_follow_play_and_are_not_on_the_public_port(server):
    livia, marcus = server.player("Livia"), server.player("Marcus")
    code = started_table(livia, marcus)
    mover, waiter = in_turn(code, livia, marcus)
    with mover.watch(code) as connection:
        move = mover.first_move(code)
        assert refusal(waiter.attempt(code, "act", **move))[0] == 409
        connection.ask(command("act", **move))
        assert readings(server, "ludi_sockets") == readings(server, "ludi_tables_in_memory") == [1]
    assert server.http.get("/metrics").status_code == 404
    assert server.http.request("PURGE", f"/no/such/{code}").status_code == 404

    assert readings(server, "ludi_commands_total", outcome="accepted") == [3]
    assert readings(server, "ludi_commands_total", outcome="not_your_turn") == [1]
    assert readings(server, "ludi_commit_seconds_count") == readings(server, "ludi_commit_entries_sum") == [4]
    route = "/api/v1/tables/{code}/commands"
    assert readings(server, "ludi_http_requests_total", method="POST", route=route, status="200") == [2]
    eventually(lambda: readings(server, "ludi_http_requests_total", method="other", route="other") == [1])
    eventually(lambda: readings(server, "ludi_loop_lag_seconds_count")[0])
    assert readings(server, "ludi_sockets") == [0]

    name = server.database_url.rpartition("/")[2]
    elsewhere = server.database_url.replace(name, "postgres")
    for allowed, up in [("false", [0]), ("true", [1])]:
        sql(elsewhere, f"ALTER DATABASE {name} ALLOW_CONNECTIONS {allowed}")
        if allowed == "false":
            sql(
                elsewhere, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = :n", n=name
            )
        eventually(lambda up=up: readings(server, "ludi_database_up") == up)


def test_the_fullest_log_holds_no_secret_even_where_the_database_quotes_one(server):
    livia = server.player("Livia")
    link = livia.ok("POST", "/me/link")["token"]
    livia.ok("POST", "/session", {"token": link})
    livia.call("POST", "/ticket", {"passphrase": "rubikon"})
    code = started_table(livia, bots=["easy"])
    [(snapshot,)] = server.sql("SELECT snapshot FROM journal WHERE table_code = :c AND version = 0", c=code)
    with livia.watch(code) as connection:
        connection.ask(command("chat", text="Carthago"))
        # PostgreSQL's complaint holds the whole row.
        server.sql("ALTER TABLE chat_lines ADD CONSTRAINT silence CHECK (false) NOT VALID")
        assert connection.ask(command("chat", text="Carthago"))["code"] == "internal"
    assert livia.attempt(code, "chat", text="Carthago").status_code == 500
    eventually(lambda: "Exception in ASGI application" in server.log)

    log = server.take_log()
    ticket, seed = server.http.headers["Ludi-Ticket"], json.loads(snapshot)["seed"]
    for secret in (livia.token, link, ticket, seed, "rubi", "Carthago", "hannibal"):
        assert secret not in log
    entries = [json.loads(line) for line in log.splitlines()]
    failures = [entry["exception"] for entry in entries if entry["level"] == "error"]
    assert len(failures) == 2
    assert all("CheckViolationError (23514, silence)" in each and "writer.py" in each for each in failures)
    assert {"route": "/api/v1/session", "status": 201, "client": "127.0.0.1"}.items() <= next(
        entry for entry in entries if entry.get("route", "").endswith("session")
    ).items()
