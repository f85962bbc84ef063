"""Everything that a run can measure. What it did not measure is None."""

from msgspec import Struct

from benchmarks.speed.load import Latency, Throughput
from benchmarks.speed.parts.animations import Animation
from benchmarks.speed.parts.clubs import Opening
from benchmarks.speed.parts.evening.measuring import Evening
from benchmarks.speed.parts.growth import Growth
from benchmarks.speed.parts.idle import Idle
from benchmarks.speed.parts.nodes import Nodes
from benchmarks.speed.parts.pages import Pages
from benchmarks.speed.parts.patches import Medians
from benchmarks.speed.parts.thinking import Thinking


class Sizes(Struct, frozen=True):
    """Mean bytes of JSON, over whole games."""

    state: int
    move: int


class Figures(Struct):
    database: str | None = None
    ours: Throughput | None = None
    our_sizes: Sizes | None = None
    peer_postgres: Throughput | None = None
    peer_full_states: Throughput | None = None
    peer_deltas: Throughput | None = None
    peer_sizes: Sizes | None = None
    echo: Throughput | None = None
    latency: Latency | None = None
    thinking: Thinking | None = None
    nodes: Nodes | None = None
    patches: dict[str, Medians] | None = None
    idle: Idle | None = None
    evening: Evening | None = None
    growth: Growth | None = None
    clubs: list[Opening] | None = None
    pages: Pages | None = None
    animations: dict[str, Animation] | None = None
    start_up_seconds: float | None = None
    first_page_bytes: int | None = None

    @property
    def peer_memory(self) -> Throughput | None:
        """The faster of its two modes."""
        if not (self.peer_full_states and self.peer_deltas):
            return None
        return max(self.peer_full_states, self.peer_deltas, key=lambda mode: mode.moves_per_second)

    def ratio_to(self, other: Throughput | None) -> float | None:
        return self.ours.moves_per_second / other.moves_per_second if self.ours and other else None
