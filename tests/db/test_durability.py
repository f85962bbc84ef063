import shutil
import threading
from contextlib import suppress

import httpx

from tests.rig.client import command, in_turn, refusal, started_table
from tests.rig.server import TIMEOUT, eventually
from tests.rig.services.postgres import Postgres


def test_an_acknowledged_move_survives_a_kill_and_counts_once(serve, database_url):
    server = serve(database_url)
    players = server.player("Livia"), server.player("Titus")
    code = started_table(*players)
    mover, waiter = in_turn(code, *players)
    idle = mover.do(code, "join", id="changes nothing")
    move = mover.first_move(code)
    version = mover.do(code, "act", id="move", **move)
    before = waiter.look(code), waiter.events(code)
    server.restart()
    assert mover.do(code, "act", id="move", **move) == version
    assert mover.do(code, "chat", id="changes nothing", text="Ave") == idle
    assert (waiter.look(code), waiter.events(code)) == before


def test_a_kill_in_full_flow_loses_nothing_that_was_acknowledged(serve, database_url):
    server = serve(database_url)
    livia = server.player("Livia")
    acknowledged = {livia.create(): [] for _ in range(6)}

    def talk(code):
        with suppress(httpx.TransportError):
            for number in range(90):
                livia.do(code, "chat", text=str(number))
                acknowledged[code].append(str(number))

    talkers = [threading.Thread(target=talk, args=[code]) for code in acknowledged]
    for talker in talkers:
        talker.start()
    eventually(lambda: min(map(len, acknowledged.values())) >= 10)
    server.kill()
    for talker in talkers:
        talker.join()
    server.start()
    for code, lines in acknowledged.items():
        stored = [event["text"] for event in livia.events(code) if event["type"] == "chat"]
        assert stored in (lines, [*lines, str(len(lines))])


def test_bots_go_on_after_a_restart_with_nobody_connected(serve, database_url):
    server = serve(database_url, bot_delay=60)
    livia = server.player("Livia")
    code = started_table(livia, bots=["normal", "easy"])
    if move := livia.first_move(code):
        livia.do(code, "act", **move)
    assert livia.listed("waiting") == []
    server.restart(bot_delay=0)
    # Lists come from the database alone, so it is not this request that wakes the table.
    assert eventually(lambda: livia.listed("waiting"))[0]["code"] == code


def test_the_server_says_when_its_database_is_away_and_recovers_by_itself(serve):
    with Postgres() as postgres:
        server = serve(postgres.new_database())
        livia = server.player("Livia")
        code = livia.create()
        with livia.watch(code) as connection:
            chat = {"id": "1", "type": "chat", "text": "Ave"}
            postgres.crash()
            assert connection.ask(chat)["code"] == "unavailable"
            assert refusal(livia.call("GET", f"/tables/{code}")) == (503, "unavailable")
            assert (server.http.get("/healthz").status_code, server.http.get("/readyz").status_code) == (
                200,
                503,
            )
            postgres.start()
            eventually(lambda: server.http.get("/readyz").is_success)
            assert connection.ask(chat)["version"] == 1


def test_a_copy_of_the_sqlite_file_alone_holds_the_game_within_seconds(serve, tmp_path):
    server = serve(f"sqlite:///{tmp_path}/ludi.db")
    livia = server.player("Livia")
    code = started_table(livia, server.player("Titus"))
    livia.do(code, "chat", text="The last word")
    eventually(lambda: b"The last word" in (tmp_path / "ludi.db").read_bytes())
    before = livia.look(code), livia.events(code)
    server.restart(database_url=f"sqlite:///{shutil.copy(tmp_path / 'ludi.db', tmp_path / 'copy.db')}")
    assert (livia.look(code), livia.events(code)) == before


def test_with_its_file_deleted_a_server_acknowledges_nothing_and_rescues_the_games(serve, tmp_path):
    server = serve(f"sqlite:///{tmp_path}/ludi.db")
    livia = server.player("Livia")
    code = livia.create()
    with livia.watch(code) as connection:
        assert connection.ask(command("chat", text="Ave"))["version"] == 1
        (tmp_path / "ludi.db").unlink()
        assert server.http.get("/readyz").status_code == 503
        assert connection.ask(command("chat", text="Vale"))["code"] == "unavailable"
    eventually(lambda: "Every game is rescued" in server.log)
    server.process.terminate()
    assert server.process.wait(TIMEOUT) == 1
    assert server.log.splitlines()[-1].startswith(f"Stopped. {tmp_path}/ludi.db was deleted or moved.")
    (copy,) = tmp_path.glob("*.rescued-*")
    copy.rename(tmp_path / "ludi.db")
    server.start()
    assert [event["text"] for event in livia.events(code) if event["type"] == "chat"] == ["Ave"]
