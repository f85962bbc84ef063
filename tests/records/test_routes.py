import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import PIPE

import pytest
from sqlalchemy.exc import IntegrityError

from app.records import import_worker
from app.records.bounds import LARGEST_RECORD
from app.records.storage import write_imported
from app.refusal import Refusal
from tests.rig.client import CAESAR, play_out, refusal, started_table
from tests.rig.databases import sqlite_only
from tests.rig.records import imported, keys_reversed, record_of, under_other_rules


def send(client, file):
    return client.call(
        "POST", "/tables/import", content=file if isinstance(file, bytes) else json.dumps(file)
    )


def code_in(reply):
    assert reply.status_code == 201, reply.text
    return reply.json()["state"]["table"]["code"]


def endless_housing():
    """A record in which someone holds so much that the best way to house it all would take hours to find."""
    record = under_other_rules(record_of("alea-iacta-est"))
    colours = record["components"]["colours"]
    record["steps"][0]["patch"][0]["value"]["players"][0]["holdings"] |= {
        "provinces": [{"colour": "joker", "value": 3}] * 40,
        "patricians": [{"colour": c, "sex": sex, "value": 2} for c in colours for sex in ("man", "woman")]
        * 20,
    }
    return record


def test_a_game_is_exported_without_its_people_and_imported_as_a_new_table_each_time(server):
    livia, titus, guest = server.player("Livia"), server.player("Titus 🏺"), server.guest()
    code = livia.create(entropy="Livia's pinch")
    promised = guest.state(code)["table"]["seed_hash"]
    titus.do(code, "join", entropy="Titus's pinch")
    livia.do(code, "add_bot", level="easy")
    livia.do(code, "start", id="my-own-id")
    titus.do(code, "chat", text="Veni, vidi, vici")
    assert refusal(livia.call("GET", f"/tables/{code}/export")) == (403, "no_record_yet")
    result = play_out(code, livia, titus)
    livia.ok("POST", f"/tables/{code}/rematch")

    file = guest.call("GET", f"/tables/{code}/export")
    record = file.json()
    assert (record["seed_hash"], record["result"]) == (promised, result)
    assert [(seat["name"], seat["bot"], seat["contribution"]) for seat in record["seats"]] == [
        ("Livia", None, "Livia's pinch"),
        ("Titus 🏺", None, "Titus's pinch"),
        ("Cato", "easy", ""),
    ]
    private = (code, livia.id, titus.id, livia.token, titus.token, "Veni", "my-own-id")
    assert [text for text in private if text in file.text] == []

    julia = server.player("Julia")
    resaved = json.dumps(keys_reversed(record), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    copies = [code_in(send(julia, each)) for each in (file.content, resaved.encode("utf-16"))]
    assert {(table["code"], table["imported"]) for table in julia.listed("mine")} == {
        (c, True) for c in copies
    }
    assert julia.ok("GET", "/me/history") == {"games": [], "friends": []}
    for copy in copies:
        state = julia.state(copy)
        assert (state["table"]["status"], state["table"]["host"]) == ("finished", julia.id)
        assert [seat["player"] for seat in state["table"]["seats"]] == [None] * 3
        assert (state["game"], state["result"]) == (guest.state(code)["game"], result)
        julia.do(copy, "chat", text="Well played")
        assert guest.ok("GET", f"/tables/{copy}/export") == record


@sqlite_only
def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing_behind(server):
    record, julia = record_of(CAESAR), server.player("Julia")
    assert refusal(send(server.guest(), record)) == (401, "unauthenticated")
    assert refusal(send(julia, b" " * (LARGEST_RECORD + 1))) == (413, "record_too_large")
    assert refusal(send(julia, b"[" * 100_000)) == (400, "record_damaged")
    record["steps"][-1]["seat"] ^= 1
    error = send(julia, record).json()["error"]
    assert (error["reason"], error["params"]) == ("record_moves", {"step": len(record["steps"]) - 1})
    assert julia.listed("mine") == []


def test_absurd_records_cost_only_their_own_process(serve):
    server = serve(rate_limits="on")
    julia, greedy = server.player("Julia"), record_of("quo-vadis")
    greedy["components"]["laurels"][0]["count"] = 10**9
    with ThreadPoolExecutor() as threads:
        replies = [threads.submit(send, julia, record) for record in (endless_housing(), greedy)]
        assert play_out(started_table(julia, bots=["easy"]), julia)
    endless, absurd = (reply.result() for reply in replies)
    assert (refusal(endless), refusal(absurd)) == ((413, "record_too_demanding"), (400, "record_damaged"))


@pytest.mark.parametrize("limit", ["SECONDS_TO_SHOW_A_VERSION", "SECONDS_TO_SHOW_A_PAGE"])
def test_a_record_that_is_slow_to_show_is_too_demanding(monkeypatch, capsysbinary, limit):
    data = json.dumps(under_other_rules(record_of(CAESAR))).encode()
    monkeypatch.setattr(import_worker, "_limit_cpu_time", lambda _: None)  # Its signal would end the tests.
    assert import_worker.check_record(data, "2X2X2X2X", "nobody").problem is None
    monkeypatch.setattr(import_worker, limit, 0)
    assert import_worker.check_record(data, "2X2X2X2X", "nobody").problem.reason == "record_too_demanding"


def test_the_check_ends_when_the_server_is_gone():
    data = json.dumps(endless_housing()).encode()
    command = [sys.executable, "-m", import_worker.__name__, str(len(data)), "2X2X2X2X", "nobody"]
    assert subprocess.run(command, input=data, capture_output=True).returncode == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a limit of memory")
def test_a_record_that_outgrows_the_memory_of_its_check_is_too_demanding():
    data = b"[%b[]]" % (b"[]," * (LARGEST_RECORD // 3 - 2))
    call = f"e.main({len(data)}, '2X2X2X2X', 'nobody')"
    program = f"import {import_worker.__name__} as e; e.MAX_MEMORY //= 4; {call}"
    with subprocess.Popen([sys.executable, "-c", program], stdin=PIPE, stdout=PIPE) as check:
        check.stdin.write(data)
        check.stdin.flush()
        assert json.loads(check.stdout.readline())["problem"]["reason"] == "record_too_demanding"


async def test_an_import_is_written_whole_or_not_at_all(parts):
    versions = imported(record_of(CAESAR), importer=(await parts.players.create("Julia"))[0])
    table, entries = versions[-1].table, [version.entry for version in versions]
    with pytest.raises(IntegrityError):
        await write_imported(parts.database, table, entries * 7)
    assert await parts.history.version(table.code) is None
    assert await write_imported(parts.database, table, entries)
    assert not await write_imported(parts.database, table, entries[:1])
    assert [entry for entry, _ in await parts.history.span(table.code, 0, table.version)] == entries


async def test_an_import_is_dropped_if_its_player_was_deleted_while_it_was_checked(parts):
    julia, _ = await parts.players.create("Julia")
    versions = imported(record_of(CAESAR), importer=julia)
    await parts.deletions.delete(julia)
    with pytest.raises(Refusal):
        await write_imported(parts.database, versions[-1].table, [version.entry for version in versions])
    assert await parts.history.version(versions[-1].table.code) is None
