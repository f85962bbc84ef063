"""Sets the evening's tables up, measures their play, kills the server, and measures their return."""

import asyncio
import ipaddress
import resource
import time
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from itertools import count
from random import Random

from msgspec import Struct

from app.games import GAMES
from benchmarks.speed.copying import copy_with_players, settle
from benchmarks.speed.load import Latency, Watch, in_turns, play, together
from benchmarks.speed.meter import Meter
from benchmarks.speed.ours import Ours, OurTable, ours
from benchmarks.speed.parts.evening.page import TICK, Page
from benchmarks.speed.parts.evening.table import PERIOD, PageTable
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.processes import BenchmarkError, free_port
from benchmarks.speed.table import SEATS

_POINTS = 8
"""Of each game, at which its tables begin."""
_LATEST_POINT = 0.75
"""Of a game's length, so that few end during the evening."""
_SLICES = 100
"""Of the pages, whose timers tick one slice after the other."""
_MOST_SECONDS_TO_RETURN = 240
_ADDRESSES = ipaddress.ip_network("127.1.0.0/16")
"""Each page connects from one of its own. From a single one, the system would search long for free ports."""


class Restart(Struct, frozen=True):
    """Seconds count from the kill."""

    snapshots_seconds: float
    resident_mb: int
    acknowledged: int
    resent: int
    lost: int
    doubled: int


class Evening(Struct):
    sockets: int
    latency: Latency
    core_share: float
    """Of server and database together."""
    resident_mb: int
    restart: Restart | None = None


async def evening(
    postgres: Postgres,
    sockets: int,
    seconds: float,
    watch: Callable[[Ours], Watch],
    note: Callable[[Evening], None],
) -> None:
    """The figures are noted before the restart, so that they are kept if that fails."""
    port = free_port()
    server = partial(ours, postgres, port=port, LUDI_RATE_LIMITS="on")
    tables = await _tables(postgres, sockets // len(SEATS), port)
    try:
        async with asyncio.TaskGroup() as group:
            crowd = _Crowd(tables, group)
            async with server() as host:
                await crowd.arrive()
                note(figures := await _steady(host, crowd, seconds, watch(host)))
            _require_files_for_the_restart(sockets)
            killed_at = time.perf_counter()
            async with server() as host:
                figures.restart = await _restart(host, postgres, crowd, killed_at, watch(host))
                crowd.leave()
    except* BenchmarkError as errors:
        raise errors.exceptions[0] from None


def _require_files_for_the_restart(pages: int) -> None:
    """A page that reconnects has a socket open, and may have a request open too."""
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed < (needed := pages * 3 // 2 + 1000):
        raise BenchmarkError(f"The restart needs {needed:,} open files, and `ulimit -Hn` allows {allowed:,}.")


async def _tables(postgres: Postgres, number: int, port: int) -> list[PageTable]:
    async with ours(postgres) as host:
        by_game = await together(_at_varied_points(host, game) for game in GAMES)
    originals = [table for tables in zip(*by_game, strict=True) for table in tables]
    copies = await copy_with_players(postgres, originals, number)
    await settle(postgres)
    addresses = map(str, _ADDRESSES.hosts())
    return [PageTable(port, code, players, addresses) for code, players in copies]


async def _at_varied_points(host: Ours, game: str) -> list[OurTable]:
    whole, *tables = await in_turns(host.seat(game) for _ in range(1 + _POINTS))
    step = await play([whole]) * _LATEST_POINT / (_POINTS - 1)
    await together(play([table], most=point * step) for point, table in enumerate(tables))
    for table in (whole, *tables):
        table.close()
    return tables


class _Crowd:
    """All the tables, and the tasks that keep their pages connected and playing."""

    def __init__(self, tables: Sequence[PageTable], group: asyncio.TaskGroup) -> None:
        self.tables = tables
        self.pages = [page for table in tables for page in table.pages]
        self._group = group
        self._playing: list[asyncio.Task[None]] = []
        self._background: list[asyncio.Task[None]] = []
        self._is_stopping = False

    async def arrive(self) -> None:
        self._start(_tick(self.pages))
        await in_turns(self._arrive_at(table) for table in self.tables)
        rng, now = Random(0), time.perf_counter()
        for table in self.tables:
            playing = table.play(now + 2 + PERIOD * rng.random(), rng, lambda: self._is_stopping)
            self._playing.append(self._group.create_task(playing))

    async def stop_playing(self) -> None:
        """Returns once every command that was begun has its answer."""
        self._is_stopping = True
        await asyncio.wait(self._playing)

    def leave(self) -> None:
        for task in self._background:
            task.cancel()
        for page in self.pages:
            page.drop_log_fetch()

    async def _arrive_at(self, table: PageTable) -> None:
        for page in table.pages:
            self._start(page.stay_connected())
        await table.until_all_have_arrived()

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._background.append(self._group.create_task(work))


async def _tick(pages: Sequence[Page]) -> None:
    slices, began = [pages[first::_SLICES] for first in range(_SLICES)], time.perf_counter()
    for turn in count():
        await asyncio.sleep(began + turn * TICK / _SLICES - time.perf_counter())
        now = time.perf_counter()
        for page in slices[turn % _SLICES]:
            page.tick(now)


async def _steady(host: Ours, crowd: _Crowd, seconds: float, watch: Watch) -> Evening:
    await asyncio.sleep(PERIOD)
    meter = Meter(host)
    async with watch(), meter.running():
        began = time.perf_counter()
        await asyncio.sleep(seconds)
    while any(table.waiting_since < began + seconds for table in crowd.tables):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    delays = [
        delay for table in crowd.tables for due, delay in table.delays.items() if 0 <= due - began < seconds
    ]
    share = (meter.total.server + meter.total.database) / meter.total.wall
    return Evening(len(crowd.pages), Latency.of(delays, meter), round(share, 3), _resident_mb(host))


async def _restart(host: Ours, postgres: Postgres, crowd: _Crowd, killed_at: float, watch: Watch) -> Restart:
    pages = crowd.pages
    async with watch():
        while away := sum(page.snapshot_at < killed_at for page in pages):
            if time.perf_counter() - killed_at > _MOST_SECONDS_TO_RETURN:
                raise BenchmarkError(f"{away} pages were not back after {_MOST_SECONDS_TO_RETURN} s.")
            await asyncio.sleep(0.5)
    await crowd.stop_playing()
    lost, doubled = await lost_and_doubled(postgres, crowd.tables)
    return Restart(
        snapshots_seconds=round(max(page.snapshot_at for page in pages) - killed_at, 1),
        resident_mb=_resident_mb(host),
        acknowledged=sum(len(page.acknowledged) for page in pages),
        resent=sum(page.resent for page in pages),
        lost=lost,
        doubled=doubled,
    )


async def lost_and_doubled(postgres: Postgres, tables: Sequence[PageTable]) -> tuple[int, int]:
    """The acknowledgements that the journal lacks, and the evening's entries that nobody had one for."""
    acknowledged = {
        (table.code, *answer)
        for table in tables
        for page in table.pages
        for answer in page.acknowledged.items()
    }
    async with postgres.connect() as connection:
        rows = await connection.fetch(
            "SELECT table_code, command_id, version"
            " FROM journal, unnest($1::text[], $2::int[]) began(code, first)"
            " WHERE table_code = code AND version > first",
            [table.code for table in tables],
            [table.first_version for table in tables],
        )
    stored = set(map(tuple, rows))
    return len(acknowledged - stored), len(stored - acknowledged)


def _resident_mb(host: Ours) -> int:
    return round(host.server.resident_bytes() / 1e6)
