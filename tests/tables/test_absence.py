import pytest

from tests.rig.client import in_turn, play_out, refusal, started_table
from tests.rig.server import eventually

LIVE = {"type": "live", "minutes": 1}


def kinds(player, code):
    return [event["type"] for event in player.events(code)]


def time_left(player, code):
    with player.watch(code) as connection:
        connection.send({"type": "ping"})
        return (
            max(due or 0 for due in connection.state["table"]["deadlines"]) - connection.next("pong")["now"]
        )


def test_a_seat_is_lent_and_taken_back(server):
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    mover, other = in_turn(code, *players)
    seat = mover.state(code)["you"]["seat"]
    mover.do(code, "lend_seat")
    eventually(lambda: other.first_move(code))
    assert other.state(code)["table"]["seats"][seat].items() >= {"player": mover.id, "bot": "normal"}.items()
    mover.do(code, "reclaim_seat")
    assert other.state(code)["table"]["seats"][seat]["bot"] is None


def test_a_seat_that_is_gone_goes_to_a_new_device_and_its_socket_follows(server):
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    absent, other = in_turn(code, *players)
    seat, name = absent.state(code)["you"]["seat"], absent.ok("GET", "/me")["name"]
    early = other.attempt(code, "propose", question="seat_link", seat=seat)
    assert (refusal(early), early.json()["error"]["message"]) == (
        (403, "grace_running"),
        "That player has 48 h of grace left.",
    )
    server.let_pass(code, days=2)
    eventually(lambda: other.state(code)["table"]["gone"] == [seat])
    other.do(code, "propose", question="seat_link", seat=seat)
    [link] = other.state(code)["you"]["seat_links"]

    phone = server.player(name)
    with phone.watch(code) as new, absent.watch(code) as old:
        version = phone.do(code, "take_seat", token=link["token"])
        assert new.reach(version)["you"]["actions"]
        assert old.reach(version)["you"] == {"seat": None, "private": None, "actions": []}
        assert [table["code"] for table in absent.listed("mine")] == [code]
        version = absent.do(code, "reclaim_seat")
        assert (old.reach(version)["you"]["seat"], new.reach(version)["you"]["seat"]) == (seat, None)
    assert phone.listed("mine") == []


def test_a_bot_is_voted_in_although_a_voter_is_absent_too(server):
    players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    code = started_table(*players)
    absent, present, _ = in_turn(code, *players)
    seat = absent.state(code)["you"]["seat"]
    server.let_pass(code, days=2)
    eventually(lambda: present.state(code)["table"]["gone"] == [seat])
    present.do(code, "propose", question="stand_in", seat=seat)
    server.let_pass(code, hours=12)
    eventually(lambda: present.state(code)["turn"] != [seat])
    assert present.state(code)["table"]["seats"][seat]["bot"] == "normal"


def test_a_table_is_paused_and_abandoned(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus)
    titus.do(code, "pause")
    assert [(table["status"], table["turn"]) for table in livia.listed("mine")] == [("paused", [])]
    vote = titus.do(code, "propose", question="abandon")
    assert livia.state(code)["table"]["votes"][0]["undecided"] == [0]
    livia.do(code, "vote", vote=vote, agree=True)
    assert livia.state(code)["table"]["status"] == "abandoned"


def test_a_take_back_by_consent_reaches_the_sockets(server):
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    first, second = in_turn(code, *players)
    opening = first.state(code)
    for player in (first, second):
        player.do(code, "act", **player.first_move(code))
    with first.watch(code) as connection:
        assert connection.state["you"]["take_back"] == "ask"
        vote = first.do(code, "take_back")
        assert connection.reach(second.do(code, "vote", vote=vote, agree=True)) == opening


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_roll_bars_a_take_back_and_a_deadline_outlasts_an_outage(serve, database_url):
    server = serve(database_url)
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players, game="alea-iacta-est", pace=LIVE)
    mover, other = in_turn(code, *players)
    while not other.first_move(code):
        mover.do(code, "act", **mover.first_move(code))
    before = other.look(code)

    server.kill()
    server.sql("UPDATE clock SET wound_at = wound_at - 86400000")  # That was a day ago.
    server.start()
    assert refusal(mover.attempt(code, "take_back")) == (403, "revealed")
    assert 0 < time_left(other, code) < 60_000
    assert other.look(code) == before

    server.let_pass(code, minutes=1)
    eventually(lambda: "timed_out" in kinds(other, code))
    assert kinds(other, code).count("timed_out") == 1
    assert [seat["bot"] for seat in other.state(code)["table"]["seats"]] == [None, None]


@pytest.mark.parametrize(
    "pace", [{"type": "live", "minutes": 0}, {"type": "daily"}, {"type": "blitz"}, "live"]
)
def test_a_pace_that_makes_no_sense_is_refused(server, pace):
    reply = server.player("Livia").call("POST", "/tables", {"game": "quo-vadis", "pace": pace})
    assert refusal(reply) == (400, "invalid")
    assert "pace" in reply.json()["error"]["message"]


def test_a_rematch_keeps_people_bots_and_pace_and_starts_with_the_last_tap(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus, bots=["easy"], pace={"type": "daily", "days": 3})
    play_out(code, livia, titus)
    lobby = titus.ok("POST", f"/tables/{code}/rematch")["state"]["table"]
    assert (lobby["status"], lobby["expected"]) == ("lobby", [{"id": livia.id, "name": "Livia"}])
    table = livia.ok("POST", f"/tables/{code}/rematch")["state"]["table"]
    assert (table["code"], table["status"], table["pace"]["days"]) == (lobby["code"], "playing", 3)
    assert [seat["name"] for seat in table["seats"]] == ["Titus", "Cato", "Livia"]


def test_deleting_an_identity_leaves_anonymous_seats_and_no_trace(server):
    doomed, titus = server.player("Messalina"), server.player("Titus")
    finished, running, lobby = started_table(doomed, titus), started_table(doomed, titus), doomed.create()
    doomed.do(finished, "chat", text="My address is the Palatine")
    result = play_out(finished, doomed, titus)
    titus.do(lobby, "join")

    with titus.watch(finished) as connection:
        doomed.ok("DELETE", "/me")
        assert connection.next("snapshot")["state"]["table"]["seats"][0]["name"] == "Anonymous"
    assert refusal(doomed.call("GET", "/me")) == (401, "signed_out")
    paths = [
        f"/tables/{code}{more}" for code in (finished, running, lobby) for more in ("", "/events", "/replay")
    ]
    seen = str([titus.ok("GET", path) for path in [*paths, "/tables?show=mine"]])
    assert not any(trace in seen for trace in ("Messalina", "Palatine", doomed.id))
    assert server.sql("SELECT name FROM players WHERE id = :id", id=doomed.id) == [(None,)]
    assert server.sql("SELECT text FROM chat_lines WHERE table_code = :code", code=finished) == []
    assert titus.state(finished)["result"] == result
    assert titus.state(lobby)["table"]["host"] == titus.id
    assert play_out(running, titus)
