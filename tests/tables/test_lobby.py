from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rig.client import CAESAR, refusal


@pytest.fixture
def livia(server):
    return server.player("Livia")


@pytest.fixture
def titus(server):
    return server.player("Titus")


@pytest.fixture
def code(livia, titus):
    code = livia.create()
    titus.do(code, "join")
    return code


def seats(client, code, field="name"):
    return [seat[field] for seat in client.state(code)["table"]["seats"]]


def test_a_new_table_is_unlisted_with_the_most_seats_and_its_creator_as_host(livia):
    reply = livia.call("POST", "/tables", {"game": CAESAR})
    state = reply.json()["state"]
    table = state["table"]
    assert reply.status_code == 201
    assert (table["status"], table["host"], table["listed"], table["max_seats"]) == (
        "lobby",
        livia.id,
        False,
        5,
    )
    assert table["options"] == {"all_treasures": False, "whole_regions": False}
    assert table["seats"] == [{"player": livia.id, "name": "Livia", "bot": None, "colour": "red"}]
    assert (state["turn"], state["game"], state["result"]) == ([], None, None)
    assert state["you"] == {"seat": 0, "private": None, "actions": []}


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "chess"}, "invalid"),
        ({"options": {"cheat": True}}, "invalid"),
        ({"options": {"whole_regions": 1}}, "invalid"),
        ({"entropy": "x" * 65}, "invalid"),
        ({"max_seats": 1}, "seat_limits"),
        ({"max_seats": 4, "options": {"whole_regions": True}}, "seat_limits"),
    ],
)
def test_a_table_that_cannot_be_is_not_created(livia, fields, reason):
    assert refusal(livia.call("POST", "/tables", {"game": CAESAR} | fields)) == (400, reason)
    assert livia.listed("mine") == []


def test_a_code_is_accepted_in_any_spelling(server, code):
    guest = server.guest()
    assert guest.state(f"{code[:4].lower()}-{code[4:6]} {code[6:]}")["table"]["code"] == code
    assert guest.ok("GET", "/find", params={"text": f"{server.url}/t/{code.lower()}"}) == {"code": code}
    for path in ("/tables/ZZZZZZZZ", "/tables/%00", "/tables/ZZZZZZZZ/events", "/find?text=ZZZZZZZZ"):
        assert refusal(guest.call("GET", path)) == (404, "no_such_table")


def test_joining_again_changes_nothing(titus, code):
    before = titus.look(code)
    assert titus.do(code, "join") == before["version"]
    assert titus.look(code) == before


def test_a_look_alike_of_a_seated_name_is_refused(server, code):
    assert refusal(server.player("ti tus").attempt(code, "join")) == (409, "name_taken")


def test_a_bot_gives_up_its_name_and_its_colour_to_a_person(server, livia, code):
    livia.do(code, "add_bot", level="easy")
    assert seats(livia, code) == ["Livia", "Titus", "Cato"]
    server.player("cato").do(code, "join")
    assert seats(livia, code) == ["Livia", "Titus", "Agrippina", "cato"]
    livia.do(code, "choose_colour", colour="yellow")
    assert seats(livia, code, "colour") == ["yellow", "blue", "red", "green"]
    assert refusal(livia.attempt(code, "choose_colour", colour="blue")) == (403, "colour_taken")


def test_the_host_adds_and_removes_bots_while_there_is_room(server, livia, code):
    livia.do(code, "configure", max_seats=3)
    livia.do(code, "add_bot", level="normal")
    assert refusal(livia.attempt(code, "add_bot", level="easy")) == (409, "table_full")
    assert refusal(server.player("Julia").attempt(code, "join")) == (409, "table_full")
    for seat in (1, 7):
        assert refusal(livia.attempt(code, "remove_bot", seat=seat)) == (400, "no_such_bot")
    livia.do(code, "remove_bot", seat=2)
    assert seats(livia, code, "bot") == [None, None]


def test_options_limit_the_seats_and_never_unseat_anyone(livia, code):
    livia.do(code, "configure", options={"all_treasures": True})
    assert livia.state(code)["table"]["max_seats"] == 3
    livia.do(code, "configure", options={})
    for _ in range(2):
        livia.do(code, "add_bot", level="easy")
    assert refusal(livia.attempt(code, "configure", options={"all_treasures": True})) == (
        400,
        "too_many_seated",
    )


def test_a_removed_player_stays_out_until_readmitted(livia, titus, code):
    livia.do(code, "remove_player", player=titus.id)
    assert livia.state(code)["table"]["removed"] == [{"id": titus.id, "name": "Titus"}]
    assert refusal(titus.attempt(code, "join")) == (403, "removed")
    assert refusal(titus.attempt(code, "chat", text="But why?")) == (403, "removed")
    titus.ok("PATCH", "/me", {"name": "Otho"})
    assert livia.state(code)["table"]["removed"][0]["name"] == "Otho"
    assert titus.listed("mine") == []
    livia.do(code, "readmit", player=titus.id)
    titus.do(code, "join")
    assert refusal(livia.attempt(code, "remove_player", player=livia.id)) == (400, "remove_host")


def test_the_hosts_role_passes_to_a_person_and_the_last_to_leave_closes_the_table(livia, titus):
    code = livia.create()
    livia.do(code, "add_bot", level="easy")
    titus.do(code, "join")
    livia.do(code, "leave")
    assert titus.state(code)["table"]["host"] == titus.id
    titus.do(code, "leave")
    assert titus.state(code)["table"]["status"] == "abandoned"
    assert refusal(livia.attempt(code, "join")) == (403, "closed")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("add_bot", {"level": "easy"}),
        ("remove_bot", {"seat": 1}),
        ("configure", {"listed": True}),
        ("remove_player", {"player": "0" * 24}),
        ("readmit", {"player": "0" * 24}),
    ],
)
def test_only_the_host_sets_the_table_and_only_before_the_start(livia, titus, code, kind, fields):
    assert refusal(titus.attempt(code, kind, **fields)) == (403, "not_host")
    livia.do(code, "start")
    assert refusal(livia.attempt(code, kind, **fields)) == (403, "already_started")


def test_a_game_needs_enough_players_and_then_keeps_them(server, livia, titus):
    code = livia.create()
    assert refusal(livia.attempt(code, "start")) == (403, "too_few_seated")
    titus.do(code, "join")
    livia.do(code, "start")
    assert refusal(titus.attempt(code, "leave")) == (403, "already_started")
    assert refusal(server.player("Julia").attempt(code, "join")) == (403, "already_started")


def test_a_rush_never_overfills_a_table_seats_anyone_twice_or_starts_two_games(server, livia, code):
    crowd = [server.player(f"Guest {number}") for number in range(8)]
    rush = [(player, kind) for kind in ("join", "leave", "join", "join") for player in crowd]
    rush[20:20] = [(livia, "start")] * 3
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda step: step[0].attempt(code, step[1]), rush))
    assert {reply.status_code for reply in replies} <= {200, 403, 409}
    players = seats(livia, code, "player")
    assert len(players) == len(set(players)) == len(livia.state(code)["game"]["tallies"]) <= 5
    assert [event["type"] for event in livia.events(code)].count("started") == 1


def test_a_table_with_bots_starts_at_once_or_is_not_made(livia):
    for bots, reason in (["easy"], "too_few_seated"), (["easy"] * 5, "table_full"):
        assert refusal(livia.call("POST", "/tables", {"game": "quo-vadis", "bots": bots}))[1] == reason
    assert livia.listed("mine") == []
    code = livia.create(bots=["easy", "beginner"])
    assert (livia.state(code)["table"]["status"], seats(livia, code, "bot")) == (
        "playing",
        [None, "easy", "beginner"],
    )
