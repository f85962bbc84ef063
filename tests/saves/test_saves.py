"""Everything that a release stored opens whole, and its games go on."""

import gzip
import hashlib
import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.rig.cli import done
from tests.rig.client import Client
from tests.rig.databases import DATABASES
from tests.rig.server import Server, eventually

SAVES = Path(__file__).parent
RELEASES = sorted(path.parent for path in SAVES.glob("*/backup.jsonl.gz"))
SEEN = {release: json.loads(gzip.decompress((release / "seen.json.gz").read_bytes())) for release in RELEASES}


def named(path):
    return str(path.relative_to(SAVES))


def as_far_as(known, present):
    """The present answer without the fields that later releases have added."""
    if isinstance(known, dict) and isinstance(present, dict):
        return {key: as_far_as(known[key], present[key]) for key in known if key in present}
    if isinstance(known, list) and isinstance(present, list) and len(known) == len(present):
        return list(map(as_far_as, known, present))
    return present


def play_on(code, people, rng):
    """At random, to the end. The people sit in their order."""
    mover = people[0]
    while (seen := mover.look(code))["state"]["result"] is None:
        if mover is not (awaited := people[seen["state"]["turn"][0]]):
            mover, seen = awaited, awaited.look(code)
        actions = seen["state"]["you"]["actions"]
        kind = rng.choice(sorted({action["type"] for action in actions}))
        action = rng.choice([action for action in actions if action["type"] == kind])
        mover.do(code, "act", action=action, seen=seen["version"])


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(
            (release, kind, half),
            id=f"{release.name}-{kind}-{half}",
            marks=() if kind == DATABASES[half] else pytest.mark.long,
        )
        for release, kind, half in product(RELEASES, DATABASES, (0, 1))
    ],
)
def restored(request, databases):
    """A release, its players at a server of today, and the half of its games that is played there."""
    release, kind, half = request.param
    url = databases.empty(kind)
    done(url, "restore", release / "backup.jsonl.gz")
    with Server(url, components_dir=release / "components") as server:
        people = [Client(server, player["token"]) for player in SEEN[release]["players"]]
        yield release, people, slice(half, None, 2)


def test_no_file_of_a_release_has_changed():
    files = [path for release in RELEASES for path in sorted(release.rglob("*")) if path.is_file()]
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {named(path)}" for path in files]
    assert sorted(sums) == sorted((SAVES / "SHA256SUMS").read_text().splitlines())


def test_every_table_shows_what_it_showed_and_is_played_to_its_end(restored, tmp_path):
    release, people, half = restored
    host, seen = people[0], SEEN[release]
    for person, player in zip(people, seen["players"], strict=True):
        assert as_far_as(player["history"], person.ok("GET", "/me/history")) == player["history"]

    for name, table in seen["tables"].items():
        code = table["code"]
        looks = [person.look(code) for person in people]
        shown = {
            "code": code,
            "version": looks[0]["version"],
            "shared": looks[0]["state"],
            "yours": [look["state"]["you"] for look in looks],
            "events": host.events(code),
        }
        assert as_far_as(table, shown) == table, name
        assert all(event["spectator"] is False for event in shown["events"] if event["type"] == "chat")

    for name, table in list(seen["tables"].items())[half]:
        code, status = table["code"], table["shared"]["table"]["status"]
        if status == "lobby":
            host.do(code, "start")
            host.do(code, "lend_seat")
            eventually(lambda code=code: host.state(code)["result"])
        if status == "paused":
            host.do(code, "resume")
        play_on(code, people, Random(0))
        record = tmp_path / "record.json"
        record.write_bytes(host.call("GET", f"/tables/{code}/export").content)
        assert "Verified." in done("", "verify", record), name


def test_every_record_is_imported_with_its_result(restored):
    release, (host, *_), half = restored
    records = [json.loads(gzip.decompress(path.read_bytes())) for path in sorted(release.glob("records/*"))]
    assert len(records) >= 4
    for record in records[half]:
        state = host.ok("POST", "/tables/import", record)["state"]
        played = SEEN[release]["tables"][f"{record['game']} finished"]["shared"]
        assert state["result"] == played["result"]
        assert as_far_as(played["game"], state["game"]) == played["game"]


def test_every_component_file_is_offered_and_starts_a_game(restored):
    release, (host, *_), _ = restored
    games = {game["id"]: game for game in host.ok("GET", "/games")}
    for path in release.glob("components/*"):
        _, own = games[path.stem]["component_sets"]
        code = host.create(path.stem, component_set=own["name"])
        for _ in range(games[path.stem]["min_seats"] - 1):
            host.do(code, "add_bot", level="easy")
        host.do(code, "start")
        assert host.state(code)["table"]["component_set"] == "Großmutters Spiel"
