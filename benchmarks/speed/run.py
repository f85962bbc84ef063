"""The parts of a run. Each has servers and a database of its own, and notes its figures as it gets them."""

import math
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean

from benchmarks.speed import load
from benchmarks.speed.echo import echo
from benchmarks.speed.figures import Figures, Sizes
from benchmarks.speed.ours import Ours, ours
from benchmarks.speed.parts import animations, arrival, clubs, growth, idle, nodes, pages, patches, thinking
from benchmarks.speed.parts.evening.measuring import evening
from benchmarks.speed.peer import Peer, peer
from benchmarks.speed.postgres import postgres
from benchmarks.speed.profiling import Profile


@dataclass
class Run:
    seconds: float
    sockets: int
    stored_games: int
    profile: Profile | None
    figures: Figures = field(default_factory=Figures)

    def watch(self, host: Ours) -> load.Watch:
        print(f"  The server's pid is {host.server.pid}.", flush=True)
        profile = self.profile
        return (lambda: profile.sampling(host.server.pid)) if profile else nullcontext


async def _ours(run: Run) -> None:
    async with postgres() as database, ours(database) as host:
        run.figures.database = await database.describe()
        run.figures.ours = await load.throughput(host, run.seconds, run.watch(host))
        run.figures.our_sizes = await _sizes(host)


async def _peer(run: Run) -> None:
    figures = run.figures
    async with peer(None, deltas=False) as full_states, peer(None, deltas=True) as deltas:
        deltas_win = await load.warm_up(deltas) > await load.warm_up(full_states)
        async with (
            postgres() as our_database,
            ours(our_database) as host,
            postgres() as its_database,
            peer(its_database, deltas=deltas_win) as saving,
        ):
            figures.database = await our_database.describe()
            measured = await load.side_by_side([full_states, host, deltas, saving], run.seconds)
            figures.peer_full_states, figures.ours, figures.peer_deltas, figures.peer_postgres = measured
            figures.our_sizes, figures.peer_sizes = await _sizes(host), await _sizes(full_states)


async def _echo(run: Run) -> None:
    async with echo() as host:
        run.figures.echo = await load.throughput(host, run.seconds / 2)


async def _latency(run: Run) -> None:
    async with postgres() as database, ours(database) as host:
        run.figures.latency = await load.latency(host, run.seconds, run.watch(host))


async def _thinking(run: Run) -> None:
    async with postgres() as database:
        run.figures.thinking = await thinking.thinking(database, run.seconds)


async def _nodes(run: Run) -> None:
    run.figures.nodes = await nodes.nodes(rounds=math.ceil(run.seconds / 2))


async def _patches(run: Run) -> None:
    run.figures.patches = patches.median_patches()


async def _arrival(run: Run) -> None:
    async with postgres() as database:
        run.figures.start_up_seconds = await arrival.start_up_seconds(database)
        run.figures.first_page_bytes = await arrival.first_page_bytes(database)


async def _idle(run: Run) -> None:
    async with postgres() as database:
        run.figures.idle = await idle.idle(database, run.sockets)


async def _growth(run: Run) -> None:
    async with postgres() as database:
        run.figures.growth = await growth.growth(database, run.stored_games)


async def _clubs(run: Run) -> None:
    async with postgres() as database:
        run.figures.clubs = await clubs.clubs(database)


async def _evening(run: Run) -> None:
    async with postgres() as database:
        note = partial(setattr, run.figures, "evening")
        await evening(database, run.sockets, 4 * run.seconds, run.watch, note)


async def _pages(run: Run) -> None:
    run.figures.pages = await pages.measure()


async def _animations(run: Run) -> None:
    run.figures.animations = await animations.measure()


async def _sizes(host: Ours | Peer, games: int = 3) -> Sizes:
    seen = []
    for _ in range(games):
        table = await host.seat()
        while not table.over:
            await table.move()
            seen.append(await table.sizes())
        table.close()
    return Sizes(*(round(fmean(column)) for column in zip(*seen, strict=True)))


PARTS: dict[str, Callable[[Run], Awaitable[None]]] = {
    "ours": _ours,
    "peer": _peer,
    "echo": _echo,
    "latency": _latency,
    "nodes": _nodes,
    "patches": _patches,
    "arrival": _arrival,
    "idle": _idle,
    "growth": _growth,
    "clubs": _clubs,
    "thinking": _thinking,
    "evening": _evening,
    "pages": _pages,
    "animations": _animations,
}
USUAL_PARTS = ["peer", "echo", "latency", "nodes", "patches", "arrival"]
"""The others run by name, since with them a run would not end within its limit."""
