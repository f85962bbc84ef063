import asyncio
import re
import sys
from pathlib import Path

import pytest

from tests.rig.server import soon
from tests.rig.services.programs import postgres_folder

if sys.platform != "linux":
    pytest.skip("The benchmark runs on Linux only", allow_module_level=True)

from benchmarks.speed.copying import copy_with_players
from benchmarks.speed.ours import ours
from benchmarks.speed.parts.evening import page
from benchmarks.speed.parts.evening.measuring import lost_and_doubled
from benchmarks.speed.parts.evening.table import PageTable
from benchmarks.speed.postgres import postgres

SOURCE = Path(__file__).parents[2] / "frontend/src"
TIMED = ("net/socket/socket.ts", "net/feed/table-feed.ts")


@pytest.mark.parametrize(
    "name",
    [
        "TICK",
        "QUIET",
        "BUSY",
        "REPORT",
        "GIVE_UP",
        "OPENING",
        "FIRST_RETRY",
        "SLOWEST_RETRY",
        "LOG_WAITS",
        "LOG_CHECK_WAITS",
    ],
)
def test_the_evenings_pages_keep_the_times_of_the_real_ones(name):
    [milliseconds] = re.findall(
        rf"const {name}_MS = ([\d_]+);", "".join((SOURCE / file).read_text() for file in TIMED)
    )
    assert 1000 * getattr(page, name) == int(milliseconds)


@pytest.mark.long
async def test_a_move_made_during_a_restart_arrives_and_the_check_sees_a_lost_or_doubled_one():
    postgres_folder()
    async with postgres() as database, asyncio.TaskGroup() as group:
        async with ours(database) as host:
            original = await host.seat("alea-iacta-est")
            original.close()
            [(code, players)] = await copy_with_players(database, [original], 1)
            table = PageTable(host.port, code, players, iter(["127.1.0.1"] * 4))
            connected = [group.create_task(each.stay_connected()) for each in table.pages]
            await table.until_all_have_arrived()
        [mover] = [each for each in table.pages if each.actions]
        mover.act(mover.actions[0])
        async with ours(database, port=host.port):
            await soon(lambda: mover.acknowledged)
            await soon(lambda: all(each.version == table.first_version + 1 for each in table.pages))
            for task, each in zip(connected, table.pages, strict=True):
                task.cancel()
                each.drop_log_fetch()

        assert (mover.resent, await lost_and_doubled(database, [table])) == (1, (0, 0))
        mover.acknowledged["never stored"] = 99
        assert await lost_and_doubled(database, [table]) == (1, 0)
        mover.acknowledged.clear()
        assert await lost_and_doubled(database, [table]) == (0, 1)
