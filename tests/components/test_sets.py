import pytest

from tests.rig.client import CAESAR, leave_to_bots, refusal
from tests.rig.component_files import corrected
from tests.rig.server import Server, eventually


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("boxes")


@pytest.fixture(scope="module")
def host(folder, databases):
    database = databases.migrated("sqlite")
    with Server(database, components_dir=folder, bot_think=0.01, bot_workers=1) as server:
        yield server.player("Livia")


def put(path, name, roads):
    changes = {'"My box"': f'"{name}"', "roads_per_player = 25": f"roads_per_player = {roads}"}
    path.write_text(corrected(CAESAR, changes), encoding="utf-8")


def offered(client):
    (game,) = (game for game in client.ok("GET", "/games") if game["id"] == CAESAR)
    return [each["name"] for each in game["component_sets"]]


def box_of(state):
    return state["table"]["component_set"], state["components"]["roads_per_player"]


def test_a_bad_file_is_logged_once_and_harms_no_other(host, folder):
    put(folder / "a.TOML", "Käthe", 20)
    put(folder / "b.toml", "KÄTHE", 21)
    put(folder / "c.toml", "Broken", '"many"')
    put(folder / "d.toml.txt", "Notepad", 22)
    put(folder / "e.toml", "ｓtandard", 23)
    assert offered(host) == offered(host) == ["standard", "Käthe"]
    log = host.server.log
    assert log.count("roads_per_player: This must be a whole number") == 1
    assert "b.toml is not offered: another set" in log
    assert "d.toml.txt is not offered: its name does not end in .toml" in log
    for name in ("Broken", "../a"):
        reply = host.call("POST", "/tables", {"game": CAESAR, "component_set": name})
        assert refusal(reply) == (400, "no_such_component_set")
    reply = host.call("POST", "/tables", {"game": "quo-vadis", "component_set": "Käthe"})
    assert refusal(reply) == (400, "no_such_component_set")


def test_a_lobby_keeps_its_copy_until_the_host_chooses_again(host, folder):
    put(folder / "lobby.toml", "Lobby", 9)
    code = host.create()
    with host.watch(code) as watching:
        assert box_of(watching.state) == ("standard", 25)
        assert box_of(watching.reach(host.do(code, "configure", component_set="lobby"))) == ("Lobby", 9)
        put(folder / "lobby.toml", "Lobby", 10)
        assert box_of(watching.reach(host.do(code, "configure", listed=True))) == ("Lobby", 9)
        assert box_of(watching.reach(host.do(code, "configure", component_set="Lobby"))) == ("Lobby", 10)
        back = watching.reach(host.do(code, "configure", component_set="standard"))
        assert box_of(back) == ("standard", 25)
    assert box_of(host.ok("GET", f"/tables/{code}?at=1")["state"]) == ("Lobby", 9)


def test_a_game_its_record_and_its_rematch_outlive_the_file(host, folder):
    put(folder / "short.toml", "Short", 3)
    code = host.create(component_set="Short")
    (folder / "short.toml").unlink()
    assert "Short" not in offered(host)
    host.do(code, "add_bot", level="hard")
    host.do(code, "start")
    eventually(lambda: host.first_move(code))
    assert host.ok("POST", f"/tables/{code}/hint")["hint"]["action"]["type"] == "build"
    leave_to_bots(code, host)
    eventually(lambda: host.state(code)["result"])
    host.ok("POST", f"/tables/{code}/review")
    assert eventually(lambda: host.ok("GET", f"/tables/{code}/review")["status"] == "done")

    record = host.ok("GET", f"/tables/{code}/export")
    assert box_of(host.ok("POST", "/tables/import", record)["state"]) == ("Short", 3)
    assert box_of(host.ok("POST", f"/tables/{code}/rematch", {})["state"]) == ("Short", 3)
