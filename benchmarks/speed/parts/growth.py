"""What a move, a list and a resume cost with ten times the tables, stored games, or entries in a journal."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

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
_ROUNDS = 3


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
    crowded, lengthy, grown = [await postgres.copy(name) for name in ("crowded", "lengthy", "grown")]
    await copy_tables(grown, finished, stored_games - stored_games // 10)
    async with (
        _case(postgres, short, reader) as base,
        _case(lengthy, long, reader) as length,
        _case(grown, short, reader) as stored,
        _case(crowded, short, reader, beside=9 * TABLES) as tables,
    ):
        cases = (base, tables, length, stored)
        await _visit(cases, _WARM_UP)
        for case in cases:
            case.reset()
        for _ in range(_ROUNDS):
            await _visit(cases, TABLES)
    return Growth(stored_games, *(case.costs() for case in cases))


async def _under_way(host: Ours, entries: int) -> OurTable:
    """Chat makes the journal long, so that short and long games are compared in like positions."""
    table = await host.seat()
    await play([table], most=_MOVES)
    while table.version < entries:
        await table.command(table.version % len(SEATS), "chat", text="Your move.")
    return table


class _Case:
    """A server with a database of its own, and tables that it has not loaded yet."""

    def __init__(self, host: Ours, unvisited: list[OurTable], reader: Player) -> None:
        self._host = host
        self._unvisited = unvisited
        self._reader = reader
        self._tables: list[OurTable] = []
        self.reset()

    def reset(self) -> None:
        self._moves, self._lists, self._resumes = (Meter(self._host) for _ in Costs.__struct_fields__)

    def costs(self) -> Costs:
        meters = (self._moves, self._lists, self._resumes)
        return Costs(*(each.processor_microseconds_each() for each in meters))

    async def resume(self, count: int) -> None:
        self._tables = [self._unvisited.pop() for _ in range(count)]
        async with self._resumes.running():
            self._resumes.count += len(await in_turns(table.attend(0) for table in self._tables))
        await in_turns(table.attend(*SEATS[1:]) for table in self._tables)

    async def list_tables(self) -> None:
        paths = ["/tables?show=open", "/tables?show=mine"] * len(self._tables)
        async with self._lists.running():
            pages = await in_turns(self._host.call("GET", path, caller=self._reader) for path in paths)
            self._lists.count += len(pages)

    async def move(self) -> None:
        async with self._moves.running():
            self._moves.count += sum(await together(play([table], most=_MOVES) for table in self._tables))
        for table in self._tables:
            table.close()


@asynccontextmanager
async def _case(
    postgres: Postgres, originals: Sequence[OurTable], reader: Player, *, beside: int = 0
) -> AsyncIterator[_Case]:
    """`beside` more tables stay in memory throughout, with all their players connected."""
    copies = await copy_tables(postgres, originals, beside + _WARM_UP + _ROUNDS * TABLES)
    await settle(postgres)
    async with ours(postgres) as host:
        tables = [host.table(*copy) for copy in copies]
        await in_turns(table.attend(*SEATS) for table in tables[:beside])
        yield _Case(host, tables[beside:], reader)
        for table in tables[:beside]:
            table.close()


async def _visit(cases: Sequence[_Case], count: int) -> None:
    """The cases take turns at each thing, so that a change in the machine's speed hits all alike."""
    for case in cases:
        await case.resume(count)
    for case in cases:
        await case.list_tables()
    for case in cases:
        await case.move()
