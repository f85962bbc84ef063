"""python -m benchmarks.speed [PART ...] [--seconds 12] [--profile FILE]"""

import argparse
import asyncio
import gc
import os
import resource
import signal
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import uvloop

from benchmarks.speed import report
from benchmarks.speed.processes import GENERATOR_CORE, SERVER_CORE, BenchmarkError
from benchmarks.speed.profiling import Profile
from benchmarks.speed.run import PARTS, USUAL_PARTS, Run

_MOST_SECONDS = 465
"""Leaves time to tidy up within eight minutes."""


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="benchmarks.speed", description="See docs/performance.md.")
    parser.add_argument(
        "part", nargs="*", help=f"any of {', '.join(PARTS)}; by default {', '.join(USUAL_PARTS)}"
    )
    parser.add_argument("--seconds", type=float, default=12, help="of timed play for each server, roughly")
    parser.add_argument("--sockets", type=int, default=10_000, help="for `idle` and `evening`")
    parser.add_argument("--stored-games", type=int, default=20_000, help="for `growth`, at ten times")
    parser.add_argument(
        "--profile", type=Path, metavar="FILE", help="py-spy's stacks of `ours`, `latency` or `evening`"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.part) - PARTS.keys():
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    if not 0 < arguments.seconds < _MOST_SECONDS or arguments.sockets < 4 or arguments.stored_games < 0:
        parser.error(f"give 0 to {_MOST_SECONDS} seconds, at least 4 sockets, and 0 or more stored games")
    return arguments


def _prepare_process() -> None:
    if SERVER_CORE == GENERATOR_CORE:
        sys.exit("The benchmark needs two cores: one for the server, and one for the load.")
    os.sched_setaffinity(0, {GENERATOR_CORE})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    # A pause of the generator's would count as the server's latency. It collects between the parts.
    gc.disable()


async def _measure(parts: Sequence[str], run: Run) -> bool:
    """Whether every part ran to its end. One that fails does not stop the others."""
    task, complete = asyncio.current_task(), True
    assert task
    for request in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(request, task.cancel)
    try:
        async with asyncio.timeout(_MOST_SECONDS):
            for part in parts:
                print(f"Measuring {part}", flush=True)
                began = time.perf_counter()
                try:
                    await PARTS[part](run)
                except BenchmarkError as error:
                    print(f"  Failed. {error}", flush=True)
                    complete = False
                print(f"  That took {time.perf_counter() - began:.0f} s.", flush=True)
                gc.collect()
    except (TimeoutError, asyncio.CancelledError):
        print("  Stopped early, on request or because time ran out.")
        return False
    return complete


def main() -> None:
    arguments = _arguments()
    _prepare_process()
    profile = Profile() if arguments.profile else None
    run = Run(arguments.seconds, arguments.sockets, arguments.stored_games, profile)
    complete = uvloop.run(_measure(arguments.part or USUAL_PARTS, run))
    if profile:
        arguments.profile.write_text(profile.folded())
        print(f"\n{profile.summary()}")
    print(f"\n{report.markdown(run.figures)}\n\n{report.json_line(run.figures)}")
    sys.exit(0 if complete else 1)


main()
