from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rig.cli import done
from tests.rig.client import command, in_turn, play_out, refusal, started_table


@pytest.fixture
def game(server):
    """The code, the player in turn, and the one who waits."""
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    return code, *in_turn(code, *players)


def build(*chain):
    return {"type": "build", "chain": list(chain)}


def test_a_move_passes_the_turn_and_everyone_sees_the_same_table(server, game):
    code, mover, waiter = game
    move = mover.first_move(code)
    assert mover.do(code, "act", **move) == move["seen"] + 1
    states = [client.state(code) for client in (mover, waiter, server.guest())]
    yours = [state.pop("you") for state in states]
    assert states[0] == states[1] == states[2]
    assert states[0]["turn"] == [yours[1]["seat"]]
    assert yours[2] == {"seat": None, "private": None, "actions": []}


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"action": build("roma", "narbo")}, 422, "no_link"),
        ({"action": build("roma", "\x00")}, 422, "unknown_city"),
        ({"action": {"type": "choose_way", "way": 10**30}}, 400, "invalid"),
        ({"action": {"type": "choose_way", "way": True}}, 400, "invalid"),
        ({"action": build("roma", "tharros") | {"seat": 1}}, 400, "invalid"),
        ({"action": {"chain": ["roma", "tharros"]}}, 400, "invalid"),
        ({"action": {"type": "win"}}, 400, "invalid"),
        ({"action": []}, 400, "invalid"),
        ({"seat": 1}, 400, "invalid"),
        ({"seen": 10**30}, 400, "seen_ahead"),
        ({"seen": 0}, 409, "stale"),
        ({"id": ""}, 400, "invalid"),
        ({"id": "x" * 65}, 400, "invalid"),
        ({"id": "\x00"}, 400, "invalid"),
        ({"type": "bot_act", "seat": 0}, 400, "invalid"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_move_is_refused_and_changes_nothing(game, fields, status, reason):
    code, mover, _ = game
    before = mover.look(code)
    assert refusal(mover.attempt(code, "act", **mover.first_move(code) | fields)) == (status, reason)
    assert mover.look(code) == before


def test_only_the_seat_in_turn_may_move(server, game):
    code, mover, waiter = game
    move = mover.first_move(code)
    assert refusal(waiter.attempt(code, "act", **move)) == (409, "not_your_turn")
    assert refusal(server.player("Otho").attempt(code, "act", **move)) == (403, "not_seated")
    assert refusal(server.guest().attempt(code, "act", **move)) == (401, "unauthenticated")
    assert refusal(mover.attempt(mover.create(), "act", **move | {"seen": 0})) == (409, "not_playing")


def test_an_accepted_id_gets_its_first_answer_whatever_else_it_says(game):
    code, mover, waiter = game
    move = mover.first_move(code)
    version = mover.do(code, "act", id="once", **move)
    assert waiter.do(code, "chat", id="once", text="Ids are per player.") == version + 1
    for again in (command("act", **move), command("chat", text="Ave"), command("join"), {"type": 7}):
        reply = mover.ok("POST", f"/tables/{code}/commands", again | {"id": "once"})
        assert reply == {"type": "ack", "id": "once", "version": version}
    assert mover.look(code)["version"] == version + 1


def test_a_refused_id_may_be_used_again(game):
    code, mover, _ = game
    move = mover.first_move(code)
    assert mover.attempt(code, "act", id="1", **move | {"action": build("roma")}).status_code == 422
    assert mover.do(code, "act", id="1", **move) == move["seen"] + 1


def test_a_preview_tells_cost_or_cause_and_changes_nothing(server, game):
    code, mover, waiter = game
    before = mover.look(code)
    path, action = f"/tables/{code}/preview", build("roma", "dyrrachium")
    assert mover.ok("POST", path, {"action": action})["preview"]["roads"] == 2
    assert refusal(mover.call("POST", path, {"action": build("roma", "narbo")})) == (422, "no_link")
    assert waiter.ok("POST", path, {"action": action})["preview"]["roads"] == 2, "it can be planned"
    unplannable = {"action": {"type": "choose_way", "way": 0}}
    assert refusal(waiter.call("POST", path, unplannable)) == (409, "not_your_turn")
    assert mover.look(code) == before


def test_a_finished_game_has_a_result_and_offers_a_rematch(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus, bots=["easy"], options={"whole_regions": True})
    assert refusal(titus.call("POST", f"/tables/{code}/rematch")) == (403, "not_finished")
    result = play_out(code, livia, titus)
    state = livia.state(code)
    assert (state["table"]["status"], state["turn"], state["you"]["actions"]) == ("finished", [], [])
    winners = [seat for seat, rank in enumerate(result["ranks"]) if rank == 1]
    assert livia.events(code)[-1]["winners"] == livia.listed("mine")[0]["winners"] == winners

    assert refusal(server.player("Otho").call("POST", f"/tables/{code}/rematch")) == (403, "not_seated")
    filled = livia.ok("POST", f"/tables/{code}/rematch")["state"]["table"]["code"]
    livia.do(filled, "add_bot", level="easy")
    titus.ok("POST", f"/tables/{code}/rematch")
    again = livia.ok("POST", f"/tables/{code}/rematch")["state"]["table"]
    assert filled != again["code"] == livia.state(code)["table"]["rematch"]
    assert [(seat["name"], seat["colour"]) for seat in again["seats"]] == [
        ("Titus", "blue"),
        ("Cato", "yellow"),
        ("Livia", "red"),
    ]
    assert (again["host"], again["options"]) == (titus.id, state["table"]["options"])
    assert again["seed_hash"] != state["table"]["seed_hash"]


def test_taps_at_one_moment_lead_to_one_rematch_and_a_deleted_ones_code_is_not_used_again(server):
    players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    code = started_table(*players)
    play_out(code, *players)

    def tap(player):
        return player.ok("POST", f"/tables/{code}/rematch")["state"]["table"]["code"]

    with ThreadPoolExecutor(3) as threads:
        [first] = set(threads.map(tap, players))
    for player in players:
        assert {table["code"]: table["status"] for table in player.listed("mine")} == {
            code: "finished",
            first: "playing",
        }
    done(server.database_url, "tables", "prune", first, "--yes")
    assert first != tap(players[0]) == tap(players[1])
