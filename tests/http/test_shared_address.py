"""Thirty people who share one address never meet a rate limit.

One table of five spends an evening's first game at a real server, and all that it is charged is noted. Six
such tables are then charged that in step with each other, which is the worst case, game after game.
`make test-long` plays the game that costs most, for an hour.
"""

from contextlib import ExitStack
from functools import partial
from random import Random

import pytest

from app.http.limits.budgets import Caller, Limits
from tests.rig.client import command
from tests.rig.limited_server import limited_server

TABLES, SEATS, GAMES_IN_A_ROW = 6, 5, 12
SECONDS_FOR_A_MOVE = 0.75
"""Also the time between a page's pings."""
PASSPHRASE = "Über den Rubikon"


@pytest.fixture
def server(databases, tmp_path, monkeypatch):
    (tmp_path / "index.html").write_bytes(Random(0).randbytes(500_000).hex().encode())  # As all the files.
    settings = {"passphrase": PASSPHRASE, "bot_think": 0.01, "static_dir": tmp_path}
    with limited_server(databases.migrated("sqlite"), monkeypatch, **settings) as running:
        yield running


def note_charges(server, patch):
    """Each is its time, and a function that makes it again, of other limits and a table's number."""
    noted = []
    spend = Limits.spend

    def charge_again(method, caller, cost, limits, table):
        method(limits.caller(caller.purpose, "shared", caller.player and f"{caller.player}{table}"), cost)

    def count_again(limit, client, amount, limits, table):
        limits.spend(limit, "shared" if client == "127.0.0.1" else f"{client}{table}", amount)

    def noting(method):
        def charge(caller, cost):
            noted.append((server.now, partial(charge_again, method, caller, cost)))
            method(caller, cost)

        return charge

    def count(limits, rate, client, amount=1):
        noted.append((server.now, partial(count_again, rate, client, amount)))
        spend(limits, rate, client, amount)

    patch.setattr(Caller, "require", noting(Caller.require))
    patch.setattr(Caller, "charge", noting(Caller.charge))
    patch.setattr(Limits, "spend", count)
    return noted


def arrive(server):
    people = []
    for seat in range(SEATS):
        assert server.http.get("/").is_success
        people.append(person := server.player(f"Member {seat}"))
        ticket = {"Ludi-Ticket": person.ok("POST", "/ticket", {"passphrase": PASSPHRASE})["ticket"]}
        with person.connect("/lists/ws"):
            for shown in ("open", "mine", "waiting") * 10:
                person.ok("GET", f"/tables?show={shown}", headers=ticket)
    server.now += 10
    return people, ticket


def open_the_page(person, code, sockets):
    for path in ("/me", "/server", "/games", f"/tables/{code}/events"):
        person.ok("GET", path)
    return sockets.enter_context(person.watch(code))


def play(server, people, code):
    """Each move is previewed, every tenth has a line of chat, and every twentieth a reload."""
    rng = Random(1)
    with ExitStack() as stack:
        sockets = [open_the_page(person, code, stack) for person in people]
        for person in people[1:]:
            person.do(code, "join")
        version = people[0].do(code, "start")
        while all(socket.reach(version)["turn"] for socket in sockets):
            server.now += SECONDS_FOR_A_MOVE
            for socket in sockets:
                socket.send({"type": "ping", "looking": True})
            seat = rng.choice(sockets[0].state["turn"])
            action = rng.choice(sockets[seat].state["you"]["actions"])
            people[seat].ok("POST", f"/tables/{code}/preview", {"action": action})
            version = sockets[seat].ask(command("act", action=action, seen=version))["version"]
            if rng.random() < 0.1:
                version = sockets[seat].ask(command("chat", text="Well played! " * 5))["version"]
            if rng.random() < 0.05:
                sockets[seat].socket.close()
                sockets[seat] = open_the_page(people[seat], code, stack)


def look_back(server, people, code):
    """In a minute, everyone checks the dice, waits for the review and loads the whole replay."""
    for person in people:
        person.ok("GET", f"/tables/{code}/export")
        person.ok("POST", f"/tables/{code}/review")
    for person in people:
        at = 0
        while at is not None:
            at = person.ok("GET", f"/tables/{code}/replay?at={at}")["next"]
            person.ok("GET", f"/tables/{code}/review")
    server.now += 60


@pytest.mark.parametrize(
    ("game_id", "minutes"),
    [("caesars-empire", 15), pytest.param("provincia-romana", 60, marks=pytest.mark.long)],
)
def test_thirty_people_behind_one_address_never_meet_a_limit(server, game_id, minutes):
    with pytest.MonkeyPatch.context() as patch:
        noted = note_charges(server, patch)
        people, ticket = arrive(server)
        arrival, began = len(noted), server.now
        table = {"game": game_id, "listed": True}
        code = people[0].ok("POST", "/tables", table, headers=ticket)["state"]["table"]["code"]
        play(server, people, code)
        look_back(server, people, code)
    game, length = noted[arrival:], server.now - began
    assert length * GAMES_IN_A_ROW > 60 * minutes

    evening = noted[:arrival] + [(n * length + at, each) for n in range(GAMES_IN_A_ROW) for at, each in game]
    limits = Limits(enabled=True, clock=lambda: server.now)
    for server.now, charge in evening:
        for number in range(TABLES):
            charge(limits, number)
