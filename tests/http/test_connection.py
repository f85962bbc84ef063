"""Sending on a real socket whose buffers are small, so that a burst of frames has to wait."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from fastapi import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from app.http.connection import MOST_UNSENT, Connection, Dropped

FRAME = MOST_UNSENT // 10


def numbered(count):
    return [str(number).ljust(FRAME) for number in range(count)]


@asynccontextmanager
async def client_of_bursts():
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

    config = uvicorn.Config(app, lifespan="off", log_config=None, ws_per_message_deflate=False)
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


async def test_frames_that_had_to_wait_arrive_in_order_however_often():
    async with client_of_bursts() as client:
        for _ in range(3):
            await client.send("9")
            assert [await client.recv() for _ in range(9)] == numbered(9)


async def test_a_client_that_falls_too_far_behind_is_dropped_and_gets_no_frame_after_a_gap():
    received = []
    async with client_of_bursts() as client:
        await client.send("50")
        with pytest.raises(ConnectionClosed, match="1013"):  # noqa: PT012
            while True:
                received.append(await client.recv())
    assert received == numbered(len(received))
    assert 10 <= len(received) < 20
