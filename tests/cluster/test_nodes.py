"""Several processes on one PostgreSQL."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from app.tables.model.codes import new_code
from tests.rig.client import Client, command, in_turn, refusal, started_table
from tests.rig.server import TIMEOUT, Server, eventually
from tests.rig.services.nginx import adapted, running_nginx
from tests.rig.services.postgres import CUT_THE_BUS, free_port

NODES_NGINX = Path(__file__).parents[2] / "deploy" / "nodes.nginx.conf"
SESSIONS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
# Keeps a commit with a line of chat open until the gate has a row.
GATE = (
    "CREATE TABLE gate (is_open boolean)",
    """CREATE FUNCTION wait_at_the_gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.01); END LOOP; RETURN NULL;
    END $$""",
    "CREATE TRIGGER gate AFTER INSERT ON chat_lines EXECUTE FUNCTION wait_at_the_gate()",
)


@pytest.fixture(scope="module")
def nodes(postgres):
    """Started at the same moment, on an empty database."""
    url = postgres.new_database()
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        yield list(threads.map(stack.enter_context, [Server(url), Server(url)]))


def at(node, player):
    """The same player, served by another node."""
    client = Client(node, player.token)
    client.id = player.id
    return client


def present(connection, names, guests=0):
    while True:
        message = connection.next("presence")
        if ({person["name"] for person in message["players"]}, message["guests"]) == (names, guests):
            return True


def test_moves_and_chat_reach_the_sockets_of_the_other_node_and_an_id_counts_once(nodes):
    livia, titus = nodes[0].player("Livia"), nodes[1].player("Titus")
    code = started_table(livia, titus)
    mover, other = in_turn(code, livia, titus)
    with other.watch(code) as connection:
        move = command("act", **mover.first_move(code))
        answers = [at(node, mover).ok("POST", f"/tables/{code}/commands", move) for node in nodes]
        assert answers[0] == answers[1]
        version = mover.do(code, "chat", text="Ave")
        assert connection.reach(version) == other.state(code) == at(mover.server, other).state(code)
        assert connection.version == answers[0]["version"] + 1


def test_commands_that_race_on_two_nodes_all_count_in_one_order(nodes):
    players = [nodes[number % 2].player(f"Player {number}") for number in range(4)]
    code = started_table(*players)

    def talk(player):
        with player.watch(code) as connection:
            return [connection.ask(command("chat", text=f"{n}"))["version"] for n in range(15)]

    first = players[0].look(code)["version"] + 1
    with ThreadPoolExecutor(4) as threads:
        versions = [version for acks in threads.map(talk, players) for version in acks]
    assert sorted(versions) == list(range(first, first + 60))


def test_presence_names_lists_and_sign_outs_cross_over(nodes):
    livia, titus = nodes[0].player("Livia"), nodes[1].player("Titus")
    with titus.connect("/lists/ws") as lists:
        lists.receive()
        code = livia.create(listed=True)
        assert eventually(lambda: "open" in lists.receive()["lists"])
    with livia.watch(code) as hers:
        with titus.watch(code) as his, nodes[1].guest().watch(code):
            assert present(hers, {"Livia", "Titus"}, guests=1)
            at(nodes[0], titus).ok("PATCH", "/me", {"name": "Otho"})
            assert present(hers, {"Livia", "Otho"}, guests=1)
            at(nodes[0], titus).ok("DELETE", "/session")
            assert his.next("error")["reason"] == "signed_out"
        assert present(hers, {"Livia"})


def test_a_crowd_is_more_than_one_notice_can_hold(nodes):
    crowd = [nodes[0].player("🏛️" * 30 + f"{number}") for number in range(35)]
    code = crowd[0].create()
    with nodes[1].guest().watch(code) as guest, ExitStack() as sockets:
        for player in crowd:
            sockets.enter_context(player.watch(code))
        assert present(guest, {player.ok("GET", "/me")["name"] for player in crowd}, guests=1)


def test_what_happens_while_the_bus_is_cut_arrives_all_the_same(nodes):
    livia, titus = nodes[0].player("Livia"), nodes[1].player("Titus")
    code = started_table(livia, titus)
    with titus.watch(code) as his, at(nodes[1], livia).watch(code) as hers:
        assert len(nodes[0].sql(CUT_THE_BUS)) == 2
        version = livia.do(code, "chat", text="Ave")
        livia.ok("DELETE", "/session")
        with nodes[0].guest().watch(code):
            assert present(his, {"Titus"}, guests=1)
        his.reach(version)
        assert hers.next("error")["reason"] == "signed_out"


def test_each_timeout_and_each_bot_move_happens_once(nodes):
    livia = nodes[0].player("Livia")
    code = started_table(livia, bots=["easy"], pace={"type": "live", "minutes": 1})
    with livia.watch(code) as here, at(nodes[1], livia).watch(code) as there:
        eventually(lambda: livia.first_move(code))
        nodes[0].let_pass(code, seconds=61)
        eventually(lambda: "timed_out" in str(livia.events(code)))
        at(nodes[1], livia).do(code, "lend_seat", level="easy")
        eventually(lambda: livia.state(code)["result"])
        end = livia.look(code)
        assert here.reach(end["version"]) == there.reach(end["version"]) == end["state"]
    timeouts = "SELECT count(*) FROM journal WHERE table_code = :code AND events LIKE '%timed_out%'"
    assert nodes[0].sql(timeouts, code=code) == [(1,)]


def test_a_table_that_was_removed_is_let_go_and_never_written_again(nodes):
    livia = nodes[0].player("Livia")
    watched, idle = livia.create(), livia.create()
    with livia.watch(watched) as connection:
        nodes[0].sql("DELETE FROM tables WHERE code IN (:watched, :idle)", watched=watched, idle=idle)
        assert refusal(livia.attempt(idle, "chat", text="Ave")) == (404, "no_such_table")
        with pytest.raises(ConnectionClosed):
            connection.next("patch")
    assert livia.listed("mine") == []


@pytest.mark.long
def test_when_a_node_dies_the_other_forgets_its_viewers_and_plays_its_bots(nodes, serve):
    doomed = serve(nodes[0].database_url, bot_delay=60)
    livia = doomed.player("Livia")
    code = started_table(livia, bots=["easy"])
    with nodes[0].guest().watch(code) as guest, livia.watch(code):
        assert present(guest, {"Livia"}, guests=1)
        livia.do(code, "lend_seat", level="easy")
        doomed.kill()
        assert present(guest, set(), guests=1)
    assert eventually(lambda: nodes[0].guest().state(code)["result"])


@contextmanager
def behind_nginx(first, second):
    """A client of the Compose profile's nginx, whose answers name the nodes that it has tried."""
    port = free_port()
    places = {
        "listen 80": f"add_header Node $upstream_addr always; listen 127.0.0.1:{port}",
        "node-1:8000": f"127.0.0.1:{first.port}",
        "node-2:8000": f"127.0.0.1:{second.port}",
    }
    with (
        running_nginx(adapted(NODES_NGINX.read_text(), places), port),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=TIMEOUT) as http,
    ):
        yield SimpleNamespace(port=port, http=http)


def node_for(proxy, path):
    return int(proxy.http.get(path).headers["Node"].rpartition(":")[2])


def test_nginx_routes_by_table_however_its_code_is_written_and_spreads_the_rest(nodes):
    both, reached = {node.port for node in nodes}, set()
    with behind_nginx(*nodes) as proxy:
        for code in (new_code() for _ in range(40)):
            paths = (
                f"/api/v1/tables/{code}",
                f"/api/v1/tables/{code.lower()}/ws?player=1",
                f"/api/v1/tables/{code[:2].lower()}-{code[2:4]}%20{code[4:]}/events",
                f"/games/tables/api/v1/tables/{code.title()}/commands",
            )
            [node] = {node_for(proxy, path) for path in paths}
            reached.add(node)
        assert reached == both
        for path in ("/", "/api/v1/tables", "/api/v1/tables/import"):
            assert {node_for(proxy, path) for _ in range(2)} == both


def test_behind_the_compose_profiles_nginx_a_game_outlives_a_node(nodes, serve):
    spare = serve(nodes[0].database_url)
    with behind_nginx(spare, nodes[0]) as proxy:
        livia = Client(proxy).sign_in("Livia")
        code = livia.create()
        while node_for(proxy, f"/api/v1/tables/{code}") != spare.port:
            code = livia.create()
        with livia.watch(code) as connection:
            connection.ask(command("add_bot", level="easy"))
            spare.process.terminate()
            spare.process.wait()
            with pytest.raises(ConnectionClosed):
                connection.next("patch")
        with livia.watch(code) as connection:
            assert connection.reach(livia.do(code, "chat", text="Still here")) == livia.state(code)
        assert len(livia.state(code)["table"]["seats"]) == 2


def test_a_node_that_is_suspended_inside_a_commit_holds_nothing_up_for_long(nodes, serve):
    healthy, frozen = nodes[0], serve(nodes[0].database_url)
    livia = healthy.player("Livia")
    code, chat = livia.create(), command("chat", text="Freeze")
    for statement in GATE:
        healthy.sql(statement)
    with at(frozen, livia).watch(code) as connection:
        connection.send(chat)
        [(session,)] = eventually(lambda: healthy.sql(f"{SESSIONS} AND wait_event = 'PgSleep'"))
        os.kill(frozen.process.pid, signal.SIGSTOP)
        healthy.sql("INSERT INTO gate VALUES (true)")

        assert livia.ok("POST", f"/tables/{code}/commands", chat)["version"] == 1
        assert healthy.http.get("/readyz").is_success
        assert not healthy.sql(f"{SESSIONS} AND (pid = {session} OR wait_event_type = 'Lock')")
        assert "not answering" not in healthy.log

        os.kill(frozen.process.pid, signal.SIGCONT)
        connection.next("ack", "error")
        assert eventually(lambda: connection.ask(chat).get("version")) == 1
    assert healthy.sql("SELECT count(*) FROM chat_lines WHERE text = 'Freeze'") == [(1,)]


def test_a_notice_a_ban_and_who_is_connected_are_known_at_every_node(nodes):
    one, two = nodes
    admin, livia, titus, again = one.admin(), one.player("Livia"), one.player("Titus"), one.player("Livia")
    code = started_table(livia, titus)
    with at(two, livia).watch(code) as connection:
        with titus.watch(code) as at_the_first:
            present(at_the_first, {"Livia", "Titus"})
        assert refusal(again.attempt(code, "claim_seat", seat=0)) == (403, "holder_connected")
        assert {"id": livia.id, "name": "Livia"} in admin.ok("GET", "/admin/health")["online"]

        admin.ok("PUT", "/admin/notice", {"text": "Ave"})
        assert connection.next("notice_changed")["notice"]["text"] == "Ave"
        admin.ok("PUT", f"/admin/players/{livia.id}/ban")
        assert connection.next("error")["reason"] == "banned"
