import time

import pytest

from tests.rig.client import refusal, started_table


@pytest.fixture
def table(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    return started_table(livia, titus), livia, titus, server.player("Otho")


def test_chat_reaches_everyone_as_it_was_written_and_is_stored(server, table):
    code, _, _, otho = table
    with server.guest().watch(code) as connection:
        version = otho.do(code, "chat", text="<b>Ave</b> \U0001f3db")
        line = {
            "type": "chat",
            "player": otho.id,
            "spectator": True,
            "name": "Otho",
            "text": "<b>Ave</b> \U0001f3db",
            "version": version,
            "at": pytest.approx(time.time() * 1000, abs=60_000),
        }
        assert connection.next("patch") == {"type": "patch", "version": version, "ops": [], "events": [line]}
    assert server.guest().events(code)[-1] == line
    assert refusal(server.guest().attempt(code, "chat", text="Ave")) == (401, "unauthenticated")


def test_the_host_mutes_one_spectator(server, table):
    code, livia, titus, otho = table
    assert refusal(titus.attempt(code, "mute", player=otho.id)) == (403, "not_host")
    assert refusal(livia.attempt(code, "mute", player=titus.id)) == (400, "mute_seated")
    assert refusal(livia.attempt(code, "mute", player="0" * 24)) == (400, "no_such_player")
    livia.do(code, "mute", player=otho.id)
    assert refusal(otho.attempt(code, "chat", text="Ave")) == (403, "muted")
    server.player("Galba").do(code, "chat", text="Ave")
    livia.do(code, "unmute", player=otho.id)
    otho.do(code, "chat", text="Gratias")


def test_the_host_mutes_all_spectators(table):
    code, livia, titus, otho = table
    livia.do(code, "mute")
    assert refusal(otho.attempt(code, "chat", text="Ave")) == (403, "muted")
    titus.do(code, "chat", text="Ave")
    livia.do(code, "unmute")
    otho.do(code, "chat", text="Gratias")


def test_the_log_pages_back_to_the_first_event(table):
    code, livia, _, _ = table
    for number in range(110):
        livia.do(code, "chat", text=str(number))
    latest = livia.ok("GET", f"/tables/{code}/events")
    earlier = livia.ok("GET", f"/tables/{code}/events?cursor={latest['next']}")
    events = earlier["events"] + latest["events"]
    assert (events[0]["type"], earlier["next"]) == ("created", None)
    assert [event["text"] for event in events if event["type"] == "chat"] == [str(n) for n in range(110)]
    assert refusal(livia.call("GET", f"/tables/{code}/events?cursor=-1")) == (400, "invalid")


def test_the_list_of_tables_names_the_latest_line(table):
    code, livia, titus, _ = table

    def latest():
        [row] = livia.ok("GET", "/tables?show=mine")["tables"]
        return row["last_chat"]

    assert not latest()
    line = titus.do(code, "chat", text="Ave")
    livia.do(code, "pause")
    assert latest() == line
