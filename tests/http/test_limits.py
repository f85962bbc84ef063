import asyncio
import json
import operator
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext
from functools import partial
from itertools import count, cycle

import pytest
from fastapi.requests import HTTPConnection

from app.http.addresses import address
from app.http.decoding import read_json
from app.http.limits import budgets as limits
from app.http.limits import rates
from app.http.limits.budgets import ALLOWANCES, Allowance, Limits
from app.http.limits.costs import Cost
from app.http.limits.rates import Rate
from app.refusal import Refusal
from app.tables import access, sockets
from app.tables.journal import past
from app.tables.runtime.registry import Registry
from app.tables.runtime.table import LiveTable
from tests.rig.client import CAESAR, command, in_turn, refusal, started_table
from tests.rig.limited_server import RemoteClient, limited_server
from tests.rig.offline_table import refused
from tests.rig.records import record_of

PLENTY = Cost(10**6, 10**9, 10**9)


@pytest.fixture
def limited(databases, tmp_path, monkeypatch):
    """Starts a server whose limits' clock stands still. Its arguments replace what is allowed at once."""
    with ExitStack() as stack:

        def start(**at_once):
            for purpose, cost in at_once.items():
                monkeypatch.setitem(ALLOWANCES, purpose, Allowance(cost, ALLOWANCES[purpose].per_second))
            url = databases.migrated("sqlite")
            return stack.enter_context(limited_server(url, monkeypatch, static_dir=tmp_path))

        yield start


def served_until_refused(request, most=500):
    for served in range(most):
        if (reply := request()).status_code == 429:
            return served
        assert reply.status_code < 500
    raise AssertionError("it is never refused")


def refusal_of(connection):
    return connection.next("error")["message"]


def test_a_rate_allows_a_burst_and_then_its_pace_to_each_client():
    now = 100.0
    rate = Rate("tables", 3, 0.5, lambda: now)
    rate.add("livia", 2)
    rate.require("livia")
    rate.add("livia")
    with pytest.raises(Refusal, match=r"Too many tables\. Try again in 2 s"):
        rate.require("livia")
    rate.require("titus")
    now += 2
    rate.require("livia")
    rate.add("livia", 10)
    with pytest.raises(Refusal, match="in 20 s"):
        rate.require("livia")


async def test_a_delay_grows_with_the_backlog_up_to_a_bound(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(rates.asyncio, "sleep", sleep)
    rate = Rate("polls", 3, 0.5, lambda: 0)
    for _ in range(8):
        await rate.delay("club")
    assert waits == [2, 4, 5, 5, 5]


def test_refusals_and_requests_that_fail_before_their_price_are_slowed(limited, monkeypatch):
    server, slowed = limited(watching=Cost(0.01, 1, 1)), []

    async def delay(_limits, _limit, client):
        slowed.append(client.split()[0])

    monkeypatch.setattr(Limits, "delay", delay)
    livia = server.player("Livia")
    code = livia.create()
    with livia.watch(code) as socket:
        assert [socket.ask(command("chat", text="Ave"))["type"] for _ in range(21)][-2:] == ["ack", "error"]
        socket.ask(command("join"))
    assert server.guest().call("GET", f"/tables/{code}").status_code == 429
    assert livia.call("GET", "/nothing").status_code == 404
    with server.guest().connect(f"/tables/{code}/ws") as socket:
        assert "Too many requests" in refusal_of(socket)
    assert slowed == ["playing", "watching", "browsing", "watching"]


COLOURS, NUMBERS = cycle(["blue", "green", "yellow"]), count()
WRITES = {
    "changes": lambda player, code: player.attempt(code, "choose_colour", colour=next(COLOURS)),
    "no changes": lambda player, code: player.attempt(code, "join", id=f"{next(NUMBERS):064}"),
    "chat": lambda player, code: player.attempt(code, "chat", text="🏺" * 500),
    "tables": lambda player, _: player.call("POST", "/tables", {"game": "provincia-romana"}),
}


@pytest.mark.parametrize("write", WRITES)
def test_more_names_let_an_address_store_no_more(limited, write):
    allowed = PLENTY._replace(stored=60_000)
    server = limited(playing=allowed, browsing=allowed if write == "tables" else PLENTY)
    players = [server.player(f"Name {number}") for number in range(12)]
    seats = cycle([(player, None if write == "tables" else player.create()) for player in players])
    before = server.stored()
    assert served_until_refused(lambda: WRITES[write](*next(seats))) > 1
    assert server.stored() - before < 1.5 * allowed.stored
    stranger = RemoteClient(server, 1).sign_in("Otho")
    assert WRITES[write](stranger, stranger.create()).is_success


def test_one_player_cannot_use_up_what_the_household_needs(limited):
    server = limited(playing=PLENTY._replace(stored=10_000))
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus)
    served_until_refused(lambda: livia.attempt(code, "reclaim_seat"))
    titus.do(code, "chat", text="Ave")
    server.now += 1
    livia.do(code, "chat", text="Ave")


def test_a_rename_costs_more_for_each_table_that_is_told(limited):
    server = limited(browsing=PLENTY._replace(stored=4_000))
    busy, idle = RemoteClient(server, 1).sign_in("Busy"), RemoteClient(server, 2).sign_in("Idle")
    for number in range(3, 11):
        busy.do(RemoteClient(server, number).sign_in("Host").create(), "join")

    def renames(player):
        return served_until_refused(lambda: player.call("PATCH", "/me", {"name": f"Name {next(NUMBERS)}"}))

    assert (renames(busy), renames(idle)) == (1, 4)


@pytest.mark.parametrize("allowed", [PLENTY._replace(milliseconds=100), PLENTY._replace(sent=100_000)])
def test_snapshots_and_previews_are_paid_for(limited, allowed):
    server = limited(playing=allowed)
    livia, titus = RemoteClient(server, 1).sign_in("Livia"), RemoteClient(server, 2).sign_in("Titus")
    code = started_table(livia, titus)
    with livia.watch(code) as socket:
        for _ in range(100):
            socket.send({"type": "sync"})
        assert "Too many" in refusal_of(socket)
    assert refusal(livia.call("POST", f"/tables/{code}/preview", {"action": {}})) == (429, "rate_limited")
    served_until_refused(lambda: titus.call("GET", f"/tables/{code}"), most=60)


@pytest.mark.parametrize("path", ["/replay?at=63", "/export"])
def test_looking_back_is_charged_the_time_that_it_takes(limited, path):
    server = limited(watching=PLENTY._replace(milliseconds=18))
    livia = server.player("Livia")
    code = livia.ok("POST", "/tables/import", record_of("provincia-romana"))["state"]["table"]["code"]
    # Its fixed prices come to 14 ms, and would leave enough for a request that takes no time.
    livia.ok("GET", f"/tables/{code}{path}")
    assert refusal(livia.call("GET", f"/find?text={code}")) == (429, "rate_limited")


@pytest.mark.parametrize("allowed", [PLENTY._replace(milliseconds=510), PLENTY._replace(stored=20_000)])
def test_an_import_is_charged_its_time_and_its_journal(limited, allowed):
    livia, file = limited(importing=allowed).player("Livia"), json.dumps(record_of(CAESAR))
    assert served_until_refused(lambda: livia.call("POST", "/tables/import", content=file), most=2) == 1
    assert livia.create()


def test_pages_are_paid_for_and_health_is_not(limited, tmp_path):
    (tmp_path / "index.html").write_text("Ave")
    server = limited(browsing=PLENTY._replace(milliseconds=20))
    assert served_until_refused(lambda: server.http.get("/")) == 10
    assert refusal(server.http.get("/")) == (429, "rate_limited")
    assert server.http.get("/readyz").is_success


def test_every_route_has_a_price(limited):
    server = limited()
    livia = server.player("Livia")
    code = livia.create()
    for purpose in ALLOWANCES:
        server.limits.caller(purpose, "127.0.0.1").charge(PLENTY)
    filled = defaultdict(lambda: "1", code=code)
    answers = {
        (method, path): livia.call(method, path.removeprefix("/api/v1").format_map(filled)).status_code
        for path, methods in server.app.openapi()["paths"].items()
        for method in methods
        if path.startswith("/api/")
    }
    assert len(answers) > 30
    assert {route: status for route, status in answers.items() if status != 429} == {}


def plays_on(code, *players):
    mover = in_turn(code, *players)[0]
    mover.ok("GET", "/me")
    mover.events(code)
    with mover.watch(code) as socket:
        assert socket.ask(command("act", **mover.first_move(code)))["type"] == "ack"
        assert socket.ask(command("chat", text="Ave"))["type"] == "ack"


@pytest.mark.parametrize("flood", ["chat", "replays", "guesses"])
def test_spectators_at_the_same_address_take_nothing_from_the_players(limited, flood):
    server = limited(watching=Cost(300, 10_000, 10**6))
    *players, otho = (server.player(name) for name in ("Livia", "Titus", "Otho"))
    code = started_table(*players)
    floods = {
        "chat": lambda: otho.attempt(code, "chat", text="🏺" * 500),
        "replays": lambda: otho.call("GET", f"/tables/{code}/replay"),
        "guesses": lambda: otho.call("GET", "/tables/22222222"),
    }
    served_until_refused(floods[flood], most=5 if flood != "replays" else 25)
    plays_on(code, *players)


def test_a_player_comes_first_at_a_table_that_is_not_in_memory(limited):
    server = limited()
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    server.limits.caller("watching", "127.0.0.1").charge(PLENTY)
    server.app.state.parts[Registry].evict(0)
    plays_on(code, *players)


def test_a_spectator_pays_for_what_a_socket_is_sent(limited):
    server = limited(watching=PLENTY._replace(sent=25_000))
    livia = server.player("Livia")
    code = livia.create()
    with server.guest().watch(code) as spectator, livia.watch(code) as seated:
        for _ in range(15):
            assert seated.ask(command("chat", text="🏺" * 500))["type"] == "ack"
        assert "Too many requests" in refusal_of(spectator)


def test_spectators_from_many_addresses_share_what_a_table_allows(limited):
    server = limited()
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    server.limits.spend(access.SPECTATORS, code, 295)
    crowd = (RemoteClient(server, number).sign_in("Fan") for number in range(1, 20))
    assert served_until_refused(lambda: next(crowd).attempt(code, "chat", text="Ave")) == 5
    with next(crowd).connect(f"/tables/{code}/ws") as socket:
        assert "at this table" in refusal_of(socket)
    plays_on(code, *players)


@pytest.mark.parametrize(("limit", "words"), [("MOST_SOCKETS", "address"), ("MOST_SPECTATORS", "table")])
def test_spectators_sockets_leave_room_for_the_players(limited, monkeypatch, limit, words):
    monkeypatch.setattr(limits if limit == "MOST_SOCKETS" else sockets, limit, 2)
    server = limited()
    players, guest = (server.player("Livia"), server.player("Titus")), server.guest()
    code = started_table(*players)
    with guest.watch(code), guest.watch(code):
        with guest.connect(f"/tables/{code}/ws") as socket:
            assert words in refusal_of(socket)
        plays_on(code, *players)


def test_a_seat_has_so_many_sockets_at_a_time():
    livia = Limits(enabled=True).caller("playing", "home", "livia")
    with ExitStack() as opened:
        for _ in range(sockets.MOST_SOCKETS_FOR_A_SEAT):
            opened.enter_context(sockets.counted_at("2X2X2X2X", livia))
        with refused("rate_limited"), sockets.counted_at("2X2X2X2X", livia):
            pass
        opened.enter_context(sockets.counted_at("3X3X3X3X", livia))
    with sockets.counted_at("2X2X2X2X", livia):
        pass


def most_at_once(monkeypatch, methods, requests):
    """How many calls of the methods overlap at most, when the requests are made together."""
    running, most = [], []

    def slowed(method):
        async def call(*arguments, **named):
            running.append(method)
            most.append(len(running))
            try:
                await asyncio.sleep(0.02)
                return await method(*arguments, **named)
            finally:
                running.pop()

        return call

    for owner, name in methods:
        monkeypatch.setattr(owner, name, slowed(getattr(owner, name)))
    with ThreadPoolExecutor(len(requests)) as threads:
        list(threads.map(operator.call, requests))
    assert len(most) == len(requests)
    return max(most)


def test_only_one_spectator_is_ever_before_a_move(limited, monkeypatch):
    server = limited()
    code = server.player("Livia").create()

    def look_in(fan):
        with fan.watch(code):
            pass

    fans = [RemoteClient(server, number).sign_in("Fan") for number in range(3)]
    ways = look_in, lambda fan: fan.look(code), lambda fan: fan.do(code, "chat", text="Ave")
    requests = [partial(way, fan) for way in ways for fan in fans]
    assert most_at_once(monkeypatch, [(LiveTable, "submit"), (LiveTable, "refresh")], requests) == 1


def test_an_address_has_one_replay_under_way(limited, monkeypatch):
    livia = limited().player("Livia")
    code = livia.create()
    requests = [partial(livia.ok, "GET", f"/tables/{code}{path}") for path in ("/replay", "?at=0") * 3]
    assert most_at_once(monkeypatch, [(past.Past, "replay")], requests) == 1


def test_list_notices_and_review_polls_are_paced_by_address(limited, monkeypatch):
    server, paced = limited(), []

    async def delay(_limits, limit, client):
        paced.append((limit.what, client))

    monkeypatch.setattr(Limits, "delay", delay)
    livia = server.player("Livia")
    livia.call("GET", f"/tables/{livia.create()}/review")
    with livia.connect("/lists/ws") as socket:
        socket.next("lists_changed")
    assert paced == [("polls", "127.0.0.1"), ("notices", "127.0.0.1")]


def test_only_wrong_passphrases_count(serve):
    guest = serve(rate_limits="on", passphrase="Alea").guest()
    for _ in range(30):
        guest.ok("POST", "/ticket", {"passphrase": "Alea"})
    assert served_until_refused(lambda: guest.call("POST", "/ticket", {"passphrase": "Iacta"})) == 20


def test_a_flood_of_chat_is_refused_and_keeps_nobody_from_playing(serve):
    livia = serve(rate_limits="on").player("Livia")
    code = livia.create()
    first = livia.do(code, "chat", id="first", text="Ave")
    replies = [livia.attempt(code, "chat", text="Ave") for _ in range(60)]
    assert all(reply.is_success for reply in replies[:19])
    slowed = next(reply for reply in replies if not reply.is_success)
    assert refusal(slowed) == (429, "rate_limited")
    assert int(slowed.headers["Retry-After"]) >= 1
    assert livia.do(code, "chat", id="first", text="Ave") == first
    livia.do(code, "add_bot", level="easy")


@pytest.mark.parametrize(
    ("host", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(host, counted):
    assert address(HTTPConnection({"type": "http", "client": (host, 1)})) == counted


@pytest.mark.parametrize("as_given", [str, str.encode])
def test_nesting_is_limited_but_brackets_in_text_are_not(as_given):
    assert read_json(as_given('[{"a":' * 16 + '"[[[[]]]]"' + "}]" * 16), "frame")
    for depth in (33, 30_000):
        with pytest.raises(Refusal, match="nested more than 32 levels"):
            read_json(as_given("[" * depth + "]" * depth), "frame")


def test_bots_are_counted_by_address(limited):
    server = limited()
    livia, titus = server.player("Livia"), server.player("Titus")
    server.limits.spend(access.BOTS, "127.0.0.1", 299)
    livia.do(livia.create(), "add_bot", level="easy")
    assert "Too many bots" in titus.attempt(titus.create(), "add_bot", level="easy").text
    assert "Too many bots" in titus.call("POST", "/tables", {"game": "quo-vadis", "bots": ["easy"] * 2}).text


def test_an_unknown_code_is_charged_to_the_budget_that_served_the_request(limited):
    server = limited(browsing=PLENTY._replace(milliseconds=300))
    otho = server.player("Otho")
    guesses = [
        partial(server.http.get, "/t/22222222"),
        *(partial(otho.call, "GET", f"/tables/22222222/{part}") for part in ("notes", "call", "invitations")),
        partial(otho.call, "POST", "/tables/22222222/rematch", {}),
    ]
    for guess in guesses:
        server.now += 3600
        assert served_until_refused(guess, most=5) == 3


def test_a_stranger_waits_with_the_spectators_to_be_refused_what_is_for_players(limited, monkeypatch):
    server, waited_for = limited(), []
    code, otho = server.player("Livia").create(), server.player("Otho")
    monkeypatch.setattr(server.limits, "one_at_a_time", lambda key: nullcontext(waited_for.append(key)))
    for part in ("notes", "call", "invitations"):
        assert refusal(otho.call("GET", f"/tables/{code}/{part}")) == (403, "not_seated")
    assert waited_for == [code] * 3
