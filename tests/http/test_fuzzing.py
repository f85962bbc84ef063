"""No request and no frame gives a 500 or a traceback. `make fuzz` runs the long form.

The server's fixture checks its log as it stops.
"""

import json
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.rig.client import command, play_out, started_table
from tests.rig.games import FULL_GAMES
from tests.rig.server import Server

AWKWARD = [
    0,
    -1,
    1,
    99,
    2**31,
    2**63,
    10**30,
    0.5,
    "",
    "\x00",
    "\ud800",
    "roma",
    "a" * 300,
    True,
    None,
    [],
    {},
]
SCALARS = st.sampled_from(AWKWARD) | st.integers(-3, 12) | st.text(max_size=8)
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
)
COMMANDS = [
    {"type": "chat", "text": "Ave"},
    {"type": "take_back", "seen": 0},
    {"type": "take_seat", "token": "0"},
    {"type": "propose", "question": "stand_in", "seat": 1},
    {"type": "vote", "vote": 1, "agree": False},
    {"type": "claim_seat", "seat": 1},
    {"type": "delete_chat", "line": 1},
    {"type": "mute", "player": "0" * 24},
    {"type": "join", "entropy": "x"},
    {"type": "configure", "options": {}, "max_seats": 3, "pace": {"type": "live", "minutes": 1}},
]


@pytest.fixture(scope="module")
def fuzzed(databases, tmp_path_factory):
    """On PostgreSQL, which is the fussier about what it is given. No push service can be reached."""
    settings = {"push_hosts": "push.invalid", "backup_dir": tmp_path_factory.mktemp("backups")}
    with Server(databases.migrated("postgresql"), **settings) as running:
        yield running


def many(config, examples):
    count = examples * config.getoption("fuzz")
    return settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


def test_every_route_with_what_its_schema_allows_and_forbids(fuzzed, pytestconfig):
    # Loading it takes seconds, which every other run of tests is spared.
    import schemathesis
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

    schema = schemathesis.openapi.from_dict(fuzzed.http.get("/openapi.json").json())
    livia, titus = fuzzed.player("Livia"), fuzzed.player("Titus")
    admin = fuzzed.admin()
    codes = [livia.create(), started_table(livia, titus), started_table(livia, titus)]
    play_out(codes[-1], livia, titus)
    club = livia.ok("POST", "/clubs", {"name": "Amici"})["id"]
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]

    def fuzz(operation):
        modes = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

        @many(pytestconfig, 4)
        @given(modes, st.sampled_from([*codes, None]))
        def send(case, code):
            real = {"code": lambda: code, "id": lambda: club, "player": lambda: fuzzed.player("Brutus").id}
            for name, value in real.items():
                if code and f"{{{name}}}" in operation.path:
                    case.path_parameters = (case.path_parameters or {}) | {name: value()}
            caller = fuzzed.player("Otho") if operation.method.upper() == "DELETE" else livia
            caller = admin if "/admin/" in operation.path else caller
            case.call_and_validate(fuzzed.url, headers=caller.headers, checks=checks, proxies={"http": ""})

        send()

    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 25
    for operation in sorted(operations, key=lambda each: "/admin/" in each.path):  # They close the tables.
        fuzz(operation)


def spoiled(value, path, junk):
    """The value with the part that a path of numbers leads to replaced by junk, repeated or left out."""
    if not isinstance(value, dict | list) or not value or not path:
        return junk
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, changed = keys[path[0] % len(keys)], value.copy()
    if path[0] % 7 == 0:
        del changed[key]
    elif path[0] % 7 == 1 and isinstance(value, list):
        changed.append(value[key])
    else:
        changed[key] = spoiled(value[key], path[1:], junk)
    return changed


def answer(connection, message):
    connection.socket.send(message if isinstance(message, bytes) else json.dumps(message))
    reply = connection.next("ack", "error", "pong", "snapshot")
    assert reply.get("code") not in ("internal", "unreadable", "unavailable")


@pytest.mark.parametrize("game", FULL_GAMES)
def test_every_frame_is_answered_and_the_game_goes_on(fuzzed, pytestconfig, game):
    players = [fuzzed.player(name) for name in ("Livia", "Titus", "Julia")]
    code = started_table(*players, game=game)
    spoilings = st.lists(
        st.tuples(st.lists(st.integers(0, 99), min_size=1, max_size=4), JSON), min_size=3, max_size=3
    )

    @many(pytestconfig, 20)
    @given(st.binary(max_size=4) | JSON, st.sampled_from(COMMANDS), spoilings, st.integers(0, 999))
    def send(noise, other, spoilings, choice):
        for seat in seats:
            seat.reach(max(each.version for each in seats))
        mover = seats[(seats[0].state["turn"] or [0])[0]]
        actions = mover.state["you"]["actions"] or [{}]
        action, seen = actions[choice % len(actions)], mover.version
        answer(mover, noise)
        answer(mover, spoiled(command("") | other, *spoilings[0]))
        for spoiling in spoilings:
            answer(mover, command("act", action=spoiled(action, *spoiling), seen=seen))
        answer(mover, command("act", action=action, seen=seen))

    with ExitStack() as stack:
        seats = [stack.enter_context(player.watch(code)) for player in players]
        send()
    assert players[0].look(code)["version"] > 10
