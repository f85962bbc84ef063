from datetime import UTC, datetime, timedelta

import pytest

from app.tables.model import commands
from app.tables.model.pace import DAY, HOUR, MINUTE, Daily
from app.tables.rules.setup.lobby import TableSettings
from app.tables.rules.timing.waiting import deadlines
from app.tables.runtime.bots import Bots
from tests.rig.client import in_turn, refusal, started_table
from tests.rig.server import eventually


def test_a_holiday_and_a_night_reach_the_tables_and_their_deadlines(server):
    def rest_and_time():
        rest = titus.state(code)["table"]["rests"][players.index(livia)]
        return rest and rest["why"], pytest.approx(titus.listed("mine")[0]["time_left"], abs=5 * MINUTE)

    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players, pace={"type": "daily", "days": 1})
    livia, titus = in_turn(code, *players)
    assert refusal(livia.call("PUT", "/me/holiday", {"days": 21})) == (403, "holiday_too_long")
    assert livia.ok("PUT", "/me/holiday", {"days": 3})["days_left"] == 17
    assert rest_and_time() == ("holiday", 4 * DAY)
    assert livia.ok("PUT", "/me/holiday", {"days": 0})["holiday_until"] is None
    assert rest_and_time()[1] == DAY

    start, end = (f"{datetime.now(UTC) + timedelta(hours=hours):%H:%M}" for hours in (-1, 2))
    hours = {"start": start, "end": end, "zone": "UTC"}
    assert livia.call("PUT", "/me/sleep", {"hours": hours | {"zone": "Rome"}}).status_code == 400
    assert livia.ok("PUT", "/me/sleep", {"hours": hours})["hours"] == hours
    eventually(lambda: rest_and_time() == ("sleep", DAY + 2 * HOUR))


@pytest.mark.usefixtures("micatio")
async def test_a_holiday_begun_while_a_bot_had_the_seat_counts_once_the_seat_is_taken_back(
    parts, monkeypatch
):
    monkeypatch.setattr(Bots, "wake", lambda *_: None)
    livia, titus = [(await parts.players.create(name))[0] for name in ("Livia", "Titus")]
    code = await parts.creation.create(livia, TableSettings("micatio", {}, pace=Daily(1)))
    await parts.registry.submit(code, titus, commands.Join("join"))
    await parts.registry.submit(code, livia, commands.Start("start"))
    async with parts.registry.open(code) as live:
        await live.submit(livia, commands.LendSeat("lend"))
        await parts.schedules.change(livia, lambda old, time: old.with_holiday(3, time))
        await parts.rest_clocks.check()
        assert live.table.seats[0].rest is None
        await live.submit(livia, commands.ReclaimSeat("back"))
        await parts.rest_clocks.check()
        assert deadlines(live.table)[0] == pytest.approx(parts.clock.now() + 4 * DAY, abs=5 * MINUTE)
        version = live.table.version
        await parts.rest_clocks.check()
        assert live.table.version == version


async def test_a_banned_players_next_night_waits_until_they_are_let_back(parts):
    livia, _ = await parts.players.create("Livia")
    await parts.schedules.change(livia, lambda old, _: old._replace(night_starts_at=1, night_ends_at=2))
    await parts.roles.ban(livia)
    assert await parts.schedules.woken() == []
    await parts.roles.unban(livia)
    assert await parts.schedules.woken() == [livia]
