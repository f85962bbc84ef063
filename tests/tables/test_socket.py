import socket
from contextlib import ExitStack
from random import Random
from unittest.mock import ANY

import pytest
from websockets import ClientProtocol, State
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.rig.client import Client, command, started_table
from tests.rig.databases import sqlite_only


@pytest.mark.parametrize(
    ("database_kind", "seats"), [("postgresql", 2), ("sqlite", 3), ("postgresql", 4), ("sqlite", 5)]
)
def test_a_whole_game_over_sockets_ends_as_the_server_sees_it(server, seats):
    players = [server.player(f"Player {number}") for number in range(seats)]
    code, rng = started_table(*players), Random(seats)
    viewers = [*players, server.guest()]
    with ExitStack() as stack:
        connections = [stack.enter_context(viewer.watch(code)) for viewer in viewers]
        while turn := connections[-1].state["turn"]:
            mover = connections[turn[0]]
            ack = mover.ask(
                command("act", action=rng.choice(mover.state["you"]["actions"]), seen=mover.version)
            )
            assert ack["version"] == mover.version, "the patch comes before the ack"
            for connection in connections:
                connection.reach(ack["version"])
    assert [connection.state for connection in connections] == [viewer.state(code) for viewer in viewers]
    assert connections[-1].state["result"]


def test_the_socket_follows_its_player_into_and_out_of_seats(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = livia.create()
    with titus.watch(code) as connection:
        assert connection.state["you"]["seat"] is None
        assert connection.reach(titus.do(code, "join"))["you"]["seat"] == 1
        assert connection.reach(livia.do(code, "leave"))["you"]["seat"] == 0
        assert connection.reach(titus.do(code, "leave"))["you"]["seat"] is None


def test_presence_says_who_is_connected(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = livia.create()

    def present():
        presence = connection.next("presence")
        return [person["name"] for person in presence["players"]], presence["guests"]

    with livia.watch(code) as connection:
        assert present() == (["Livia"], 0)
        with titus.watch(code):
            assert present() == (["Livia", "Titus"], 0)
            titus.ok("PATCH", "/me", {"name": "Otho"})
            assert present() == (["Livia", "Otho"], 0)
        assert present() == (["Livia"], 0)
        with server.guest().watch(code):
            assert present() == (["Livia"], 1)


def test_ping_tells_the_version_and_sync_starts_afresh(server):
    livia = server.player("Livia")
    code = livia.create()
    with server.guest().watch(code) as connection:
        version = livia.do(code, "add_bot", level="easy")
        connection.send({"type": "ping", "id": "7", "sent_at": 1})
        assert connection.next("pong")["version"] == version
        connection.send({"type": "sync"})
        assert connection.next("snapshot") == {
            "type": "snapshot",
            "now": ANY,
            "busy": False,
        } | server.guest().look(code)
        assert connection.ask(command("join"))["code"] == "unauthenticated"


@pytest.mark.parametrize(
    ("frame", "answered_id"),
    [
        ("", None),
        ("{", None),
        ("[]", None),
        ("[" * 30_000, None),
        (b"\x00\xff", None),
        ('{"type": "start"}', None),
        ('{"id": 7, "type": "start"}', None),
        ('{"id": "1", "type": "chat", "text": "\\ud800"}', None),
        ('{"type": "ping", "looking": "yes"}', None),
        ('{"id": "1"}', "1"),
        ('{"id": "1", "type": ["chat"]}', "1"),
        ('{"id": "1", "type": "add_bot", "level": "godlike"}', "1"),
    ],
    ids=lambda value: str(value)[:30],
)
@sqlite_only
def test_a_malformed_frame_gets_an_error_and_the_socket_stays_open(server, frame, answered_id):
    livia = server.player("Livia")
    with livia.watch(livia.create()) as connection:
        connection.socket.send(frame)
        error = connection.next("error")
        assert (error["id"], error["code"]) == (answered_id, "invalid")
        assert connection.ask(command("chat", text="Still here"))["version"] == 1


def test_a_frame_that_is_too_large_gets_an_error_and_a_close(server):
    livia = server.player("Livia")
    with livia.watch(livia.create()) as connection:
        assert connection.ask(command("chat", text="x" * 100_000))["reason"] == "too_large"
        with pytest.raises(ConnectionClosed, match="1009"):
            connection.receive()


@pytest.mark.parametrize(
    ("token", "error", "close"), [("forged", "unauthenticated", 4401), (None, "not_found", 4404)]
)
def test_a_bad_token_or_table_gets_an_error_and_a_close(server, token, error, close):
    with Client(server, token).connect("/tables/ZZZZZZZZ/ws") as connection:
        assert connection.receive()["code"] == error
        with pytest.raises(ConnectionClosed, match=str(close)):
            connection.receive()


def test_a_client_that_never_reads_is_dropped_and_the_table_goes_on(server):
    livia = server.player("Livia")
    code = livia.create()
    with socket.socket() as stalled, livia.watch(code) as hers:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.connect(("127.0.0.1", server.port))
        protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/v1/tables/{code}/ws"))
        protocol.send_request(protocol.connect())
        stalled.sendall(b"".join(protocol.data_to_send()))
        while protocol.state is not State.OPEN:
            protocol.receive_data(stalled.recv(1))
        while not hers.next("presence")["guests"]:
            pass
        for _ in range(3000):
            protocol.send_text(b'{"type": "sync"}')
        stalled.sendall(b"".join(protocol.data_to_send()))
        assert hers.next("presence")["guests"] == 0
        assert hers.ask(command("chat", text="Ave"))["type"] == "ack"
