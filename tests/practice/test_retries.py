from tests.rig.bot_games import strong_game_with_blunders, table_of
from tests.rig.client import refusal
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually


@sqlite_only
def test_a_costly_decision_is_made_again_and_judged_and_nothing_is_stored(server):
    record, _, blunder = strong_game_with_blunders()
    code, guest = table_of(server.player("Julia"), record), server.guest()
    path, version = f"/tables/{code}/retries/{blunder}", guest.look(code)["version"]
    assert refusal(guest.call("GET", path)) == (404, "no_such_decision")
    guest.ok("POST", f"/tables/{code}/review")
    review = eventually(lambda: guest.ok("GET", f"/tables/{code}/review")["review"])
    [decision] = [each for each in review["decisions"] if each["version"] == blunder]

    def verdict(action):
        return guest.ok("POST", f"{path}/verdict", {"action": action})

    state = guest.ok("GET", path)["state"]
    assert (state["you"]["seat"], state["result"]) == (decision["seat"], None)
    assert decision["played"] in state["you"]["actions"]
    assert guest.ok("POST", f"{path}/preview", {"action": decision["played"]})["preview"]["roads"] > 0

    same = verdict(decision["played"])
    assert (same["grade"], same["loss"], same["best"]) == ("costly", decision["loss"], None)
    better = verdict(decision["better"])
    assert (better["grade"], better["loss"], better["best"]) == ("best", 0, decision["better"])
    assert better["chance"] > same["chance"]
    assert verdict(None) == better

    other = next(a for a in state["you"]["actions"] if a not in (decision["played"], decision["better"]))
    assert verdict(other) == verdict(other) != better
    illegal = {"action": {"type": "build", "chain": ["roma", "atlantis"]}}
    assert guest.call("POST", f"{path}/verdict", illegal).json()["error"]["code"] == "illegal_action"
    assert guest.look(code)["version"] == version
