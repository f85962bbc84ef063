import asyncio
import dataclasses
import json

import pytest
from sqlalchemy import delete, update

from app.games import GAMES
from app.refusal import Refusal
from app.tables.journal.models import EntryRow
from app.tables.journal.past import PastViewer
from app.tables.model import commands
from app.tables.model.pace import MINUTE, Live
from app.tables.rules.setup.lobby import TableSettings
from app.tables.runtime import table_tasks
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.viewer import Viewer
from tests.rig.micatio import MICATIO, Micatio, hide
from tests.rig.offline_table import refused, state_of
from tests.rig.parts import idle_parts, running_parts, until

pytestmark = pytest.mark.usefixtures("micatio")


@pytest.fixture
async def node(database_url):
    async with running_parts(database_url) as node:
        yield node


async def send(node, code, player, command):
    async with node.registry.open(code) as live:
        return await live.submit(player, command)


async def stored(node, code):
    async with node.registry.read(code) as live:
        return live.table


async def start(node, people, bots=0, **settings):
    players = [(await node.players.create(f"Player {number}"))[0] for number in range(people)]
    code = await node.creation.create(players[0], TableSettings("micatio", {}, **settings))
    for player in players[1:]:
        await send(node, code, player, commands.Join("join"))
    for number in range(bots):
        await send(node, code, players[0], commands.AddBot(f"bot-{number}", "easy"))
    return code, players, await send(node, code, players[0], commands.Start("start"))


async def next_patch(frames):
    while (message := json.loads(await asyncio.wait_for(frames.get(), 60)))["type"] != "patch":
        pass
    return message


async def test_secret_choices_made_before_a_restart_stand(database_url):
    async with running_parts(database_url) as node:
        code, players, seen = await start(node, 4)
        await asyncio.gather(
            *(send(node, code, players[n], commands.Act("1", hide(n), seen)) for n in (1, 3))
        )
    async with running_parts(database_url) as node, node.registry.read(code) as live:
        assert live.table.turn == (0, 2)
        assert [live.views.you(seat)["private"]["hidden"] for seat in range(4)] == [None, 1, None, 3]
        told = [
            await node.past.log_page(live.table, PastViewer(player), None) for player in (players[3], None)
        ]
        assert [[event["fingers"] for event in events if event["type"] == "hid"] for events, _ in told] == [
            [3],
            [],
        ]


async def test_two_processes_that_race_both_succeed_and_agree(node, database_url):
    code, players, seen = await start(node, 4)
    async with running_parts(database_url) as other:
        await stored(other, code)
        nodes = [node, other] * 2
        versions = await asyncio.gather(
            *(send(nodes[seat], code, players[seat], commands.Act("1", hide(0), seen)) for seat in range(4))
        )
        assert sorted(versions) == [seen + 1, seen + 2, seen + 3, seen + 4]
        assert await send(other, code, players[0], commands.Act("1", hide(0), seen)) == versions[0]
        assert await stored(node, code) == await stored(other, code)


async def test_a_process_that_lags_looks_before_it_refuses(node, database_url):
    code, players, seen = await start(node, 2)
    async with running_parts(database_url) as other:
        await stored(other, code)
        seen = await send(node, code, players[0], commands.Act("1", hide(0), seen))
        assert await send(other, code, players[1], commands.Act("1", hide(0), seen)) == seen + 1


async def test_a_move_that_was_not_committed_leaves_no_trace_in_the_next(node, monkeypatch):
    async def fail(_write):
        raise TimeoutError

    code, players, seen = await start(node, 2)
    with monkeypatch.context() as patch:
        patch.setattr(node.journal, "append", fail)
        with pytest.raises(TimeoutError):
            await send(node, code, players[0], commands.Act("1", hide(3), seen))
    await send(node, code, players[1], commands.Act("1", hide(1), seen))
    async with node.registry.read(code) as live:
        assert [live.views.you(seat)["private"]["hidden"] for seat in range(2)] == [None, 1]


async def test_a_move_builds_on_those_that_another_process_has_made_meanwhile(node, database_url):
    code, players, seen = await start(node, 4)
    async with running_parts(database_url) as other:
        await send(other, code, players[0], commands.Act("1", hide(3), seen))
    async with node.registry.read(code) as live:
        await live.submit(players[1], commands.Act("1", hide(1), seen))
        assert [live.views.you(seat)["private"]["hidden"] for seat in range(4)] == [3, 1, None, None]


async def test_an_id_that_changed_nothing_is_known_to_every_process(node, database_url):
    code, players, seen = await start(node, 2)
    async with running_parts(database_url) as other:
        await stored(other, code)
        assert await send(node, code, players[1], commands.Join("again")) == seen
        assert await send(other, code, players[1], commands.Act("again", hide(0), seen)) == seen
    assert (await stored(node, code)).version == seen


async def test_two_who_take_the_same_name_at_once_are_told_apart(node):
    code, players, _ = await start(node, 2)
    for player in players:
        await node.players.rename(player, "Livia")
    node.registry.evict(idle_seconds=0)
    async with node.registry.read(code) as live:
        assert [seat["name"] for seat in live.views.shared["table"]["seats"]] == ["Livia", "Livia (2)"]


async def test_a_move_on_its_way_does_not_take_a_deleted_players_seat_back(node):
    code, players, seen = await start(node, 2)
    await node.deletions.delete(players[1])
    with refused("signed_out"):
        await send(node, code, players[1], commands.Act("1", hide(0), seen))
    assert (await stored(node, code)).seats[1].bot == "normal"


async def test_a_deletion_that_was_cut_short_is_finished_at_the_next_start(database_url):
    async with running_parts(database_url) as node:
        playing, (host, guest), _ = await start(node, 2)
        lobby = await node.creation.create(host, TableSettings("micatio", {}))
        await send(node, lobby, guest, commands.Join("join"))
        await node.players.erase(host)
    async with running_parts(database_url) as node:
        for code in (playing, lobby):
            async with node.registry.open(code) as live:
                await until(lambda live=live: live.table.host == guest)
                assert [seat.player for seat in live.table.seats if seat.in_person] == [guest]


async def test_a_clock_that_is_set_back_a_little_does_not_stall_a_timeout(database_url, monkeypatch, caplog):
    choose, readings = Chooser.choose, []

    async def choose_as_the_clock_is_set_back(*arguments):
        if not readings:
            readings.append(2 * MINUTE - 1)
            asyncio.get_running_loop().call_later(0.2, readings.append, 2 * MINUTE)
        return await choose(*arguments)

    monkeypatch.setattr(Chooser, "choose", choose_as_the_clock_is_set_back)
    async with running_parts(database_url, idle_seconds=0.05) as node:
        monkeypatch.setattr(node.clock, "now", lambda: MINUTE)
        code, _, seen = await start(node, 2, pace=Live(1))
        monkeypatch.setattr(node.clock, "now", lambda: readings[-1] if readings else 2 * MINUTE)
        async with node.registry.open(code) as live:
            await until(lambda: live.table.version > seen or "cannot go on" in caplog.text)
    assert "cannot go on" not in caplog.text


async def test_bots_try_again_after_a_fault(database_url, monkeypatch, caplog):
    monkeypatch.setattr(table_tasks, "SECONDS_AFTER_A_FAULT", 0)
    async with running_parts(database_url, idle_seconds=0.05) as node:
        with monkeypatch.context() as patch:
            patch.setattr(Micatio, "apply", lambda *_: 1 / 0)
            code, _, _ = await start(node, 1, bots=1)
            await until(lambda: "cannot go on" in caplog.text)
        async with node.registry.open(code) as live:
            await until(lambda: live.table.turn == (0,))


async def test_a_commit_whose_answer_was_lost_reaches_the_viewers_and_counts_once(node, monkeypatch):
    code, players, seen = await start(node, 2)
    append = node.journal.append

    async def append_and_lose_the_answer(write):
        await append(write)
        raise Refusal("unavailable", "The line went dead.")

    async with node.registry.open(code) as live:
        frames = asyncio.Queue()
        live.audience.admit(Viewer(None, frames.put_nowait, pytest.fail), live.views)
        with monkeypatch.context() as patch, refused("unavailable"):
            patch.setattr(node.journal, "append", append_and_lose_the_answer)
            await live.submit(players[0], commands.Chat("1", "Ave"))
        assert [event["text"] for event in (await next_patch(frames))["events"]] == ["Ave"]
        assert live.was_committed_here, "so this node tells the lists, the bots and the absent"
        assert await live.submit(players[0], commands.Chat("1", "Ave")) == live.table.version == seen + 1


async def test_a_move_that_cannot_be_shown_is_not_stored(node, monkeypatch):
    code, players, seen = await start(node, 2)
    with monkeypatch.context() as patch:
        patch.setattr(Micatio, "public", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await send(node, code, players[0], commands.Act("1", hide(0), seen))
    assert (await stored(node, code)).version == seen


async def test_idle_tables_leave_memory_and_come_back_while_those_in_use_stay(database_url):
    async with running_parts(database_url, idle_seconds=0.05) as node:
        used, _, _ = await start(node, 2)
        async with node.registry.open(used):
            idle, players, seen = await start(node, 2)
            await until(lambda: [live.table.code for live in node.registry] == [used])
        assert await send(node, idle, players[0], commands.Act("1", hide(0), seen)) == seen + 1
        await until(lambda: not list(node.registry))


@pytest.mark.parametrize(
    "damage",
    [
        update(EntryRow).where(EntryRow.version == 1).values(patch="[{"),
        update(EntryRow).where(EntryRow.version == 1).values(patch='[{"op": "remove", "path": "/host"}]'),
        delete(EntryRow).where(EntryRow.version == 0),
        delete(EntryRow).where(EntryRow.version == 1),
        delete(EntryRow).where(EntryRow.version == 2),
    ],
    ids=["no JSON", "missing field", "no snapshot", "gap", "lost end"],
)
async def test_a_damaged_table_says_so_and_the_others_work(node, damage):
    (bad, _, _), (good, _, _) = await start(node, 2), await start(node, 2)
    async with node.database.write() as connection:
        await connection.execute(damage.where(EntryRow.table_code == bad))
    node.registry.evict(idle_seconds=0)
    with refused("damaged"):
        await stored(node, bad)
    assert (await stored(node, good)).status == "playing"


async def test_a_saved_table_that_cannot_be_shown_to_a_seat_counts_as_damaged(node, monkeypatch):
    code, _, _ = await start(node, 2)
    node.registry.evict(idle_seconds=0)
    monkeypatch.setattr(Micatio, "private", lambda *_: 1 / 0)
    with refused("damaged"):
        await stored(node, code)


async def test_a_bot_whose_policy_fails_still_moves(node, monkeypatch, caplog):
    monkeypatch.setitem(GAMES, "micatio", dataclasses.replace(MICATIO, policies={"easy": lambda *_: None}))
    code, _, _ = await start(node, 1, bots=2)
    async with node.registry.open(code) as live:
        await until(lambda: live.table.turn == (0,))
    assert "moves at random" in caplog.text


async def test_a_bot_holds_back_for_as_long_as_its_game_says(node, monkeypatch):
    in_seat_order = dataclasses.replace(MICATIO, bot_turn=lambda rules, state: rules.turn(state)[:1])
    monkeypatch.setitem(GAMES, "micatio", in_seat_order)
    code, players, seen = await start(node, 1, bots=1)
    async with node.registry.open(code) as live:
        assert (live.table.turn, await node.listings.waiting_for_the_server(0)) == ((0, 1), [])
        await live.submit(players[0], commands.Act("1", hide(0), seen))
        await until(lambda: state_of(live.table)["rounds_left"] == 2)


async def test_stopping_lets_a_query_finish_and_cuts_a_bots_pause_short(database_url, monkeypatch):
    steps = []

    async def slow_query(_now):
        steps.append("begun")
        await asyncio.sleep(0.1)
        steps.append("finished")
        return []

    async with running_parts(database_url, bot_delay=60, idle_seconds=0.05) as node:
        code, _, seen = await start(node, 1, bots=1)
        monkeypatch.setattr(node.listings, "waiting_for_the_server", slow_query)
        await until(lambda: steps[-1:] == ["begun"])
    assert steps[-1] == "finished"
    async with idle_parts(database_url) as parts:
        assert await parts.history.version(code) == seen
