"""What the tests of the releases' folders share with the command that writes one."""

import gzip
import json
from pathlib import Path

from tests.rig.cli import done
from tests.rig.client import Client

SAVES = Path(__file__).parent
SUMS = SAVES / "SHA256SUMS"
COMPONENT_SET = "Großmutters Spiel"


def number_of(release):
    return tuple(map(int, release.name.split(".")))


RELEASES = sorted((path.parent for path in SAVES.glob("*/backup.jsonl.gz")), key=number_of)
"""The oldest first."""


def read_json(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def seen_in(release):
    return read_json(release / "seen.json.gz")


def restore(release, url):
    done(url, "restore", release / "backup.jsonl.gz")
    return url


def signed_in(server, player):
    client = Client(server, player["token"])
    client.id = player["id"]
    return client


def shown_at(code, people):
    """What each of the people sees of a table, and its latest events."""
    looks = [person.look(code) for person in people]
    return {
        "code": code,
        "version": looks[0]["version"],
        "shared": looks[0]["state"],
        "yours": [look["state"]["you"] for look in looks],
        "events": people[0].events(code),
    }


def as_far_as(known, present):
    """The present answer without the fields that later releases have added."""
    if isinstance(known, dict) and isinstance(present, dict):
        return {key: as_far_as(known[key], present[key]) for key in known if key in present}
    if isinstance(known, list) and isinstance(present, list) and len(known) == len(present):
        return list(map(as_far_as, known, present))
    return present


def at_random(rng):
    """Chooses the type of action first, so that a type with many actions does not crowd out the others."""

    def choose(actions):
        kind = rng.choice(sorted({action["type"] for action in actions}))
        return rng.choice([action for action in actions if action["type"] == kind])

    return choose


def play_on(code, people, choose, until=lambda state: False):
    """Makes the people's moves until the condition holds or the game is over. Gives the last state."""
    by_id, mover = {person.id: person for person in people}, people[0]
    while (state := (seen := mover.look(code))["state"])["result"] is None and not until(state):
        if mover is not (awaited := by_id[state["table"]["seats"][state["turn"][0]]["player"]]):
            mover, seen = awaited, awaited.look(code)
        mover.do(code, "act", action=choose(seen["state"]["you"]["actions"]), seen=seen["version"])
    return state
