"""The memory that connected players cost while nobody moves."""

import asyncio

from msgspec import Struct

from benchmarks.speed.copying import copy_tables, settle
from benchmarks.speed.load import TABLES, in_turns, play, together
from benchmarks.speed.ours import ours
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.table import SEATS


class Idle(Struct, frozen=True):
    sockets: int
    kb_each: float
    """With a quarter of its table, at which a move has just been made."""
    kb_without_table: float


async def idle(postgres: Postgres, sockets: int) -> Idle:
    async with ours(postgres) as host:
        originals = await in_turns(host.seat() for _ in range(TABLES))
        await together(play([table], most=number % 35) for number, table in enumerate(originals))
        for original in originals:
            original.close()
    copies = await copy_tables(postgres, originals, sockets // len(SEATS))
    await settle(postgres)

    # A new process, which has no freed memory to use again.
    async with ours(postgres) as host:
        tables = [host.table(*copy) for copy in copies]
        empty = host.server.resident_bytes()
        await in_turns(table.attend(0) for table in tables)
        loaded = host.server.resident_bytes()
        await in_turns(table.attend(*SEATS[1:]) for table in tables)
        connected = host.server.resident_bytes()
        await in_turns(table.move() for table in tables)
        await asyncio.sleep(1)
        full = host.server.resident_bytes()
        for table in tables:
            table.require_connected()
    sockets = len(tables) * len(SEATS)
    return Idle(
        sockets,
        kb_each=round((full - empty) / sockets / 1000, 1),
        kb_without_table=round((connected - loaded) / (sockets - len(tables)) / 1000, 1),
    )
