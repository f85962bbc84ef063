import sys
from contextlib import ExitStack
from random import Random
from unittest.mock import Mock

import jsonpatch
import pytest

from app.tables.journal import past
from app.tables.journal.past import REPLAY_PAGE
from tests.rig.client import command, in_turn, refusal, started_table
from tests.rig.games import FULL_GAMES
from tests.rig.limited_server import limited_server
from tests.rig.server import finished_by_bots

WITH_STRICTER_RULES = """
from app.cli import ludi
from app.engine import IllegalAction
from app.games.caesars_empire.rules import turns

def forbid(*_):
    raise IllegalAction("never", "No longer allowed.")

turns.play = forbid
ludi()
"""

on_sqlite = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def without_moves(state):
    return state | {"you": {"seat": state["you"]["seat"], "private": state["you"]["private"], "actions": []}}


def replayed(viewer, code, at):
    """By version, the state and the events that led to it."""
    found = {}
    while at is not None:
        page = viewer.ok("GET", f"/tables/{code}/replay", params={"at": at})
        found[at] = state, _ = page["state"], page["events"]
        for step in page["steps"]:
            found[step["version"]] = state, _ = jsonpatch.apply_patch(state, step["ops"]), step["events"]
        at = page["next"]
    return found


def next_command(rng, sockets):
    """Mostly a move, and now and then a take-back or a word."""
    for socket in sockets:
        if socket.state["you"].get("take_back") == "free" and rng.random() < 0.3:
            return socket, command("take_back")
    socket = rng.choice([socket for socket in sockets if socket.state["you"]["actions"]])
    if rng.random() < 0.15:
        return socket, command("chat", text="Ave")
    return socket, command("act", action=rng.choice(socket.state["you"]["actions"]), seen=socket.version)


def played_a_while(server, game):
    """A running game, its three players and a guest, and by version what each one's socket was sent."""
    viewers = [*(server.player(name) for name in ("Livia", "Titus", "Julia")), server.guest()]
    code, rng = started_table(*viewers[:3], game=game), Random(1)
    sent = [{} for _ in viewers]
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewer.watch(code)) for viewer in viewers]
        for _ in range(20):
            sender, message = next_command(rng, sockets)
            viewers[sockets.index(sender)].ok("POST", f"/tables/{code}/commands", message)
            for socket, heard in zip(sockets, sent, strict=True):
                patch = socket.next("patch")
                heard[socket.version] = without_moves(socket.state), patch["events"]
    return code, viewers, sent


@on_sqlite
@pytest.mark.parametrize("game", FULL_GAMES)
def test_the_replay_of_a_running_game_holds_what_each_socket_was_sent(server, game):
    code, viewers, sent = played_a_while(server, game)
    first = min(sent[0])
    for viewer, heard in zip(viewers, sent, strict=True):
        assert replayed(viewer, code, first) == heard
    assert viewers[1].ok("GET", f"/tables/{code}?at={first}")["state"] == sent[1][first][0]


@on_sqlite
def test_other_eyes_wait_for_the_end(server):
    code, (*players, guest), sent = played_a_while(server, "quo-vadis")
    for path in ("?seat=1", "/replay?seat=1", "/replay?seat=spectator", "/events?seat=1"):
        assert refusal(players[0].call("GET", f"/tables/{code}{path}")) == (403, "not_finished")

    finished_by_bots(code, *players)
    for viewer, seat, heard in [(guest, 1, sent[1]), (players[0], "spectator", sent[3])]:
        page = viewer.ok("GET", f"/tables/{code}/replay", params={"at": min(heard), "seat": seat})
        assert (page["state"], page["events"]) == heard[min(heard)]
        assert [step["events"] for step in page["steps"][:19]] == [told for _, told in heard.values()][1:]
    assert refusal(guest.call("GET", f"/tables/{code}/replay?seat=3")) == (400, "no_such_seat")


def test_pages_join_up_and_an_abandoned_game_keeps_its_secrets(server):
    livia = server.player("Livia")
    code = started_table(livia, bots=["easy"], game="provincia-romana")
    for line in range(REPLAY_PAGE):
        livia.do(code, "chat", text=str(line))
    last = livia.do(code, "propose", question="abandon")
    moments = replayed(livia, code, 0)
    assert list(moments) == list(range(last + 1))
    assert moments[last][0] == livia.state(code)
    assert moments[last][0]["table"]["status"] == "abandoned"
    for query, refused in {
        "seat=1": (403, "not_finished"),
        "seat=all": (400, "invalid"),
        f"at={last + 1}": (400, "no_such_version"),
        "at=-1": (400, "no_such_version"),
        "at=last": (400, "invalid"),
    }.items():
        assert refusal(livia.call("GET", f"/tables/{code}/replay?{query}")) == refused


def test_chat_adds_no_views_to_the_cost_of_a_page(databases, monkeypatch):
    with limited_server(databases.migrated("sqlite"), monkeypatch) as server:
        livia = server.player("Livia")
        code = livia.create()
        for line in range(10):
            livia.do(code, "chat", text=str(line))
        views = Mock(wraps=past.Views)
        monkeypatch.setattr(past, "Views", views)
        assert (len(replayed(livia, code, 0)), views.call_count) == (11, 1)


def test_a_rule_fix_that_forbids_a_logged_move_leaves_the_replay_as_it_was(serve):
    server = serve()
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    for _ in range(4):
        mover = in_turn(code, *players)[0]
        mover.do(code, "act", **mover.first_move(code))
    before = replayed(players[0], code, 0)
    server.kill()

    fixed = serve(command=(sys.executable, "-c", WITH_STRICTER_RULES, "serve"))
    for player in players:
        player.server = fixed
    mover = in_turn(code, *players)[0]
    assert refusal(mover.attempt(code, "act", **mover.first_move(code))) == (422, "never")
    assert replayed(players[0], code, 0) == before
