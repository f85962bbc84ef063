"""What a move, a list and a resume cost with ten times the tables, stored games, or entries in a journal."""

from collections.abc import Sequence

from msgspec import Struct

from benchmarks.speed.copying import copy_tables, settle
from benchmarks.speed.load import TABLES, in_turns, play, together
from benchmarks.speed.meter import Meter
from benchmarks.speed.ours import Ours, OurTable, Player, ours
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.table import SEATS

_LENGTHS = range(72, 128, 16)
"""These, and their tenfolds, lie on average halfway between two snapshots."""
_MOVES = 10
_FINISHED = 20
_LISTED = 30
_WARM_UP = 20
_SAMPLE = 150


class Costs(Struct, frozen=True):
    """Microseconds of the server's and the database's processor time."""

    move: int
    list: int
    resume: int


class Growth(Struct, frozen=True):
    stored_games: int
    """At ten times."""
    base: Costs
    tables: Costs
    length: Costs
    stored: Costs


async def growth(postgres: Postgres, stored_games: int) -> Growth:
    async with ours(postgres) as host:
        finished = await in_turns(host.seat() for _ in range(_FINISHED))
        await together(play([table]) for table in finished)
        short = await together(_under_way(host, length) for length in _LENGTHS)
        long = await together(_under_way(host, 10 * length) for length in _LENGTHS)
        reader = await host.sign_in("Flavia")
        for _ in range(_LISTED):
            await host.create(reader, listed=True)

    await copy_tables(postgres, finished, stored_games // 10)
    base = await _costs(postgres, short, TABLES, reader)
    tables = await _costs(postgres, short, 10 * TABLES, reader)
    length = await _costs(postgres, long, TABLES, reader)
    await copy_tables(postgres, finished, stored_games - stored_games // 10)
    return Growth(stored_games, base, tables, length, await _costs(postgres, short, TABLES, reader))


async def _under_way(host: Ours, entries: int) -> OurTable:
    """Chat makes the journal long, so that short and long games are compared in like positions."""
    table = await host.seat()
    await play([table], most=_MOVES)
    while table.version < entries:
        await table.command(table.version % len(SEATS), "chat", text="Your move.")
    return table


async def _costs(postgres: Postgres, originals: Sequence[OurTable], at_once: int, reader: Player) -> Costs:
    copies = await copy_tables(postgres, originals, _WARM_UP + max(at_once, _SAMPLE))
    await settle(postgres)
    async with ours(postgres) as host:
        tables = [host.table(*copy) for copy in copies]
        await _visit(host, tables[:_WARM_UP], reader, [Meter(host) for _ in Costs.__struct_fields__])
        meters = [Meter(host) for _ in Costs.__struct_fields__]
        for first in range(_WARM_UP, len(tables), at_once):
            await _visit(host, tables[first : first + at_once], reader, meters)
    return Costs(*(meter.microseconds_each(meter.total.server + meter.total.database) for meter in meters))


async def _visit(host: Ours, tables: Sequence[OurTable], reader: Player, meters: Sequence[Meter]) -> None:
    moves, lists, resumes = meters
    async with resumes.running():
        resumes.count += len(await in_turns(table.attend(0) for table in tables))
    await in_turns(table.attend(*SEATS[1:]) for table in tables)
    async with lists.running():
        shown = ["open", "mine"] * min(len(tables), _SAMPLE)
        pages = await in_turns(host.call("GET", f"/tables?show={show}", caller=reader) for show in shown)
        lists.count += len(pages)
    async with moves.running():
        moves.count += sum(await together(play([table], most=_MOVES) for table in tables))
    for table in tables:
        table.close()
