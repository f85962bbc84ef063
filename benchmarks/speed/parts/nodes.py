"""What a move costs when several processes serve, against one process."""

from collections.abc import Sequence
from contextlib import AsyncExitStack

from msgspec import Struct

from benchmarks.speed.load import in_turns, play, together
from benchmarks.speed.meter import Meter
from benchmarks.speed.ours import Ours, OurTable, ours
from benchmarks.speed.postgres import postgres
from benchmarks.speed.table import SEATS

TABLES = 12
_GAME = "alea-iacta-est"
_MOVES_IN_A_ROUND = 20
"""At each table."""


class Nodes(Struct, frozen=True):
    """Microseconds of processor time for a move, of all server processes and the database together."""

    one: int
    routed: int
    mixed: int
    workers: int
    tables_on_both_workers: int
    """The system chooses the worker that takes a socket."""


async def nodes(rounds: int) -> Nodes:
    """The cases take turns, so that a change in the machine's speed hits all alike."""
    async with AsyncExitStack() as stack:
        own, shared, of_workers = [await stack.enter_async_context(postgres()) for _ in range(3)]
        one = await stack.enter_async_context(ours(own))
        pair = [await stack.enter_async_context(ours(shared)) for _ in range(2)]
        workers = await stack.enter_async_context(ours(of_workers, workers=2))
        cases = [
            (Meter(one), await _seated([[one]] * TABLES)),
            (Meter(*pair), await _seated([[pair[table % 2]] for table in range(TABLES)])),
            (Meter(*pair), await _seated([pair] * TABLES)),
            (Meter(workers), await _seated([[workers]] * TABLES)),
        ]
        for _, tables in cases:
            await _play_a_round(tables)
        for _ in range(rounds):
            for meter, tables in cases:
                async with meter.running():
                    meter.count += await _play_a_round(tables)
        worker_of = workers.server.pids_by_client_port()
        on_both = sum(len({worker_of[port] for port in table.client_ports}) > 1 for table in cases[-1][1])
    alone, routed, mixed, by_workers = (meter.processor_microseconds_each() for meter, _ in cases)
    return Nodes(alone, routed, mixed, by_workers, on_both)


async def _seated(placings: Sequence[Sequence[Ours]]) -> list[OurTable]:
    """A table for each placing, whose seats connect to its servers in turn."""
    return await in_turns(
        hosts[0].seat(_GAME, ports=[hosts[seat % len(hosts)].port for seat in SEATS]) for hosts in placings
    )


async def _play_a_round(tables: Sequence[OurTable]) -> int:
    return sum(await together(play([table], most=_MOVES_IN_A_ROUND) for table in tables))
