"""Game nights: their times, answers, calendar files, reminders and seating."""

from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from app.clubs.nights.calendar import calendar_file
from app.clubs.nights.storage import Night
from app.clubs.nights.times import moment_of, next_weekly
from app.clubs.seating.schedules import pairs_at
from tests.rig.client import CAESAR, refusal
from tests.rig.clubs import Club, concede, in_minutes
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually
from tests.rig.services.push_service import PushService


def utc(*parts):
    return round(datetime(*parts, tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    ("zone", "local", "week_later"),
    [
        ("Europe/Berlin", "2027-03-26T20:00", utc(2027, 4, 2, 18)),
        ("Europe/Berlin", "2027-10-29T20:00", utc(2027, 11, 5, 19)),
        ("America/New_York", "2027-03-12T20:00", utc(2027, 3, 20, 0)),
        ("Asia/Calcutta", "2027-03-26T20:00", utc(2027, 4, 2, 14, 30)),
    ],
)
def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(zone, local, week_later):
    first = datetime.fromisoformat(local)
    a_day_after = moment_of(first, zone) + 86_400_000
    assert moment_of(next_weekly(first, zone, a_day_after), zone) == week_later


def test_a_calendar_file_repeats_in_the_nights_own_zone_and_keeps_typed_text_as_text():
    night = Night(
        "0" * 16, "A;B,\\C", 0, "2027-03-26T20:00", "Europe/Berlin", True, "https://example.org/a", {}
    )
    file = calendar_file(night, "Amici", "https://example.org/clubs/1")
    [event] = Calendar.from_ical(file).events
    assert event["summary"] == "Amici: A;B,\\C"
    for line in (
        b"DTSTART;TZID=Europe/Berlin:20270326T200000",
        b"RRULE:FREQ=WEEKLY",
        b"TZID:Europe/Berlin",
        b"TRIGGER:-PT1H",
    ):
        assert b"\r\n" + line + b"\r\n" in file


@sqlite_only
@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"local_time": "2027-02-30T20:00"}, "night_time"),
        ({"local_time": "2001-01-01T20:00"}, "night_time"),
        ({"zone": "../etc/passwd"}, "unknown_zone"),
        ({"call_url": "javascript:alert(1)"}, "call_url"),
        ({"call_url": "javascript://example.org/%0Aalert(1)"}, "call_url"),
        ({"call_url": "our usual room"}, "call_url"),
    ],
)
def test_a_night_that_makes_no_sense_is_refused_with_its_cause(server, fields, reason):
    assert refusal(Club(server, 1).call("POST", "/nights", in_minutes(5) | fields)) == (400, reason)


def test_answers_last_until_the_time_changes(server):
    club, later = Club(server, 2), in_minutes(600)
    path, titus = f"/nights/{club.night(call_url=' meet.example.org/a ', **later)}", club.members[1]
    assert club.page()["nights"][0]["call_url"] == "https://meet.example.org/a"
    for answer in ("maybe", "yes"):
        club.ok("PUT", f"{path}/answer", {"answer": answer}, by=titus)
    club.ok("PUT", path, later | {"title": "Saturnalia"})
    assert club.page()["nights"][0]["answers"] == {titus.id: "yes"}
    assert b"SUMMARY:Amici: Saturnalia" in club.call("GET", f"{path}/calendar.ics", by=titus).content
    club.ok("PUT", path, in_minutes(700))
    assert club.page()["nights"][0]["answers"] == {}
    club.ok("DELETE", path)
    assert refusal(club.call("PUT", f"{path}/answer", {"answer": "no"})) == (404, "no_such_night")


def test_two_nodes_remind_once_and_move_a_weekly_night_on_once(serve, databases):
    with PushService() as service:
        database = databases.migrated("postgresql")
        server, _ = (serve(database, push_hosts=service.host) for _ in range(2))
        club = Club(server)
        phones = [service.subscribe(member, language="de") for member in club.members]
        weekly, single = club.night(weekly=True, **in_minutes(600)), club.night(**in_minutes(700))
        club.ok("PUT", f"/nights/{weekly}/answer", {"answer": "no"}, by=club.members[2])
        start = club.page()["nights"][0]["starts_at"]
        server.sql("UPDATE nights SET starts_at = starts_at - 34200000 WHERE id = :id", id=weekly)
        message, _ = (phone.receive() for phone in phones[:2])

        server.sql(
            "UPDATE nights SET starts_at = 0, local_time = :time",
            time=in_minutes(600 - 7 * 1440)["local_time"],
        )
        eventually(lambda: len(club.page()["nights"]) == 1 and club.page()["nights"][0]["starts_at"])
        [night] = club.page()["nights"]
        assert night["id"] == weekly != single
        assert night["answers"] == {}
        assert 0 <= night["starts_at"] - start <= 120_000
        assert all(phone.posts.empty() for phone in phones)
        assert (message["title"], message["table"], message["topic"]) == ("Amici", club.id, "club")
        assert message["body"].startswith("Euer Spieleabend beginnt in ")


def test_thirteen_sit_at_three_tables_and_then_with_others(server):
    club = Club(server, 13)
    path, wanted = (
        f"/nights/{club.night()}/tables",
        {"game": CAESAR, "players": [each.id for each in club.members]},
    )
    first = {code: club.seated_at(code) for code in club.ok("POST", path, wanted)["tables"]}
    assert list(map(len, first.values())) == [5, 4, 4]
    assert refusal(club.call("POST", path, wanted)) == (400, "too_few_came")
    for code, players in first.items():
        [invitation] = players[-1].ok("GET", "/me/invitations")
        assert (invitation["kind"], invitation["table"]["code"]) == ("seated", code)
        players[0].do(code, "start")
        concede(code, *players)
    second = [club.seated_at(code) for code in club.ok("POST", path, wanted)["tables"]]
    before, after = (
        {pair for table in tables for pair in pairs_at(table)} for tables in (first.values(), second)
    )
    assert len(before & after) == 4  # Three tables cannot fill one of four or five without a pair.


@sqlite_only
def test_one_tap_seats_those_who_are_online_and_have_not_said_no(server):
    club = Club(server, 4)
    livia, titus, julia, _ = club.members
    path = f"/nights/{club.night()}"
    club.ok("PUT", f"{path}/answer", {"answer": "no"}, by=julia)
    with livia.connect("/lists/ws") as a, titus.connect("/lists/ws") as b, julia.connect("/lists/ws") as c:
        for socket in (a, b, c):
            socket.receive()
        [code] = club.ok("POST", f"{path}/tables", {"game": "quo-vadis"})["tables"]
        b.next("invitations_changed")
    assert set(club.seated_at(code)) == {livia, titus}
    assert livia.state(code)["table"]["seats"][2]["bot"] == "normal"
