"""All four games on two nodes, while things break. `make chaos` runs the long form."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from random import Random

import httpx
import pytest

from app.tables.model.plan import PLANNED_ID
from tests.chaos.database_proxy import DatabaseProxy
from tests.chaos.players import Absentees, Api, Group, Ledger
from tests.rig.client import command
from tests.rig.games import FULL_GAMES
from tests.rig.server import TIMEOUT, Server
from tests.rig.services.postgres import CUT_THE_BUS, Postgres
from tests.rig.services.recording import RecordingService

SECONDS_TO_RECOVER = 10


class Faults:
    """Each returns when its cause is gone."""

    def __init__(self, postgres, proxy, api, groups, probe):
        self._postgres, self._proxy, self._api, self._groups, self._probe = (
            postgres,
            proxy,
            api,
            groups,
            probe,
        )
        self._rng = api.rng

    async def kill_a_node(self):
        await asyncio.to_thread(self._rng.choice(self._api.nodes).restart)

    async def stop_a_node(self):
        node = self._rng.choice(self._api.nodes)
        node.process.terminate()
        await asyncio.to_thread(node.process.wait)
        await asyncio.to_thread(node.start)

    async def crash_postgresql(self):
        await asyncio.to_thread(self._postgres.crash)
        for node in self._api.nodes:
            reply = await self._api.once(node, *self._probe())
            assert (reply.status_code, reply.json()["error"]["code"]) == (503, "unavailable")
        await asyncio.to_thread(self._postgres.start)

    async def cut_the_listen_connection(self):
        while not await asyncio.to_thread(self._api.nodes[0].sql, CUT_THE_BUS):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def lose_the_answer_to_a_commit(self):
        await self._proxy.lose_an_answer()

    async def drop_sockets(self):
        for group in self._groups:
            self._rng.choice(group.players).drop_socket()


KINDS = [name for name in vars(Faults) if not name.startswith("_")]


def schedule(count, seed):
    """Each kind once, then any. The players' generator won't do: its draws depend on their timing."""
    return (KINDS + Random(seed).choices(KINDS, k=count))[:count]


async def until(holds, games):
    async with asyncio.timeout(TIMEOUT):
        while not await holds():
            if games.done():
                games.result()
            await asyncio.sleep(0.05)


async def inflict(kinds, faults, api, groups, probe, games):
    """How long each kind of fault took, once over, until both nodes and every table had moved on."""
    recoveries = defaultdict(list)

    def positions():
        return [[(id(player), player.version) for player in group.players] or None for group in groups]

    async def all_move_on():
        before = positions()

        async def moved():
            return all(
                now and not set(now) & set(then or ()) for then, now in zip(before, positions(), strict=True)
            )

        await until(moved, games)

    await all_move_on()
    for kind in kinds:
        await asyncio.sleep(api.rng.random() / 4)
        await asyncio.wait_for(getattr(faults, kind)(), TIMEOUT)
        over_at = time.monotonic()
        for node in api.nodes:
            await asyncio.wait_for(api.call(*probe(), node=node), TIMEOUT)
        await all_move_on()
        recoveries[kind].append(time.monotonic() - over_at)
    return recoveries


def check_the_books(node, ledger):
    rows = node.sql("SELECT table_code, sender, command_id, version FROM journal")
    receipts = node.sql("SELECT table_code, sender, command_id, version FROM receipts")
    stored = {tuple(key): version for *key, version in rows + receipts if key[2]}
    planned = [
        (row.table_code, row.command_id, row.version) for row in rows if PLANNED_ID in (row.command_id or "")
    ]
    assert ledger.plans & {command_id for *_, command_id in ledger.acknowledged}
    assert len(planned) == len({(code, command_id) for code, command_id, _ in planned}) > 0
    assert {key: stored.get(key) for key in ledger.acknowledged} == ledger.acknowledged
    assert not ledger.refused & stored.keys()
    # Another seat's draw or deal can bar a take-back while it is on its way.
    barred = {"revealed", "binding"}
    # A plan can arrive after its decision or its game is over, and a planned move can overtake a take-back.
    barred |= {"nothing_to_plan", "not_playing"}
    assert set(ledger.errors) <= {"unavailable", "stale", "not_your_turn", "illegal_action", *barred}
    entries = Counter(row.table_code for row in rows)
    assert entries == {code: version + 1 for code, version in node.sql("SELECT code, version FROM tables")}
    assert all(version < entries[code] for code, version in ledger.shown)
    lines = [text for (text,) in node.sql("SELECT text FROM chat_lines")]
    assert len(lines) == len(set(lines))
    return len(planned)


@pytest.mark.long
async def test_nothing_acknowledged_is_lost_or_doubled_and_every_client_ends_equal(pytestconfig):
    asked_for, seed, ledger = pytestconfig.getoption("faults"), pytestconfig.getoption("fault_seed"), Ledger()
    kinds = schedule(asked_for or len(KINDS), seed)
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        proxy = await stack.enter_async_context(DatabaseProxy(postgres.port).open())
        url = postgres.new_database().replace(f":{postgres.port}/", f":{proxy.port}/")
        service = stack.enter_context(RecordingService())
        settings = {"bot_delay": 0.05, "push_delay": 0.5, "webhook_hosts": service.host}
        starting = (asyncio.to_thread(stack.enter_context, Server(url, **settings)) for _ in range(2))
        nodes = await asyncio.gather(*starting)
        http = await stack.enter_async_context(httpx.AsyncClient(trust_env=False, timeout=TIMEOUT))
        api = Api(http, nodes, Random(seed))

        token = (await api.call("POST", "/players", {"name": "Probe"}))["token"]
        code = (await api.call("POST", "/tables", {"game": "quo-vadis"}, token))["state"]["table"]["code"]

        def probe():
            return "POST", f"/tables/{code}/commands", command("chat", text=f"{api.rng.random()}"), token

        groups = [Group(api, ledger, game) for game in FULL_GAMES]
        absentees = Absentees(api, service)
        games = asyncio.gather(*(group.play() for group in [*groups, absentees]))
        try:
            faults = Faults(postgres, proxy, api, groups, probe)
            recoveries = await inflict(kinds, faults, api, groups, probe, games)
            for group in groups:
                await until(group.has_come_to_rest, games)
            await until(absentees.have_heard_of_all, games)
        finally:
            games.cancel()
            await asyncio.gather(games, return_exceptions=True)
        planned = await asyncio.to_thread(check_the_books, nodes[0], ledger)

    assert ledger.errors["unavailable"]
    if asked_for:
        report(recoveries, ledger)
        twice = sum(count > 1 for count in absentees.posted.values())
        print(
            f"{planned} planned moves. {len(absentees.started)} notifications arrived, {twice} of them twice."
        )
        assert set(ledger.finished) == set(FULL_GAMES)
        assert max(map(max, recoveries.values())) < SECONDS_TO_RECOVER


def report(recoveries, ledger):
    print("\n\n| Fault | Times | Median recovery, s | Slowest, s |\n|---|---|---|---|")
    for kind, times in recoveries.items():
        median = sorted(times)[len(times) // 2]
        print(f"| {kind.replace('_', ' ').capitalize()} | {len(times)} | {median:.1f} | {max(times):.1f} |")
    print(f"\n{len(ledger.acknowledged)} commands acknowledged. Refusals: {dict(ledger.errors)}.")
    print(f"Games finished: {dict(ledger.finished)}.")
