"""What the table's page does on the network, for a player who is looking at it.

The times are those of the real pages, in seconds.
"""

import asyncio
import math
import random
import secrets
import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress

from msgspec.json import encode
from picows import WSError, WSFrame, WSListener, WSMsgType, WSParsedURL, WSTransport, ws_connect

from app.accounts import cookie
from app.engine import Json
from benchmarks.speed.copying import Copied
from benchmarks.speed.ours import Message, actions_after, read_message
from benchmarks.speed.processes import LOOPBACK

TICK = 0.5
QUIET = 7.5
BUSY = 30
REPORT = 3
GIVE_UP = 4
OPENING = 8
FIRST_RETRY = 0.25
SLOWEST_RETRY = 4
LOG_WAITS = 60
LOG_CHECK_WAITS = 600
_REQUEST_TIMEOUT = 15
_RESEND = 2

_PING = encode({"type": "ping", "looking": True})
_OF_A_BROWSER = {
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Cache-Control": "no-cache",
}


class Page:
    def __init__(
        self, port: int, code: str, player: Copied, address: str, on_change: Callable[[], None]
    ) -> None:
        self.version = -1
        self.actions: list[Json] = []
        self.unanswered: bytes | None = None
        self.acknowledged: dict[str, int] = {}
        """The version of each of its commands, by id."""
        self.refusal: str | None = None
        self.snapshot_at = -math.inf
        self.resent = 0
        self._port, self._path, self._player = port, f"/api/v1/tables/{code}", player.id
        self._headers = _OF_A_BROWSER | {
            "Origin": f"http://{LOOPBACK}:{port}",
            "Cookie": f"{cookie.NAME}={player.token}",
        }
        self._address, self._on_change = address, on_change
        self._socket: WSTransport | None = None
        """Set from the snapshot on."""
        self._log_fetch: asyncio.Task[None] | None = None
        self._failures = 0
        self._heard_at = self._pinged_at = 0.0
        self._changed_at = self._asked_at = math.inf

    async def stay_connected(self) -> None:
        while True:
            with closing(_Listener(self._address, self._hear)) as listener, suppress(OSError, WSError):
                await self._attend(listener)
            self._socket = None
            await self._back_off()
            while not listener.has_opened and not await self._fetch("/healthz"):
                await self._back_off()

    def drop_log_fetch(self) -> None:
        if self._log_fetch:
            self._log_fetch.cancel()

    def act(self, action: Json) -> None:
        command = {"id": secrets.token_hex(16), "type": "act", "action": action, "seen": self.version}
        self.unanswered = encode(command)
        self._send(self.unanswered)

    def ping(self) -> None:
        self._pinged_at, self._changed_at = time.perf_counter(), math.inf
        self._send(_PING)

    def tick(self, now: float) -> None:
        if self._socket and now - self._asked_at >= GIVE_UP:
            self._socket.disconnect(graceful=False)
        elif self._asked_at == math.inf and (
            now - self._changed_at >= REPORT or now - self._heard_at >= QUIET or now - self._pinged_at >= BUSY
        ):
            self.ping()

    async def _back_off(self) -> None:
        longest = min(SLOWEST_RETRY, FIRST_RETRY * 2**self._failures)
        self._failures += 1
        await asyncio.sleep(longest * random.uniform(0.5, 1))

    async def _attend(self, listener: "_Listener") -> None:
        self._pinged_at = time.perf_counter()
        async with asyncio.timeout(OPENING):
            url = f"ws://{LOOPBACK}:{self._port}{self._path}/ws?player={self._player}"
            await ws_connect(
                lambda: listener,
                url,
                extra_headers=self._headers,
                websocket_handshake_timeout=None,
                proxy=None,
                socket_factory=listener.connect,
            )
            await listener.greeted.wait()
        await listener.ended.wait()

    def _send(self, frame: bytes) -> None:
        if self._socket:
            self._socket.send(WSMsgType.TEXT, frame)
            self._asked_at = min(self._asked_at, time.perf_counter())

    def _resend(self) -> None:
        if self.unanswered:
            self.resent += 1
            self._send(self.unanswered)

    def _hear(self, transport: WSTransport, frame: bytes) -> None:
        message, self._heard_at, self._asked_at = read_message(frame), time.perf_counter(), math.inf
        match message.type:
            case "snapshot":
                self._start_afresh(transport, message)
                self._advance(message)
            case "patch":
                self._advance(message)
            case "ack" if message.id:
                self.unanswered = None
                if self.acknowledged.setdefault(message.id, message.version) != message.version:
                    self.refusal = f"A command was acknowledged at two versions: {frame.decode()}"
            case "error" if message.code != "unavailable":
                self.refusal = f"The server refused a page: {frame.decode()}"
            case "error" if message.id:
                asyncio.get_running_loop().call_later(_RESEND, self._resend)
        self._on_change()

    def _start_afresh(self, transport: WSTransport, snapshot: Message) -> None:
        """A page's first arrival is only the setting up, so its log is left out."""
        self._socket, self._failures, self.snapshot_at = transport, 0, self._heard_at
        if self.version >= 0:
            self.drop_log_fetch()
            longest = LOG_WAITS if snapshot.version > self.version else LOG_CHECK_WAITS
            delay = random.uniform(0, longest) if snapshot.busy and not self.unanswered else 0
            self._log_fetch = asyncio.create_task(self._fetch_log(delay))

    def _advance(self, message: Message) -> None:
        self.version, self.actions = message.version, actions_after(self.actions, message)
        self._changed_at = min(self._changed_at, self._heard_at)

    async def _fetch_log(self, delay: float) -> None:
        """A command from before waits for it, since only the log shows whether the table was restored."""
        held = self.unanswered
        await asyncio.sleep(delay)
        while not await self._fetch(f"{self._path}/events"):  # noqa: ASYNC110
            await asyncio.sleep(TICK)
        if held is self.unanswered:
            self._resend()

    async def _fetch(self, path: str) -> bool:
        """Whether it was served. An HTTP library would cost the generator as much as the server."""
        headers = self._headers | {"Host": f"{LOOPBACK}:{self._port}", "Connection": "close"}
        lines = [f"GET {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        with suppress(OSError):
            async with asyncio.timeout(_REQUEST_TIMEOUT):
                reader, writer = await asyncio.open_connection(
                    LOOPBACK, self._port, local_addr=(self._address, 0)
                )
                with closing(writer):
                    writer.write("\r\n".join(lines).encode())
                    return (await reader.read()).startswith(b"HTTP/1.1 200")
        return False


class _Listener(WSListener):
    def __init__(self, address: str, hear: Callable[[WSTransport, bytes], None]) -> None:
        self._socket = socket.socket()
        self._socket.bind((address, 0))
        self.has_opened = False
        self.greeted, self.ended = asyncio.Event(), asyncio.Event()
        self._hear = hear

    async def connect(self, url: WSParsedURL) -> socket.socket:
        self._socket.setblocking(False)
        try:
            await asyncio.get_running_loop().sock_connect(self._socket, (url.host, url.port))
        except BaseException:
            self._socket.close()
            raise
        return self._socket

    def close(self) -> None:
        """picows would leave a handshake that was given up to go on, which a browser does not."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.has_opened = True

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.greeted.set()
            self._hear(transport, frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self.close()

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.greeted.set()
        self.ended.set()
