"""Playing many tables at once: as fast as the server answers, or at a set pace."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from random import Random
from typing import TypeAlias, TypeVar

from msgspec import Struct

from benchmarks.speed.meter import Meter
from benchmarks.speed.table import MOVES_IN_A_GAME, Host, Table

TABLES = 50
PACE = 500
_WARM_UP_SECONDS = 3
_ROUNDS = 3
_MOST_GAMES_IN_A_ROW = 4
_SETTING_UP_AT_ONCE = 10

T = TypeVar("T")
Watch: TypeAlias = Callable[[], AbstractAsyncContextManager[object]]
"""Entered around each timed stretch."""


class Throughput(Struct, frozen=True):
    moves: int
    moves_per_second: float
    server_us: int
    database_us: int
    generator_share: float
    """Of its own core."""

    @classmethod
    def of(cls, meter: Meter) -> "Throughput":
        total = meter.total
        return cls(
            moves=meter.count,
            moves_per_second=round(meter.count / total.wall, 1),
            server_us=meter.microseconds_each(total.server),
            database_us=meter.microseconds_each(total.database),
            generator_share=round(total.generator / total.wall, 2),
        )


class Latency(Struct, frozen=True):
    p50_ms: float
    p99_ms: float
    worst_ms: float
    load: Throughput

    @classmethod
    def of(cls, delays: Sequence[float], meter: Meter) -> "Latency":
        meter.count = len(delays)
        p50, p99, worst = (round(percentile(delays, rank) * 1000, 1) for rank in (50, 99, 100))
        return cls(p50, p99, worst, Throughput.of(meter))


async def in_turns(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Runs the jobs of a generator a few at a time, and gives their results in order."""
    numbered = enumerate(jobs)
    results: dict[int, T] = {}

    async def work() -> None:
        for number, job in numbered:
            results[number] = await job

    await together(work() for _ in range(_SETTING_UP_AT_ONCE))
    return [results[number] for number in range(len(results))]


async def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """The first to fail stops the others."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


@asynccontextmanager
async def seated(host: Host, count: int) -> AsyncIterator[list[Table]]:
    tables = await in_turns(host.seat() for _ in range(count))
    try:
        yield tables
    finally:
        for table in tables:
            table.close()


async def play(tables: Iterable[Table], *, most: float = math.inf, until: float = math.inf) -> int:
    """Plays one table after another, and counts the moves."""
    moves = 0
    for table in tables:
        while not table.over and moves < most and time.perf_counter() < until:
            await table.move()
            moves += 1
    return moves


async def warm_up(host: Host) -> float:
    """Fills caches and lets a JIT compiler work. Gives a first idea of the moves a second."""
    async with seated(host, 2 * TABLES) as tables:
        began, waiting = time.perf_counter(), iter(tables)
        moves = await together(play(waiting, until=began + _WARM_UP_SECONDS) for _ in range(TABLES))
        return sum(moves) / (time.perf_counter() - began)


async def throughput(host: Host, seconds: float, watch: Watch = nullcontext) -> Throughput:
    (measured,) = await side_by_side([host], seconds, watch)
    return measured


async def side_by_side(hosts: Sequence[Host], seconds: float, watch: Watch = nullcontext) -> list[Throughput]:
    """Whole games, in rounds that the servers take in turn, so that all meet the machine in the same moods.

    Seating a round's tables is not timed.
    """
    rates, meters = [await warm_up(host) for host in hosts], [Meter(host) for host in hosts]
    for _ in range(_ROUNDS):
        for host, rate, meter in zip(hosts, rates, meters, strict=True):
            games = seconds / _ROUNDS * rate / TABLES / MOVES_IN_A_GAME
            in_a_row = min(math.ceil(games), _MOST_GAMES_IN_A_ROW)
            async with seated(host, TABLES * in_a_row) as tables, watch(), meter.running():
                waiting = iter(tables)
                meter.count += sum(await together(play(waiting) for _ in range(TABLES)))
    return [Throughput.of(meter) for meter in meters]


async def latency(host: Host, seconds: float, watch: Watch = nullcontext, pace: int = PACE) -> Latency:
    await warm_up(host)
    period = TABLES / pace
    moves_each = math.ceil(seconds / period)
    shortest_game = 35
    rng, meter = Random(0), Meter(host)
    async with seated(host, TABLES * (math.ceil(moves_each / shortest_game) + 1)) as tables:
        # Real tables do not all begin, and so do not all end, in the same instant.
        await together(play([tables[lane]], most=lane * MOVES_IN_A_GAME // TABLES) for lane in range(TABLES))
        async with watch(), meter.running():
            began = time.perf_counter()
            lanes = await together(
                paced(iter(tables[lane::TABLES]), _timetable(began + lane / pace, period, moves_each, rng))
                for lane in range(TABLES)
            )
    return Latency.of([delay for lane in lanes for delay in lane], meter)


def _timetable(first: float, period: float, moves: int, rng: Random) -> list[float]:
    """Each move is put off by up to half a period, so that different tables' moves bunch as real ones do."""
    return [first + (move + rng.random() / 2) * period for move in range(moves)]


async def paced(tables: Iterator[Table], timetable: Iterable[float]) -> list[float]:
    """The delay of each move, counted from when it was due: a stall counts against all that it holds up."""
    delays, table = [], next(tables)
    for due in timetable:
        if table.over:
            table = next(tables)
        await asyncio.sleep(max(0, due - time.perf_counter()))
        began = min(due, time.perf_counter())
        await table.move()
        delays.append(time.perf_counter() - began)
    return delays


def percentile(values: Sequence[float], rank: int) -> float:
    """By nearest rank, so that it is a value that was seen."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]
