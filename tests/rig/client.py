"""A client of the HTTP API and its sockets, and short ways to start and play a table."""

import json
import uuid
from contextlib import contextmanager
from itertools import cycle, islice

import jsonpatch
import msgspec
from websockets.sync.client import connect

CAESAR = "caesars-empire"


def command(kind, **fields):
    return {"id": uuid.uuid4().hex, "type": kind, **fields}


def refusal(reply):
    """A refused request's status and reason."""
    error = reply.json()["error"]
    assert error["message"]
    return reply.status_code, error["reason"]


class Client:
    def __init__(self, server, token=None):
        self.server = server
        self.token = token
        self.id = None

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def sign_in(self, name):
        player = self.ok("POST", "/players", {"name": name})
        self.id, self.token = player["id"], player["token"]
        return self

    def other_device(self, **options):
        """Signs in again by a personal link, which replaces any earlier one."""
        link = {"token": self.ok("POST", "/me/link")["token"]}
        return Client(self.server).start_session(link, **options)

    def start_session(self, credentials, **options):
        player = self.ok("POST", "/session", credentials, **options)
        self.id, self.token = player["id"], player["token"]
        return self

    def call(self, method, path, body=None, *, headers=None, **more):
        self.server.http.cookies.clear()  # All of a server's clients share its connections.
        return self.server.http.request(
            method, f"/api/v1{path}", json=body, headers=self.headers | (headers or {}), **more
        )

    def ok(self, method, path, body=None, **more):
        reply = self.call(method, path, body, **more)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def create(self, game=CAESAR, **fields):
        """The new table's code."""
        return self.ok("POST", "/tables", {"game": game, **fields})["state"]["table"]["code"]

    def attempt(self, code, kind, **fields):
        return self.call("POST", f"/tables/{code}/commands", command(kind, **fields))

    def do(self, code, kind, **fields):
        """The version acknowledged."""
        return self.ok("POST", f"/tables/{code}/commands", command(kind, **fields))["version"]

    def look(self, code):
        return self.ok("GET", f"/tables/{code}")

    def state(self, code):
        return self.look(code)["state"]

    def events(self, code):
        return self.ok("GET", f"/tables/{code}/events")["events"]

    def listed(self, show):
        return self.ok("GET", f"/tables?show={show}")["tables"]

    def first_move(self, code):
        """The fields of an `act` for the first action on offer, or None."""
        seen = self.look(code)
        actions = seen["state"]["you"]["actions"]
        return {"action": actions[0], "seen": seen["version"]} if actions else None

    @contextmanager
    def connect(self, path, *, headers=None):
        url = f"ws://127.0.0.1:{self.server.port}/api/v1{path}"
        with connect(
            url, additional_headers=self.headers | (headers or {}), proxy=None, max_queue=None
        ) as socket:
            yield Connection(socket)

    @contextmanager
    def watch(self, code):
        with self.connect(f"/tables/{code}/ws") as connection:
            assert connection.receive()["type"] == "snapshot"
            yield connection


class Connection:
    """Keeps its state from snapshots and patches alone."""

    def __init__(self, socket):
        self.socket = socket
        self.version = self.state = None

    def send(self, message):
        self.socket.send(json.dumps(message))

    def receive(self):
        message = json.loads(self.socket.recv(timeout=30))
        if message["type"] == "snapshot":
            self.version, self.state = message["version"], message["state"]
        elif message["type"] == "patch":
            assert message["version"] == self.version + 1
            copy = msgspec.json.decode(msgspec.json.encode(self.state))  # Far quicker than jsonpatch's own.
            self.version = message["version"]
            self.state = jsonpatch.apply_patch(copy, message["ops"], in_place=True)
        return message

    def next(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def reach(self, version):
        while self.version < version:
            self.receive()
        return self.state

    def ask(self, message):
        self.send(message)
        return self.next("ack", "error")


def gathered_table(*players, bots=(), **fields):
    """The code of a lobby, with the first player as host."""
    code = players[0].create(**fields)
    for player in players[1:]:
        player.do(code, "join")
    for level in bots:
        players[0].do(code, "add_bot", level=level)
    return code


def started_table(*players, **fields):
    code = gathered_table(*players, **fields)
    players[0].do(code, "start")
    return code


def in_turn(code, *players):
    """The players, with the one whom the game waits for first."""
    return sorted(players, key=lambda player: player.first_move(code) is None)


def in_order(code, *players):
    """The players, given by seat, in the order in which they move from now on."""
    [first] = players[0].state(code)["turn"]
    return [*players[first:], *players[:first]]


def take_turn(code, player):
    while move := player.first_move(code):
        player.do(code, "act", **move)


def play_out(code, *players):
    """Make the first move on offer until the game is over, and give its result."""
    for player in islice(cycle(players), 50_000):
        seen = player.look(code)
        if result := seen["state"]["result"]:
            return result
        if actions := seen["state"]["you"]["actions"]:
            player.do(code, "act", action=actions[0], seen=seen["version"])
    raise AssertionError("the game does not end")


def leave_to_bots(code, *players):
    """Unless the game is over."""
    for player in players:
        reply = player.attempt(code, "lend_seat")
        assert reply.is_success or refusal(reply) == (403, "not_playing")
