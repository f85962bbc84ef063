"""Sending on a real socket whose buffers are small, so that a burst of frames has to wait."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from fastapi import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from app.cli.websocket import WebSocketProtocol
from app.http.connection import MOST_UNSENT, Connection, Dropped

FRAME = MOST_UNSENT // 10

pytestmark = pytest.mark.parametrize("protocol", [WebSocketProtocol, "auto"], ids=["ours", "uvicorn's"])


def numbered(count):
    return [str(number).ljust(FRAME) for number in range(count)]


@asynccontextmanager
async def client_of_bursts(protocol, **settings):
    """The server answers a number with that many frames, all sent at once."""

    async def app(scope, receive, send):
        web_socket = WebSocket(scope, receive, send)
        await web_socket.accept()
        connection = Connection(web_socket)
        try:
            while True:
                for frame in numbered(int(await connection.receive())):
                    connection.send(frame)
        except Dropped:
            await connection.close(1013)
        except WebSocketDisconnect:
            pass

    config = uvicorn.Config(
        app, lifespan="off", log_config=None, ws=protocol, ws_per_message_deflate=False, **settings
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16_384)
        address = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(60), connect(address, proxy=None) as client:
                yield client
        finally:
            server.should_exit = True
            await serving


async def test_frames_that_had_to_wait_arrive_in_order_however_often(protocol):
    async with client_of_bursts(protocol) as client:
        for _ in range(3):
            await client.send("9")
            assert [await client.recv() for _ in range(9)] == numbered(9)


async def test_a_client_that_falls_too_far_behind_is_dropped_and_gets_no_frame_after_a_gap(protocol):
    received = []
    async with client_of_bursts(protocol) as client:
        await client.send("50")
        with pytest.raises(ConnectionClosed, match="1013"):  # noqa: PT012
            while True:
                received.append(await client.recv())
    assert received == numbered(len(received))
    assert 10 <= len(received) < 20


async def test_a_client_that_sends_faster_than_it_is_served_loses_no_message(protocol):
    async with client_of_bursts(protocol) as client:
        for _ in range(200):
            await client.send("0")
        await client.send("1")
        assert await client.recv() == numbered(1)[0]


async def test_a_silent_client_is_pinged(protocol):
    async with client_of_bursts(protocol, ws_ping_interval=0.01) as client:
        pinged, receive = asyncio.Event(), client.process_event
        client.process_event = lambda frame: pinged.set() if frame.opcode is Opcode.PING else receive(frame)
        await client.send("0")
        assert await pinged.wait()
