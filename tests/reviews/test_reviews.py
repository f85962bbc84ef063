"""Games are imported, so that each is the same in every run. There, step n of a record is version n + 1."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from random import Random

import jsonpatch
import msgspec
import psutil
import pytest

from app.engine import plain
from app.games import GAMES
from app.records.decoding import read_record
from app.records.importing import versions_of
from app.records.storage import write_imported
from app.reviews import queue as reviews
from app.tables.model.diff import diff
from tests.rig.bot_games import record_of, strong_game_with_blunders, table_of
from tests.rig.cli import done
from tests.rig.client import CAESAR, refusal, started_table
from tests.rig.games import each_game
from tests.rig.offline_table import refused
from tests.rig.records import under_other_rules
from tests.rig.server import Server, eventually

QUICK = 0.05


@pytest.fixture(scope="module")
def julia(databases):
    with Server(databases.migrated("sqlite"), bot_think=QUICK) as server:
        yield server.player("Julia")


def report(client, code, method="GET"):
    return client.ok(method, f"/tables/{code}/review")


@cache
def review_of_a_normal_game(client, game):
    return review_of(client, record_of(game))


def review_of(client, record):
    code, guest = table_of(client, record), client.server.guest()
    assert report(guest, code) == {"status": "none", "percent": 0, "review": None}
    assert report(guest, code, "POST")["status"] == "running"
    return eventually(lambda: report(guest, code)["review"])


def state_at(record, version):
    patch = [operation for step in record["steps"][:version] for operation in step["patch"]]
    return jsonpatch.apply_patch(patch[0]["value"], plain(patch[1:]))


@each_game("alea-iacta-est", "provincia-romana")
def test_ordinary_play_is_charted_and_shown_better_moves(julia, game):
    record, review = record_of(game), review_of_a_normal_game(julia, game)
    steps, course, decisions = record["steps"], review["course"], review["decisions"]
    versions = [outlook["version"] for outlook in course]
    assert versions == sorted(set(versions))
    assert (versions[0], versions[-1], len(versions) > 10) == (1, len(steps), True)
    assert all(sum(outlook["chances"]) == pytest.approx(1, abs=0.01) for outlook in course)
    assert [share > 0 for share in course[-1]["chances"]] == [rank == 1 for rank in record["result"]["ranks"]]

    assert decisions
    assert review["unjudged"] == 0
    assert decisions == sorted(decisions, key=lambda decision: -decision["loss"])
    types, rules = GAMES[game].types, GAMES[game].rules(GAMES[game].components)
    for decision in decisions:
        seat, step = decision["seat"], steps[decision["version"]]
        assert [each["seat"] for each in decisions].count(seat) <= 3
        assert (step["seat"], step["by"], step["action"]) == (seat, "player", decision["played"])
        assert decision["better"] != decision["played"]
        assert 0.03 <= decision["loss"] <= 1.001 - decision["chance"]
        state = msgspec.convert(state_at(record, decision["version"]), types.state)
        rules.preview(state, seat, msgspec.convert(decision["better"], types.action))


@pytest.mark.parametrize("game", ["alea-iacta-est", "provincia-romana"])
def test_a_secret_does_not_change_the_judgement_of_a_decision(julia, game):
    record = under_other_rules(record_of(game))
    secrets = import_module(f"tests.games.{game.replace('-', '_')}.secrets").SECRETS
    for decision in review_of_a_normal_game(julia, game)["decisions"]:
        version = decision["version"]
        state = msgspec.convert(true := state_at(record, version), GAMES[game].types.state)
        for secret in secrets:
            secret.change(state, decision["seat"], Random(1))
        if plain(state) != true:
            break
    else:
        pytest.fail("no decision was made in the face of a secret")
    record["steps"][version - 1]["patch"] += diff(true, plain(state))
    record["steps"][version]["patch"][:0] = diff(plain(state), true)
    assert decision in review_of(julia, record)["decisions"]


def test_a_blunder_is_found_unless_it_was_not_the_players_or_todays_rules_refuse_it(julia):
    record, undone, blunder = strong_game_with_blunders()
    review, step = review_of(julia, record), record["steps"][blunder]
    [found] = [each for each in review["decisions"] if each["version"] == blunder]
    assert undone not in [each["version"] for each in review["decisions"]]
    assert (found["version"], found["seat"], found["played"]) == (blunder, step["seat"], step["action"])
    assert found["loss"] > 0.1
    assert found["edge"]["motive"] in GAMES[CAESAR].heuristics.motives
    assert undone + 1 not in [outlook["version"] for outlook in review["course"]]

    for step["by"] in ("clock", "bot"):
        assert found not in review_of(julia, record)["decisions"]
    record["seats"][step["seat"]]["bot"] = "easy"
    assert review_of(julia, record) == review
    step["action"] = {"type": "build", "chain": ["roma", "atlantis"]}
    refused_now = review_of(julia, under_other_rules(record))
    assert (found in refused_now["decisions"], refused_now["unjudged"]) == (False, 1)


@pytest.mark.long
def test_one_node_at_a_time_works_on_a_review_and_it_is_kept_as_long_as_its_table(serve, databases):
    database = databases.migrated("postgresql")
    nodes = [serve(database, bot_think=10), serve(database, bot_think=10)]
    code = table_of(nodes[0].player("Julia"), record_of(CAESAR))

    def thinks(node):
        return any(
            "anyio.to_process" in child.cmdline() for child in psutil.Process(node.process.pid).children()
        )

    with ThreadPoolExecutor() as threads:
        asked = threads.map(lambda node: report(node.guest(), code, "POST")["status"], nodes * 2)
    assert set(asked) == {"running"}
    reached = eventually(lambda: min(report(node.guest(), code)["percent"] for node in nodes))
    idle, busy = sorted(nodes, key=thinks)
    assert (thinks(idle), thinks(busy)) == (False, True)

    busy.process.terminate()
    busy.process.wait()
    assert idle.sql("SELECT status, holder FROM reviews") == [("running", "")]
    assert report(idle.guest(), code)["percent"] >= reached
    eventually(lambda: thinks(idle))

    idle.restart(bot_think=QUICK)
    idle.sql("UPDATE reviews SET held_until = held_until - 10000")
    review = eventually(lambda: report(idle.guest(), code)["review"])
    assert report(idle.guest(), code, "POST") == {"status": "done", "percent": 100, "review": review}

    idle.sql("UPDATE reviews SET edition = 0, data = 'of another shape'")
    assert report(idle.guest(), code, "POST")["status"] == "running"
    assert idle.sql("SELECT edition FROM reviews") == [(1,)]
    done(database, "tables", "prune", code, "--yes")
    assert idle.sql("SELECT * FROM reviews") == []


def test_a_review_needs_a_finished_game_says_when_it_has_failed_and_starts_are_paced(serve):
    server = serve(rate_limits="on")
    julia = server.player("Julia")
    running = started_table(julia, bots=["easy"])
    for method in ("GET", "POST"):
        assert refusal(julia.call(method, f"/tables/{running}/review")) == (403, "no_review_yet")

    code = table_of(julia, record_of("provincia-romana"))
    server.sql("UPDATE journal SET patch = '[' WHERE table_code = :code AND version = 3", code=code)
    for _ in range(40):
        assert report(julia, code, "POST")["status"] == "running"
        eventually(lambda: report(julia, code)["status"] == "failed")
    assert refusal(julia.call("POST", f"/tables/{code}/review")) == (429, "rate_limited")


async def test_only_so_many_reviews_wait(parts, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_QUEUED", 1)
    record, (importer, *_) = (
        read_record(msgspec.json.encode(record_of(CAESAR))),
        await parts.players.create("J"),
    )
    tables = []
    for code in ("2X2X2X2X", "3X3X3X3X"):
        entries, versions = zip(*versions_of(record, code=code, importer=importer), strict=True)
        await write_imported(parts.database, versions[-1], entries)
        tables.append(versions[-1])
    async with parts.running() as node:
        await node.reviews.start(tables[0])
        await node.reviews.start(tables[0])
        with refused("reviews_busy"):
            await node.reviews.start(tables[1])
    assert [(await parts.stored_reviews.find(table.code)).is_orphaned for table in tables] == [True, False]
