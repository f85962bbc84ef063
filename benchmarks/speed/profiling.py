"""py-spy on the server, during the timed stretches only."""

import asyncio
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.speed.processes import BenchmarkError


class Profile:
    def __init__(self) -> None:
        self.stacks: Counter[str] = Counter()

    @asynccontextmanager
    async def sampling(self, pid: int) -> AsyncIterator[None]:
        with tempfile.NamedTemporaryFile("r", prefix="ludi-bench-") as samples:
            spy = await asyncio.create_subprocess_exec(
                str(Path(sys.executable).with_name("py-spy")),
                *("record", "--nonblocking", "--function", "--rate", "400", "--format", "raw"),
                *("--pid", str(pid), "--output", samples.name),
                stdout=asyncio.subprocess.DEVNULL,
            )
            try:
                yield
            finally:
                if spy.returncode is None:
                    spy.send_signal(signal.SIGINT)
                await spy.wait()
            if spy.returncode:
                raise BenchmarkError("py-spy could not read the server. It may need root.")
            for line in samples:
                stack, _, count = line.rpartition(" ")
                self.stacks[stack] += int(count)

    def folded(self) -> str:
        """As speedscope and flamegraph.pl read it."""
        return "".join(f"{stack} {count}\n" for stack, count in self.stacks.items())

    def summary(self, most: int = 50) -> str:
        own: Counter[str] = Counter()
        within: Counter[str] = Counter()
        for stack, count in self.stacks.items():
            frames = stack.split(";")
            own[frames[-1]] += count
            within.update(dict.fromkeys(frames, count))
        total = self.stacks.total()
        lines = (
            f"{count / total:6.1%}{within[frame] / total:8.1%}  {frame}"
            for frame, count in own.most_common(most)
        )
        return "\n".join(["   own  within", *lines])
