"""Random games of every game at its smallest and largest table, through the journal and through patches."""

import json
import subprocess
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from app.games import GAMES
from app.tables.journal.saving import Saved
from app.tables.model.diff import diff
from tests.rig.offline_table import PLAYERS, OfflineTable

FRONTEND = Path(__file__).parents[2] / "frontend"
TABLES = [(game.id, seats) for game in GAMES.values() for seats in game.standard_seat_limits]
APPLY_PATCHES = """
import { deepStrictEqual } from "node:assert";
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

const { module } = await runnerImport("./src/net/feed/patch.ts");
let applied = 0;
for (let { state, steps } of await json(process.stdin)) {
  for (const { ops, expected } of steps) {
    state = module.applyPatch(state, ops);
    deepStrictEqual(state, expected);
    applied += 1;
  }
}
console.log(applied);
"""


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_loading_after_every_move_gives_the_same_table(game, seats):
    offline, rng = OfflineTable(game, seats), Random(seats)
    stored = Saved.replay(offline.entries)
    while offline.table.turn:
        played = offline.act_at_random(rng).table
        stored = Saved.replay(offline.entries[-1:], stored)
        offline.table = stored.table()
        assert offline.table == played
    assert offline.reload().status == "finished"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "seats"), [*TABLES[::2], *(pytest.param(*t, marks=pytest.mark.long) for t in TABLES[1::2])]
)
def test_the_pages_own_code_patches_its_way_to_every_snapshot(game, seats):
    offline, rng = OfflineTable(game, seats), Random(seats)
    versions = [offline.views]
    while offline.table.turn:
        offline.act_at_random(rng)
        versions.append(offline.views)

    viewers = []
    for player in (*PLAYERS[:seats], None):
        states = [views.state_at(views.table.seat_of(player)) | {"components": None} for views in versions]
        steps = [{"ops": diff(old, new), "expected": new} for old, new in pairwise(states)]
        viewers.append({"state": states[0], "steps": steps})
    node = ["node", "--input-type=module", "--eval", APPLY_PATCHES]
    run = subprocess.run(node, cwd=FRONTEND, input=json.dumps(viewers), text=True, capture_output=True)
    assert run.stdout.strip() == str((seats + 1) * (len(versions) - 1)), run.stderr
