"""Players who keep going whatever happens, as the pages do, and who note all that they are told."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
import jsonpatch
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.rig.client import command
from tests.rig.services.recording import Inbox

SECONDS_BETWEEN_TRIES = 0.1


@dataclass
class Ledger:
    acknowledged: dict = field(default_factory=dict)
    """From table, player and id to the version."""
    refused: set = field(default_factory=set)
    errors: Counter = field(default_factory=Counter)
    shown: dict = field(default_factory=dict)
    """From table and version to a hash of the public state that somebody was sent."""
    finished: Counter = field(default_factory=Counter)
    plans: set = field(default_factory=set)
    """The ids of `plan` commands."""

    def acknowledge(self, key, version):
        assert self.acknowledged.setdefault(key, version) == version, "An id was given two answers"

    def show(self, code, version, state):
        public = hash(
            json.dumps([state[part] for part in ("table", "turn", "game", "result")], sort_keys=True)
        )
        assert self.shown.setdefault((code, version), public) == public, "A version was shown in two ways"


class Api:
    """Asks any node, again and again, until one can answer."""

    def __init__(self, http, nodes, rng):
        self.nodes, self.rng, self._http = nodes, rng, http

    async def once(self, node, method, path, body=None, token=None):
        self._http.cookies.clear()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return await self._http.request(method, f"{node.url}/api/v1{path}", json=body, headers=headers)

    async def call(self, method, path, body=None, token=None, *, node=None):
        while True:
            with suppress(httpx.TransportError):
                reply = await self.once(node or self.rng.choice(self.nodes), method, path, body, token)
                if reply.status_code != 503:
                    assert reply.is_success, reply.text
                    return reply.json()
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)


class Player:
    def __init__(self, api, ledger, person, code):
        self._api, self._ledger, self._person, self._code = api, ledger, person, code
        self.version, self.state = -1, None
        self.is_resting = False
        self._socket = self._pending = self._last = None

    def drop_socket(self):
        if self._socket:
            self._socket.transport.abort()

    async def play(self):
        """Until the game is over, or the player has rested and been brought up to date."""
        headers = {"Authorization": f"Bearer {self._person['token']}"}
        while True:
            url = f"ws://127.0.0.1:{self._api.rng.choice(self._api.nodes).port}/api/v1/tables/{self._code}/ws"
            with suppress(OSError, EOFError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None) as self._socket:
                    return await self._converse()
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def agrees_with(self, node):
        seen = await self._api.call("GET", f"/tables/{self._code}", token=self._person["token"], node=node)
        if seen["version"] == self.version:
            assert seen["state"] == self.state
        return seen["version"] == self.version and self._pending is None

    async def check_the_end(self):
        """The other player's chat may be accepted after the last move, which adds one version."""
        seen = await self._api.call("GET", f"/tables/{self._code}", token=self._person["token"])
        assert (seen["state"], self._pending) == (self.state, None)
        if seen["version"] != self.version:
            last = (await self._api.call("GET", f"/tables/{self._code}/events"))["events"][-1]
            assert (last["type"], last["version"]) == ("chat", self.version + 1)

    async def _converse(self):
        is_sent = False
        async for frame in self._socket:
            message = json.loads(frame)
            self._follow(message)
            if message["type"] in ("ack", "error"):
                is_sent = False
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
            if self.state and self.state["result"] and not self._pending:
                return
            self._pending = self._pending or self._choose() or await self._plan()
            if self._pending and not is_sent:
                is_sent = True
                await self._socket.send(json.dumps(self._pending))
        raise EOFError

    def _follow(self, message):
        key = self._code, self._person["id"], message.get("id")
        match message["type"]:
            case "snapshot":
                assert message["version"] >= self.version, "The version fell"
                self.version, self.state = message["version"], message["state"]
                self._ledger.show(self._code, self.version, self.state)
            case "patch":
                assert message["version"] == self.version + 1
                self.version = message["version"]
                jsonpatch.apply_patch(self.state, message["ops"], in_place=True)
                self._ledger.show(self._code, self.version, self.state)
            case "ack":
                assert message["version"] <= self.version, "An ack came before its patch"
                self._ledger.acknowledge(key, message["version"])
                self._last, self._pending = self._pending, None
            case "error":
                self._ledger.errors[message["reason" if message["code"] == "forbidden" else "code"]] += 1
                if message["code"] != "unavailable":
                    self._ledger.refused.add(key)
                    self._pending = None

    async def _plan(self):
        """Now and then, some entries for each decision ahead."""
        rng = self._api.rng
        if self.is_resting or not (self.state and self.state["you"].get("can_plan")) or rng.random() < 0.8:
            return None
        view = await self._api.call("GET", f"/tables/{self._code}/plan", token=self._person["token"])
        actions = [
            action
            for each in view["decisions"]
            for action in rng.sample(each["actions"], len(each["actions"]))[:2]
        ]
        if self.state["table"]["game"] == "quo-vadis":
            actions = [{"type": "sell_votes", "to": rng.randrange(3), "price": rng.randrange(2)}]
        plan = command("plan", actions=actions, seen=view["version"])
        self._ledger.plans.add(plan["id"])
        return plan

    def _choose(self):
        rng = self._api.rng
        if self.is_resting or not self.state or self.state["you"]["seat"] not in self.state["turn"]:
            return None
        you, whim = self.state["you"], rng.random()
        if whim < 0.05:
            return command("chat", text=f"{rng.getrandbits(64)}")
        if whim < 0.1 and self._last:
            return self._last
        if whim < 0.15 and you["take_back"] == "free":
            return command("take_back", seen=self.version)
        kind = rng.choice(sorted({action["type"] for action in you["actions"]}))
        action = rng.choice([action for action in you["actions"] if action["type"] == kind])
        return command("act", action=json.loads(json.dumps(action)), seen=self.version)


class Group:
    """Two people and a bot, who play one game after another."""

    def __init__(self, api, ledger, game):
        self._api, self._ledger, self._game = api, ledger, game
        self.players = []
        self.is_resting = False

    async def play(self):
        people = [await self._api.call("POST", "/players", {"name": name}) for name in ("Livia", "Titus")]
        while not self.is_resting:
            code = await self._start(*people)
            self.players = [Player(self._api, self._ledger, person, code) for person in people]
            await asyncio.gather(*(player.play() for player in self.players))
            for player in self.players:
                await player.check_the_end()
            self._ledger.finished[self._game] += 1

    async def has_come_to_rest(self):
        self.is_resting = True
        for player in self.players:
            player.is_resting = True
        return all([await player.agrees_with(node) for player in self.players for node in self._api.nodes])

    async def _start(self, host, guest):
        created = await self._api.call("POST", "/tables", {"game": self._game}, host["token"])
        code = created["state"]["table"]["code"]
        steps = [(guest, command("join")), (host, command("add_bot", level="easy")), (host, command("start"))]
        for person, step in steps:
            ack = await self._api.call("POST", f"/tables/{code}/commands", step, person["token"])
            self._ledger.acknowledge((code, person["id"], step["id"]), ack["version"])
        return code


class Absentees:
    """People who start one game after another and never look at it, so that each start must be posted."""

    def __init__(self, api, service):
        self._api, self._inbox = api, service.add(Inbox(service.new_url()))
        self.started, self.posted = set(), Counter()
        self.is_resting = False

    async def play(self):
        host, guest = [await self._api.call("POST", "/players", {"name": name}) for name in ("Otho", "Julia")]
        await self._api.call("PUT", "/me/webhook", {"format": "ntfy", "url": self._inbox.url}, guest["token"])
        while not self.is_resting:
            created = await self._api.call("POST", "/tables", {"game": "caesars-empire"}, host["token"])
            code = created["state"]["table"]["code"]
            for person, step in ((guest, "join"), (host, "start")):
                await self._api.call("POST", f"/tables/{code}/commands", command(step), person["token"])
            self.started.add(code)
            await asyncio.sleep(0.5)

    async def have_heard_of_all(self):
        self.is_resting = True
        while not self._inbox.posts.empty():
            self.posted[self._inbox.next().query["click"].rpartition("/")[2]] += 1
        return self.started <= self.posted.keys()
