"""How a node with viewers follows the moves that another node commits."""

import asyncio
import base64
import json
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import pytest
from sqlalchemy import func, select

from app.accounts.players import Bearer
from app.games import GAMES
from app.tables.model import commands
from app.tables.model.diff import patched
from app.tables.rules.setup.lobby import TableSettings
from app.tables.runtime import sync
from app.tables.runtime.viewer import Viewer
from tests.rig.parts import running_parts, until


class Page:
    """Keeps a seat's state from the frames that it is sent."""

    def __init__(self, live, player):
        self.live, self.player = live, player
        live.audience.admit(Viewer(Bearer(player, "Name", "token"), self._take, pytest.fail), live.views)

    def _take(self, frame):
        message = json.loads(frame)
        if message["type"] in ("snapshot", "patch"):
            self.state = message.get("state") or patched(self.state, message["ops"])
            self.version = message["version"]


@pytest.fixture
async def nodes(postgres, monkeypatch):
    """They rely on messages alone. The check of each second could come between a commit and its message."""
    monkeypatch.setattr(sync.TableSync, "check_versions", lambda _self: asyncio.sleep(0))
    url = await asyncio.to_thread(postgres.new_database)
    async with running_parts(url) as first, running_parts(url) as second:
        await until(lambda: first.peers.exist and second.peers.exist)
        yield first, second


@asynccontextmanager
async def playing(game, *nodes):
    """A started game, with a page for each seat at its node."""
    players = [(await nodes[0].players.create(f"Player {seat}"))[0] for seat in range(len(nodes))]
    code = await nodes[0].creation.create(players[0], TableSettings(game, {}))
    async with AsyncExitStack() as stack:
        live = await stack.enter_async_context(nodes[0].registry.open(code))
        for player in players[1:]:
            await live.submit(player, commands.Join("join"))
        await live.submit(players[0], commands.Start("start"))
        pages = [
            Page(await stack.enter_async_context(node.registry.read(code)), player)
            for node, player in zip(nodes, players, strict=True)
        ]
        if len(set(nodes)) > 1:
            await until(lambda: all(page.live.audience.is_shared for page in pages))
        yield pages


async def move(pages, rng):
    mover = pages[rng.choice(pages[0].state["turn"])]
    act = commands.Act(f"at-{mover.version}", rng.choice(mover.state["you"]["actions"]), mover.version)
    version = await mover.live.submit(mover.player, act)
    await until(lambda: all(page.version == version for page in pages))


async def assert_as_stored(pages, node):
    code = pages[0].live.table.code
    stored = await type(pages[0].live).load(node.registry._dependencies, code)
    assert [page.state for page in pages] == [stored.views.state_at(seat) for seat in range(len(pages))]


@pytest.mark.parametrize("game", list(GAMES))
async def test_moves_reach_the_other_nodes_viewers_without_a_read_of_the_journal(nodes, game, monkeypatch):
    rng = Random(0)
    async with playing(game, *nodes, *nodes) as pages:
        with monkeypatch.context() as patch:
            for node in nodes:
                patch.setattr(node.history, "span", lambda *_: pytest.fail("The journal was read."))
            for _ in range(40):
                if pages[0].state["turn"]:
                    await move(pages, rng)
        await assert_as_stored(pages, nodes[0])


async def test_a_move_that_comes_out_differently_is_read_from_the_journal(nodes, monkeypatch):
    real = sync.Move
    async with playing("caesars-empire", *nodes) as pages:
        for page in pages:
            repeat = page.live.repeat

            def repeat_later(made, *rest, repeat=repeat):
                return repeat(real(made.sender, made.command, made.now + 1), *rest)

            monkeypatch.setattr(page.live, "repeat", repeat_later)
        await move(pages, Random(0))
        assert pages[0].live.table == pages[1].live.table
        await assert_as_stored(pages, nodes[0])


async def test_only_a_table_with_viewers_elsewhere_is_told_of(nodes, monkeypatch):
    told = []
    monkeypatch.setattr(nodes[0]._sync, "_tell_peers", told.append)
    async with playing("caesars-empire", nodes[0], nodes[0]) as pages:
        await move(pages, Random(0))
        assert told == []
        async with nodes[1].registry.read(pages[0].live.table.code) as elsewhere:
            Page(elsewhere, pages[0].player)
            await until(lambda: told)
    assert told[0].version == pages[0].version, "in case that the new viewer has just missed it"


async def test_another_user_of_the_database_can_neither_read_nor_forge_a_message(nodes, caplog):
    heard = []
    async with playing("caesars-empire", *nodes) as pages:
        listener = await nodes[0].database.connect_unpooled(60)
        try:
            await listener.add_listener("ludi", lambda *notice: heard.append(notice[-1].split(" ")[-1]))
            await move(pages, Random(0))
            await until(lambda: any(len(piece) > 200 for piece in heard))
        finally:
            await listener.close()
        assert not [piece for piece in heard if b"build" in base64.b64decode(piece)]

        forged = {"shared": {pages[0].live.table.code: {"type": "presence", "players": [], "guests": 9}}}
        notice = f"stranger 0 {base64.b64encode(json.dumps(forged).encode()).decode()}"
        async with nodes[0].database.statement() as connection:
            await connection.execute(select(func.pg_notify("ludi", notice)))
        await until(lambda: caplog.text.count("cannot be read: InvalidTag") == 2)
