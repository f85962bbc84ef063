"""Costs that must not grow with what is stored, held by query plans and object counts and not by a clock."""

import asyncio
import gc
import re
from collections import Counter

import pytest
from sqlalchemy import event, text

from app.tables.model import commands
from app.tables.rules.setup.lobby import TableSettings
from app.tables.runtime.viewer import Viewer
from tests.rig.micatio import hide
from tests.rig.parts import until

pytestmark = pytest.mark.usefixtures("micatio")

STORED_GAMES = 50_000
FILLING = [
    f"""INSERT INTO players (id, name, created_at)
        WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < {STORED_GAMES})
        SELECT 'old-' || n, 'Otho', n FROM each""",
    """INSERT INTO tables
        (code, game, version, status, is_open, max_seats, turn_bits, winner_bits, bot_to_move, active_at)
        SELECT id, 'micatio', 0, 'finished', false, 2, 0, 1, false, created_at FROM players""",
    "INSERT INTO seats (table_code, seat, player_id, colour) SELECT id, 0, id, 'red' FROM players",
    "INSERT INTO members SELECT id, id FROM players",
    """INSERT INTO journal
        (table_code, version, table_schema, game_schema, command, events, draws, revealed, created_at)
        SELECT id, 0, 1, 1, '{}', '[]', '[]', false, 0 FROM players""",
    "ANALYZE",
]
WHOLE_TABLE = re.compile(
    r"(?:Seq Scan on|SCAN) (players|tables|seats|members|journal)\b(?! USING .*INDEX ix_(?:tables|players))"
)


async def visit(node, players):
    """Found a table, watch it, make a move and leave."""
    code = await node.creation.create(players[0], TableSettings("micatio", {}, listed=True))
    async with node.registry.read(code) as live:
        viewer = Viewer(None, lambda _frame: None, pytest.fail)
        live.audience.admit(viewer, live.views)
        await live.submit(players[1], commands.Join("join"))
        seen = await live.submit(players[0], commands.Start("start"))
        await live.submit(players[0], commands.Act("act", hide(0), seen))
        live.audience.release(viewer)


async def test_with_50_000_stored_games_no_start_list_or_move_reads_through_them(parts):
    async with parts.database.engine.begin() as connection:
        for statement in FILLING:
            await connection.execute(text(statement))
    asked = {}

    def note(_connection, _cursor, statement, values, _context, _many):
        asked[statement] = values[0] if isinstance(values, list) else values

    engines = {parts.database.engine.sync_engine, parts.database.journal_engine.sync_engine}
    for engine in engines:
        event.listen(engine, "before_cursor_execute", note)
    async with parts.running() as node:
        players = [(await parts.players.create(name))[0] for name in ("Livia", "Titus")]
        await visit(node, players)
        await node.renaming.rename(players[0], "Julia")
        await parts.listings.waiting_for_the_server(0)
        for shown in ("open", "mine", "waiting", "finished"):
            await parts.listings.page(shown, players[0], None)
    for engine in engines:
        event.remove(engine, "before_cursor_execute", note)

    explain = "EXPLAIN QUERY PLAN" if parts.database.is_sqlite else "EXPLAIN"
    assert len(asked) > 15
    async with parts.database.read() as connection:
        for statement, values in asked.items():
            plan = (await connection.exec_driver_sql(f"{explain} {statement}", values)).all()
            assert not WHOLE_TABLE.search("\n".join(row[-1] for row in plan)), (statement, plan)


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_tables_that_were_opened_and_left_leave_nothing_in_memory(parts):
    async with parts.running() as node:
        players = [(await parts.players.create(name))[0] for name in ("Livia", "Titus")]

        async def visit_tables(tables):
            for _ in range(tables // 50):
                await asyncio.gather(*(visit(node, players) for _ in range(50)))

        def objects():
            node.registry.evict(idle_seconds=0)
            gc.collect()
            return Counter(
                type(each) for each in gc.get_objects() if str(type(each).__module__).startswith("app.")
            )

        await visit_tables(50)
        warm = objects()
        await visit_tables(150)
        # Work in the background may hold the latest tables for a moment.
        await until(lambda: not objects() - warm)
