import asyncio
import json
import sys
from contextlib import AsyncExitStack

import pytest

from tests.rig.services.programs import postgres_folder

if sys.platform != "linux":
    pytest.skip("The benchmark runs on Linux only", allow_module_level=True)

from benchmarks.speed import load, report
from benchmarks.speed.copying import copy_tables
from benchmarks.speed.figures import Figures
from benchmarks.speed.ours import ours
from benchmarks.speed.parts.nodes import Nodes
from benchmarks.speed.postgres import postgres


@pytest.mark.long
async def test_the_generator_plays_a_copied_table_to_its_end():
    postgres_folder()
    async with postgres() as database, ours(database) as host, AsyncExitStack() as closing:
        original = await host.seat()
        closing.callback(original.close)
        await load.play([original], most=20)
        [(code, players)] = await copy_tables(database, [original], 1)
        copy = host.table(code, players)
        closing.callback(copy.close)
        await copy.attend(0, 1, 2, 3)
        moves = await load.play([copy])

        seen = await host.call("GET", f"/tables/{code}")
        assert (seen["state"]["table"]["code"], seen["state"]["table"]["status"]) == (code, "finished")
        assert seen["version"] == original.version + moves
        assert "fsync on, synchronous_commit on" in await database.describe()


async def test_a_stall_counts_against_every_move_that_it_holds_up(monkeypatch):
    class Stalling:
        over, now = False, 0

        async def move(self):
            self.now += 1 if self.now else 35

    async def sleep(seconds):
        table.now += seconds

    table = Stalling()
    monkeypatch.setattr(load.time, "perf_counter", lambda: table.now)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    assert await load.paced(iter([table]), [0, 10, 20, 30, 40]) == [35, 26, 17, 8, 1]


def test_a_percentile_is_a_value_that_was_seen():
    assert [load.percentile(range(200, 0, -1), rank) for rank in (50, 99, 100)] == [100, 198, 200]


def test_the_peer_counts_in_its_faster_mode_and_a_near_miss_is_a_miss():
    def at(rate):
        return load.Throughput(1000, rate, server_us=300, database_us=50, generator_share=0.2)

    figures = Figures(ours=at(999.9), peer_postgres=at(100), peer_full_states=at(200), peer_deltas=at(400))
    ratios = json.loads(report.json_line(figures))
    assert (ratios["ratio_to_peer_postgres"], ratios["ratio_to_peer_memory"]) == (9.99, 2.49)
    verdicts = [
        line.split("|")[4].strip() for line in report.markdown(figures).split("\n") if "against" in line
    ]
    assert verdicts == ["**missed**", "met"]


def test_each_way_of_serving_on_two_processes_has_its_own_target():
    figures = Figures(nodes=Nodes(1000, routed=1151, mixed=1700, workers=1701, tables_on_both_workers=9))
    rows = [line.split("|") for line in report.markdown(figures).split("\n") if "µs" in line]
    assert [row[4].strip() for row in rows] == ["**missed**", "met", "**missed**"]
    assert json.loads(report.json_line(figures))["nodes"]["routed"] == 1151
