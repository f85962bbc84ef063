"""Defines this process's Prometheus metrics."""

from collections import Counter as Tally
from collections.abc import Iterator

from prometheus_client import REGISTRY, Counter, Gauge, Histogram, Metric, disable_created_metrics
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

sockets = Gauge("ludi_sockets", "Open WebSockets.")
tables = Gauge("ludi_tables_in_memory", "Tables that are loaded.")
database_up = Gauge("ludi_database_up", "Whether the database answered when it was last asked.")
commit_seconds = Histogram("ludi_commit_seconds", "Time to commit a batch of entries.", buckets=_SECONDS)
commit_entries = Histogram(
    "ludi_commit_entries", "Entries in a batch.", buckets=(1, 2, 5, 10, 25, 50, 100, 500)
)
loop_lag_seconds = Histogram(
    "ludi_loop_lag_seconds", "How late the event loop ran a timer.", buckets=_SECONDS
)
requests = Counter("ludi_http_requests", "HTTP requests answered.", ["method", "route", "status"])
request_seconds = Histogram("ludi_http_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS)

commands = Tally(accepted=0)
"""By outcome. Plain integers, because the library takes a lock to count, and this is on a move's path."""


class _Commands(Collector):
    def collect(self) -> Iterator[Metric]:
        family = CounterMetricFamily("ludi_commands", "Commands from players.", labels=["outcome"])
        for outcome, count in dict.copy(commands).items():  # A scrape runs in another thread.
            family.add_metric([outcome], count)
        yield family


REGISTRY.register(_Commands())
