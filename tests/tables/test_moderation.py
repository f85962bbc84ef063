"""What players do about each other: blocks, deleted chat, namesakes, and claims over a real connection."""

from tests.rig.client import gathered_table, refusal, started_table
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually


def said(player, code):
    return [event["text"] for event in player.events(code) if event["type"] == "chat"]


def test_a_blocked_player_leaves_the_lobby_and_reaches_no_table_of_the_blocker(server):
    livia, titus, brutus = (server.player(name) for name in ("Livia", "Titus", "Brutus"))
    own, running = gathered_table(livia, brutus), started_table(livia, brutus)
    friends = gathered_table(titus, livia, listed=True)

    def is_offered():
        return friends in [table["code"] for table in brutus.listed("open")]

    livia.ok("PUT", f"/me/blocks/{brutus.id}")
    assert livia.ok("GET", "/me/account")["blocked"] == [{"id": brutus.id, "name": "Brutus"}]
    assert [brutus.state(code)["you"]["seat"] for code in (own, running)] == [None, 1]
    assert not is_offered()
    for kind, fields in {"join": {}, "chat": {"text": "Hey"}, "claim_seat": {"seat": 0}}.items():
        assert refusal(brutus.attempt(friends, kind, **fields)) == (403, "blocked")

    livia.ok("DELETE", f"/me/blocks/{brutus.id}")
    assert is_offered()
    brutus.do(friends, "join")


def test_only_the_host_deletes_a_line_which_goes_from_log_replay_and_database(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus)
    line, kept = (titus.do(code, "chat", text=text) for text in ("Cacator", "Sorry"))
    assert refusal(titus.attempt(code, "delete_chat", line=kept)) == (403, "not_host")
    with titus.watch(code) as connection:
        version = livia.do(code, "delete_chat", line=line)
        [event] = connection.next("patch")["events"]
    assert (event["type"], event["lines"], event["by"]) == ("chat_deleted", [line], "host")
    assert said(titus, code) == ["Sorry"]
    assert "Cacator" not in titus.call("GET", f"/tables/{code}/replay").text
    assert server.sql("SELECT text FROM chat_lines WHERE table_code = :code", code=code) == [("Sorry",)]
    assert [livia.do(code, "delete_chat", line=each) for each in (line, 0)] == [version, version]


@sqlite_only
def test_a_namesake_gets_a_number_at_that_table_and_keeps_their_name(server):
    first, second = server.player("Livia"), server.player("livia")
    code = first.create()
    assert refusal(second.attempt(code, "join")) == (409, "name_taken")
    second.do(code, "join", namesake=True)
    for table in (second.state(code)["table"], second.listed("mine")[0]):
        assert [seat["name"] for seat in table["seats"]] == ["Livia", "livia (2)"]
    assert second.ok("GET", "/me")["name"] == "livia"


def test_a_claim_waits_until_the_holder_has_gone_and_gives_that_seat_only(server):
    livia, titus, again = (server.player(name) for name in ("Livia", "Titus", "Livia"))
    code, other = started_table(livia, titus), livia.create()
    with livia.watch(code):
        assert refusal(again.attempt(code, "claim_seat", seat=0)) == (403, "holder_connected")
    eventually(lambda: again.attempt(code, "claim_seat", seat=0).is_success)
    assert [table["my_vote"] for table in titus.listed("waiting")] == [True]
    titus.do(code, "vote", vote=titus.state(code)["table"]["votes"][0]["id"], agree=True)
    assert [(table["code"], table["my_seat"]) for table in again.listed("mine")] == [(code, 0)]
    assert {table["code"]: table["seat_lost"] for table in livia.listed("mine")} == {code: True, other: False}
