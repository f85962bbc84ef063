"""The games that a release stored open whole, and go on."""

import hashlib
from itertools import product
from random import Random

import pytest

from tests.rig.cli import done
from tests.rig.databases import DATABASES
from tests.rig.server import Server, finished_by_bots
from tests.saves.releases import (
    COMPONENT_SET,
    RELEASES,
    SAVES,
    SUMS,
    as_far_as,
    at_random,
    play_on,
    read_json,
    restore,
    seen_in,
    shown_at,
    signed_in,
)

SEEN = {release: seen_in(release) for release in RELEASES}


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(
            (release, kind, half),
            id=f"{release.name}-{kind}-{half}",
            marks=() if (release, kind) == (RELEASES[0], DATABASES[half]) else pytest.mark.long,
        )
        for release, kind, half in product(RELEASES, DATABASES, (0, 1))
    ],
)
def restored(request, databases, tmp_path_factory):
    """A release, its players at a server of today, and the half of its games that is played there."""
    release, kind, half = request.param
    folders = {"components_dir": release / "components", "backup_dir": tmp_path_factory.mktemp("backups")}
    with Server(restore(release, databases.empty(kind)), **folders) as server:
        yield (
            release,
            [signed_in(server, player) for player in SEEN[release]["players"]],
            slice(half, None, 2),
        )


def test_no_file_of_a_release_has_changed():
    files = [path for release in RELEASES for path in sorted(release.rglob("*")) if path.is_file()]
    sums = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(SAVES)}" for path in files]
    assert sorted(sums) == sorted(SUMS.read_text().splitlines())


def test_every_table_shows_what_it_showed_and_is_played_to_its_end(restored, tmp_path):
    release, people, half = restored
    host, seen = people[0], SEEN[release]
    for person, player in zip(people, seen["players"], strict=True):
        assert as_far_as(player["history"], person.ok("GET", "/me/history")) == player["history"]

    for name, table in seen["tables"].items():
        shown = shown_at(table["code"], people)
        assert as_far_as(table, shown) == table, name
        assert all(event["spectator"] is False for event in shown["events"] if event["type"] == "chat")

    for name, table in list(seen["tables"].items())[half]:
        code, status = table["code"], table["shared"]["table"]["status"]
        if status == "lobby":
            host.do(code, "start")
            finished_by_bots(code, host)
        if status == "paused":
            host.do(code, "resume")
        if name.endswith("with a plan"):  # Its move would race with those made here.
            for person in people:
                person.do(code, "plan", actions=[], seen=table["version"])
        assert play_on(code, people, at_random(Random(0)))["result"], name
        if name.endswith("practice"):  # It has no record.
            continue
        record = tmp_path / "record.json"
        record.write_bytes(host.call("GET", f"/tables/{code}/export").content)
        assert "Verified." in done("", "verify", record), name


def test_every_record_is_imported_with_its_result(restored):
    release, (host, *_), half = restored
    records = list(map(read_json, sorted(release.glob("records/*"))))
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
        assert host.state(code)["table"]["component_set"] == COMPONENT_SET
