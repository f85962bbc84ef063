"""After a player is deleted, nothing that they typed can be read anywhere."""

import json

from tests.notifications.outbox import HELD, game_waiting_for, release
from tests.rig.cli import done
from tests.rig.client import Client, leave_to_bots, refusal, started_table, take_turn
from tests.rig.databases import copy_at_revision
from tests.rig.records import record_of
from tests.rig.server import eventually, sql
from tests.rig.services.mail_server import MailServer
from tests.rig.services.recording import RecordingService

SECRET = 'My villa is at "Baiae" \\ 100%_☃'
OTHERS = "Titus keeps his word"
OWN_TABLES = {"plans", "notes", "rests", "emails", "webhooks", "muted_groups", "deliveries"}


def offer(player, code, to, *texts, replaces=None):
    seen = player.look(code)
    give, take = ([{"type": "word", "text": text}] for text in texts)
    action = {"type": "make_offer", "to": to, "give": give, "take": take, "replaces": replaces}
    player.do(
        code, "act", action=action | {"turn": seen["state"]["game"]["talks"]["turn"]}, seen=seen["version"]
    )
    return player.state(code)["game"]["talks"]["offers"][-1]["id"]


def haggled(doomed, titus, julia):
    """The words stand in an offer, in another's counter to it, in a promise, and in an offer that is open."""
    code = started_table(doomed, titus, julia, game="quo-vadis")
    counter = offer(titus, code, 0, OTHERS, SECRET, replaces=offer(doomed, code, 1, SECRET, "Baiae too"))
    doomed.do(code, "act", action={"type": "accept", "offer": counter}, seen=doomed.look(code)["version"])
    offer(doomed, code, 2, "Baiae again", OTHERS)
    return code


def everything_about(code, reader):
    pages = [reader.ok("GET", f"/tables/{code}"), reader.events(code)]
    at = 0
    while at is not None:
        pages.append(reader.ok("GET", f"/tables/{code}/replay?at={at}"))
        at = pages[-1]["next"]
    return json.dumps(pages, ensure_ascii=False)


def test_promises_go_from_running_and_finished_games_whose_records_still_verify(server, tmp_path):
    people = doomed, titus, julia = [server.player(name) for name in ("Messalina", "Titus", "Julia")]
    running, finished = haggled(*people), haggled(*people)
    leave_to_bots(finished, *people)
    eventually(lambda: julia.state(finished)["result"])
    assert "Baiae" in everything_about(running, julia)

    with julia.watch(running) as connection:
        doomed.ok("DELETE", "/me")
        assert "Baiae" not in json.dumps(connection.next("snapshot"))
    leave_to_bots(running, titus, julia)
    eventually(lambda: julia.state(running)["result"])
    for code in (running, finished):
        record = julia.call("GET", f"/tables/{code}/export").text
        stored = server.sql("SELECT * FROM journal WHERE table_code = :code", code=code)
        for seen in (everything_about(code, julia), record, str(list(map(tuple, stored)))):
            assert ("Baiae" in seen, OTHERS in seen, "…" in seen) == (False, True, True)
        (tmp_path / "record.json").write_text(record)
        assert "played again" in done("", "verify", tmp_path / "record.json")


def test_a_take_back_cannot_bring_the_words_back(server):
    people = [server.player(name) for name in ("Messalina", "Titus", "Julia")]
    code = started_table(*people, game="quo-vadis")
    [seat] = people[0].state(code)["turn"]
    mover, doomed = people[seat], people[seat - 1]
    declined = {"type": "decline", "offer": offer(doomed, code, seat, SECRET, SECRET)}
    mover.do(code, "act", action=declined, seen=mover.look(code)["version"])
    assert mover.state(code)["you"]["take_back"] == "free"
    doomed.ok("DELETE", "/me")
    assert refusal(mover.attempt(code, "take_back")) == (403, "revealed")


def test_pages_hear_of_a_deleted_spectator_and_their_imports_go(server):
    doomed, livia, titus = (server.player(name) for name in ("Messalina", "Livia", "Titus"))
    code = started_table(livia, titus)
    doomed.do(code, "chat", text="Baiae")
    imported = doomed.ok("POST", "/tables/import", record_of("caesars-empire"))["state"]["table"]["code"]
    with titus.watch(code) as connection:
        doomed.ok("DELETE", "/me")
        assert connection.next("snapshot")
    assert "Baiae" not in everything_about(code, titus)
    assert refusal(titus.call("GET", f"/tables/{imported}")) == (404, "no_such_table")


def test_sqlites_files_hold_nothing_of_it(serve, tmp_path):
    server = serve()
    people = doomed, *_ = [server.player(name) for name in ("Baiae girl", "Titus", "Julia")]
    doomed.do(haggled(*people), "chat", text="Come to Baiae")
    doomed.ok("PATCH", "/me", {"name": "Baiae lady"})

    def files_with_it():
        return [path.name for path in tmp_path.glob("served.sqlite3*") if b"Baiae" in path.read_bytes()]

    assert files_with_it()
    doomed.ok("DELETE", "/me")
    assert files_with_it() == []


def test_the_promises_of_someone_who_was_deleted_under_database_0004_go_at_the_first_start(serve, tmp_path):
    earlier = serve()
    people = doomed, titus, _ = [earlier.player(name) for name in ("Messalina", "Titus", "Julia")]
    code = haggled(*people)
    earlier.kill()
    earlier.sql("UPDATE players SET name = NULL WHERE id = :id", id=doomed.id)
    reader = Client(serve(copy_at_revision(earlier.database_url, "0004", tmp_path / "old")), titus.token)
    assert eventually(lambda: "Baiae" not in everything_about(code, reader))


def test_plans_notes_rests_and_addresses_are_in_a_backup_and_go_with_their_player(
    serve, database_url, tmp_path
):
    def filled(url):
        return {name for name in OWN_TABLES if sql(url, f"SELECT 1 FROM {name} WHERE player_id IS NOT NULL")}

    with MailServer() as mail, RecordingService() as service:
        server = serve(database_url, webhook_hosts=service.host, **mail.settings, **HELD)
        doomed, titus = server.player("Messalina"), server.player("Titus")
        mail.confirm(doomed, "baiae@example.org")
        service.webhook(doomed)
        code = started_table(titus, doomed)
        take_turn(code, doomed)
        action = {"type": "build", "chain": ["roma", "syracusae"]}
        doomed.do(code, "plan", actions=[action], seen=doomed.look(code)["version"])
        doomed.ok("PUT", f"/tables/{code}/notes", {"text": "Baiae"})
        doomed.ok("PUT", "/me/holiday", {"days": 1})
        doomed.ok("PUT", "/me/notifications", {"muted": ["nudges"]})
        game_waiting_for(doomed, titus)
        release(server)

    restored = f"sqlite:///{tmp_path}/restored.sqlite3"
    done(database_url, "backup", tmp_path / "backup")
    done(restored, "restore", tmp_path / "backup")
    assert filled(restored) == OWN_TABLES
    doomed.ok("DELETE", "/me")
    assert filled(database_url) == set()
