"""The figures as the Markdown of docs/performance.md, and as a line of JSON."""

import json
import math
import platform
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

import msgspec
import psutil
from msgspec.structs import astuple

from app.games import GAMES
from benchmarks.speed.browser import SLOWDOWN
from benchmarks.speed.figures import Figures
from benchmarks.speed.load import PACE, TABLES
from benchmarks.speed.parts.animations import LEAST_FRAMES, MOST_KB, Animation
from benchmarks.speed.parts.clubs import SIZES as CLUB_SIZES
from benchmarks.speed.parts.evening.measuring import Evening
from benchmarks.speed.parts.growth import Growth
from benchmarks.speed.parts.nodes import TABLES as NODE_TABLES
from benchmarks.speed.parts.nodes import Nodes
from benchmarks.speed.parts.pages import IDLE_SECONDS, MOST_IDLE_FRAMES, TARGET_MS, Pages
from benchmarks.speed.parts.thinking import BOT_TABLES

Row: TypeAlias = Sequence[str]
FLAT = 1.25
"""A cost counts as flat up to this multiple, which is about the noise between two runs."""
_TIMES = "\N{MULTIPLICATION SIGN}"


def markdown(figures: Figures) -> str:
    machine = [f"{psutil.cpu_count()} cores", f"Python {platform.python_version()}", figures.database]
    load = ["Server", "Moves/s", "Server µs a move", "Database µs a move", "Generator's core"]
    blocks = [
        f"Measured on {', '.join(filter(None, machine))}.",
        _table(["What", "Measured", "Target", "Verdict"], _targets(figures)),
        _table(load, _loads(figures)),
        _table(["Mean bytes of JSON", "State", "Move"], _sizes(figures)),
        _table(["Median patch in bytes", "All tables", "2 seats", *"3456"], _patches(figures)),
        _table(["Processor µs", "A move", "A list", "A resume"], _costs(figures.growth)),
        _table(
            ["Milliseconds to open", "A club's page", "Ratings", "A season", "A member"], _openings(figures)
        ),
    ]
    return "\n\n".join(filter(None, blocks))


def json_line(figures: Figures) -> str:
    ratios = {
        "ratio_to_peer_postgres": _floored(figures.ratio_to(figures.peer_postgres)),
        "ratio_to_peer_memory": _floored(figures.ratio_to(figures.peer_memory)),
    }
    measured = {name: value for name, value in msgspec.to_builtins(figures).items() if value is not None}
    return json.dumps(ratios | measured)


def _floored(ratio: float | None) -> float | None:
    """So that a near miss never reads as the target."""
    return None if ratio is None else math.floor(ratio * 100) / 100


def _targets(figures: Figures) -> Iterator[Row]:
    peers = ("on PostgreSQL", figures.peer_postgres, 10), ("in memory", figures.peer_memory, 1.3)
    for where, peer, least in peers:
        if ratio := _floored(figures.ratio_to(peer)):
            what = f"Committed moves a second, against boardgame.io {where}"
            yield what, f"{ratio}{_TIMES}", f"at least {least}{_TIMES}", _verdict(ratio >= least)
    if latency := figures.latency:
        what = f"From a move to its last viewer at {PACE} moves/s, p99"
        yield _at_most(what, latency.p99_ms, 20, " ms", f"median {latency.p50_ms}, worst {latency.worst_ms}")
    if thinking := figures.thinking:
        what = f"From a move to its last viewer beside {BOT_TABLES} tables of hard bots, p99"
        note = f"median {thinking.latency.p50_ms}; the bots made {thinking.bot_moves_per_second} moves/s"
        yield _at_most(what, thinking.latency.p99_ms, 50, " ms", note)
    if nodes := figures.nodes:
        yield from _node_targets(nodes)
    if figures.patches:
        largest = max(medians.overall for medians in figures.patches.values())
        yield _at_most("Median patch, in the game where it is largest", largest, 600, " bytes")
    if idle := figures.idle:
        what = f"Each of {idle.sockets:,} idle sockets, with its share of a table"
        yield _at_most(what, idle.kb_each, 60, " KB", f"{idle.kb_without_table} without")
    if evening := figures.evening:
        yield from _evening_targets(evening)
    if growth := figures.growth:
        grown = {"tables": growth.tables, "stored games": growth.stored, "length": growth.length}
        for what, costs in grown.items():
            rise = max(ten / one for ten, one in zip(astuple(costs), astuple(growth.base), strict=True))
            yield _at_most(
                f"The steepest rise of a cost at 10{_TIMES} the {what}", round(rise, 2), FLAT, _TIMES
            )
    if figures.clubs:
        small, large = (each.page + each.ratings + each.season for each in figures.clubs)
        what = f"A club's page and standings at 10{_TIMES} the members and results"
        yield _at_most(what, round(large / small, 2), FLAT, _TIMES)
    if figures.pages:
        yield from _page_targets(figures.pages)
    yield from _animation_targets(figures.animations or {})
    if figures.first_page_bytes:
        yield _at_most("The first page, compressed", round(figures.first_page_bytes / 1000, 1), 150, " KB")
    if figures.start_up_seconds:
        yield "Start-up", f"{figures.start_up_seconds} s", "", ""


def _node_targets(nodes: Nodes) -> Iterator[Row]:
    on_both = f"; {nodes.tables_on_both_workers} of {NODE_TABLES} tables were on both"
    for what, cost, most, note in (
        ("Processor time of a move on two nodes against one, routed by table", nodes.routed, 1.15, ""),
        ("The same with each table's players mixed", nodes.mixed, 1.7, ""),
        ("The same with `--workers 2`", nodes.workers, 1.7, on_both),
    ):
        ratio = math.ceil(100 * cost / nodes.one) / 100
        yield _at_most(what, ratio, most, _TIMES, f"{cost:,} against {nodes.one:,} µs{note}")


def _evening_targets(evening: Evening) -> Iterator[Row]:
    latency = evening.latency
    what = f"An evening of {evening.sockets:,} pages: from a move to its last viewer, p99"
    yield _at_most(what, latency.p99_ms, 25, " ms", f"median {latency.p50_ms}, worst {latency.worst_ms}")
    yield _at_most("Its share of the core", round(100 * evening.core_share, 1), 60, "%")
    yield _at_most("The server's resident memory", evening.resident_mb, 600, " MB")
    if restart := evening.restart:
        yield _at_most("From a kill until all have their snapshots", restart.snapshots_seconds, 30, " s")
        note = f"of {restart.acknowledged:,}, with {restart.resent:,} sent again"
        yield _at_most("Moves lost or doubled", restart.lost + restart.doubled, 0, "", note)


def _page_targets(pages: Pages) -> Iterator[Row]:
    for name, frames in pages.idle_frames.items():
        yield _at_most(
            f"Frames that an idle {name} page sends in {IDLE_SECONDS} s", frames, MOST_IDLE_FRAMES, ""
        )
    for what, delays in ("a tap to its feedback", pages.taps), ("a patch to its drawing", pages.patches):
        for game, delay in delays.items():
            note = f"worst {delay.worst}; processor {delay.median_processor}, worst {delay.worst_processor}"
            title = f"{GAMES[game].title}, slowed {SLOWDOWN}{_TIMES}: from {what}, median"
            yield _at_most(title, delay.median, TARGET_MS, " ms", note)


def _animation_targets(animations: dict[str, Animation]) -> Iterator[Row]:
    for game, each in animations.items():
        title = GAMES[game].title
        yield (
            f"{title}, slowed {SLOWDOWN}{_TIMES}: frames a second in its busiest animation",
            f"{each.median_frames} (worst {each.worst_frames})",
            f"at least {LEAST_FRAMES}",
            _verdict(each.median_frames >= LEAST_FRAMES),
        )
        yield _at_most(
            f"{title}: its own code and art, compressed", round(each.own_bytes / 1000, 1), MOST_KB, " KB"
        )


def _at_most(what: str, value: float, most: float, unit: str, note: str = "") -> Row:
    measured = f"{value}{unit} ({note})" if note else f"{value}{unit}"
    return what, measured, f"at most {most}{unit}", _verdict(value <= most)


def _verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def _loads(figures: Figures) -> Iterator[Row]:
    loads = {
        "Ludi Romani, PostgreSQL": figures.ours,
        "Ludi Romani, PostgreSQL, paced": figures.latency.load if figures.latency else None,
        "Ludi Romani, PostgreSQL, an evening": figures.evening.latency.load if figures.evening else None,
        "boardgame.io, PostgreSQL": figures.peer_postgres,
        "boardgame.io, memory, full states": figures.peer_full_states,
        "boardgame.io, memory, `deltaState`": figures.peer_deltas,
        "A bare echo": figures.echo,
    }
    for name, load in loads.items():
        if load:
            database = f"{load.database_us:,}" if load.database_us else ""
            rate, share = f"{load.moves_per_second:,.0f}", f"{load.generator_share:.0%}"
            yield name, rate, f"{load.server_us:,}", database, share


def _sizes(figures: Figures) -> Iterator[Row]:
    for name, sizes in ("Caesar's Empire", figures.our_sizes), ("boardgame.io's game", figures.peer_sizes):
        if sizes:
            yield name, f"{sizes.state:,}", str(sizes.move)


def _patches(figures: Figures) -> Iterator[Row]:
    for game, medians in (figures.patches or {}).items():
        by_seats = (str(medians.by_seats.get(seats, "")) for seats in range(2, 7))
        yield GAMES[game].title, str(medians.overall), *by_seats


def _costs(growth: Growth | None) -> Iterator[Row]:
    if growth:
        situations = {
            f"{TABLES} tables, {growth.stored_games // 10:,} stored games, 100 entries each": growth.base,
            f"{10 * TABLES} tables": growth.tables,
            f"{growth.stored_games:,} stored games": growth.stored,
            "1,000 entries each": growth.length,
        }
        for name, costs in situations.items():
            yield name, *(f"{cost:,}" for cost in astuple(costs))


def _openings(figures: Figures) -> Iterator[Row]:
    for (members, results), opening in zip(CLUB_SIZES, figures.clubs or [], strict=False):
        yield f"{members} members, {results:,} results", *map(str, astuple(opening))


def _table(head: Row, body: Iterable[Row]) -> str:
    """Padded, so that it reads well in a terminal too. Empty if it has no rows."""
    rows = list(body)
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    lines = (
        f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"
        for row in (head, ["-" * max(width, 3) for width in widths], *rows)
    )
    return "\n".join(lines) if rows else ""
