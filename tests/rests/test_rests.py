from datetime import UTC, datetime, timedelta

import pytest

from app.tables.model.pace import DAY, HOUR, MINUTE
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
