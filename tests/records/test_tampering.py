import json
from contextlib import suppress
from random import Random
from string import ascii_letters

import pytest

from app.games import GAMES
from app.records import bounds
from app.records.decoding import read_record
from app.refusal import Refusal
from app.tables.journal.saving import Saved
from tests.rig.micatio import Micatio, release
from tests.rig.offline_table import refused
from tests.rig.records import VERSION_1, imported, record_of, under_other_rules

GONE = object()
OTHER_HEX = "ab" * 32


def changed(record, changes):
    """Each change is a path with dots, and a new value, a function of the old one, or GONE."""
    for path, value in changes.items():
        *way, last = [int(key) if key.lstrip("-").isdigit() else key for key in path.split(".")]
        node = record
        for key in way:
            node = node[key]
        if value is GONE:
            del node[last]
        else:
            node[last] = value(node[last]) if callable(value) else value
    return record


def problem(record):
    with pytest.raises(Refusal) as caught:
        imported(record)
    return caught.value.problem


def nested(depth):
    return [nested(depth - 1)] if depth else 0


# In this record step 1 is a move, step 2 takes it back, and step 4 ends the game with the only draw.
UNDER_ANY_RULES = [
    ({"format": "chess"}, "not_a_record", "not the record"),
    ({"version": 3, "hologram": True}, "record_newer", "format"),
    ({"schema_version": 2}, "record_newer", "schema"),
    ({"game": "ludus-latrunculorum"}, "record_unknown_game", "ludus-latrunculorum"),
    ({"seed": GONE}, "record_damaged", "`seed`"),
    ({"seed": lambda seed: seed + "\n"}, "record_damaged", "$.seed"),
    ({"chat": []}, "record_damaged", "`chat`"),
    ({"\x1b[2JVerified" + "!" * 999: 1}, "record_damaged", "`\\u001b[2JVerified!"),
    ({"options.rounds": GONE}, "record_damaged", "/rounds"),
    ({"components.fingers": "five"}, "record_damaged", "its components"),
    ({"components.fingers": 10**30}, "record_damaged", "number"),
    ({"components.fingers": float("nan")}, "record_damaged", "number"),
    ({"steps.1.action.deep": nested(40)}, "record_damaged", "nested"),
    ({"seats.0.contribution": "\ud800"}, "record_damaged", "Unicode"),
    ({"seats.0.name": "Li\nvia"}, "record_name", "line breaks"),
    ({"seats.1.name": "x" * 33}, "record_name", "seat 1"),
    ({"seats.1.colour": "red"}, "record_damaged", "colour"),
    ({"seats.1": GONE}, "record_damaged", "1 seats"),
    ({"result.scores.0": 9}, "record_damaged", "sums"),
    ({"result.ranks": [1, 3]}, "record_damaged", "ranks"),
    ({"result.course": [[0, 0]] * 20_000}, "record_damaged", "20,000 stages, in 5 steps"),
    (
        {"result.breakdown.0": lambda parts: parts | dict.fromkeys(ascii_letters, 0)},
        "record_damaged",
        "categ",
    ),
    ({"result.breakdown.0": lambda parts: parts | {"x" * 41: 0}}, "record_damaged", "categories"),
    ({"steps.3.events": lambda events: events * 5000}, "record_too_demanding", "far more"),
    ({"steps.3.action.note": "x" * 140_000}, "record_too_demanding", "far more"),
    ({"result.course.0": []}, "record_damaged", "each seat"),
    ({"steps": []}, "record_damaged", "$.steps"),
    ({"steps.0": GONE}, "record_damaged", "start"),
    ({"steps.4": GONE, "draw_count": 0}, "record_damaged", "before the game does"),
    ({"steps.1.turn": []}, "record_damaged", "goes on"),
    ({"steps.3.seat": 2}, "record_damaged", "seat"),
    ({"steps.1.patch.0.path": "/hidden/7/x"}, "record_damaged", "patch of step 1"),
    ({"steps.1.patch.0.value": "one"}, "record_damaged", "state after step 1"),
    ({"steps.1.events.0.event": {"type": "chat", "player": "x"}}, "record_damaged", "event of step 1"),
    ({"seed": OTHER_HEX}, "record_hash", "hash"),
    ({"seed_hash": OTHER_HEX}, "record_hash", "hash"),
    ({"seats.1.contribution": "Vale"}, "record_dice", "step 4"),
    ({"steps.4.draws.0.outcome": lambda outcome: (outcome + 1) % 5}, "record_dice", "came out as"),
    ({"steps.4.draws.0.counter": 1}, "record_dice", "draw 0 is due"),
    ({"steps.4.draws": []}, "record_dice", "draw_count"),
    ({"steps.4.draws": lambda draws: draws * 2}, "record_dice", "draw 1 is due"),
    ({"steps.2.seat": 1}, "record_moves", "no move that seat 1"),
    ({"steps.2.move": 3}, "record_moves", "no move that seat 0"),
    ({"steps.1.by": "bot"}, "record_moves", "no move that seat 0"),
    ({"steps.2.patch": []}, "record_moves", "does not return"),
]
UNDER_THE_SAME_RULES = [
    ({"steps.3.action.fingers": 5}, "step 3: the rules refuse the move (A hand shows 4 fingers at most)"),
    ({"steps.3.action": {"type": "cheat"}}, "step 3: the rules refuse"),
    ({"steps.4.seat": 0}, "step 4: the rules refuse"),
    ({"steps.3.action.fingers": 0}, "step 3: the rules give another state, first at /hidden/0"),
    ({"steps.0.patch.0.value.points": [1, 0]}, "step 0: the rules give another state, first at /points/0"),
    ({"steps.4.events.1.event.die": lambda die: die + 1}, "another log, first at /1/event/die"),
    ({"steps.3.events.0.seats": None}, "another log"),
    ({"steps.3.turn": [0]}, "another turn"),
    ({"steps.4.draws.0.die": True}, "other draws"),
    ({"steps.4.draws": [], "draw_count": 0}, "other draws"),
    ({"result.scores.0": 9, "result.breakdown.0.matches": 9}, "another result"),
]


@pytest.fixture
def record(micatio):
    return json.loads(VERSION_1.read_text())


@pytest.mark.parametrize(("changes", "reason", "words"), UNDER_ANY_RULES)
def test_this_is_refused_under_any_rules(record, changes, reason, words):
    found = problem(changed(under_other_rules(record), changes))
    assert (found.reason, words in found.message) == (reason, True), found.message
    assert len(found.message) < 400


@pytest.mark.parametrize(("changes", "words"), UNDER_THE_SAME_RULES)
def test_this_is_found_only_by_playing_the_moves_again(record, changes, words):
    found = problem(changed(record, changes))
    assert (found.reason, words in found.message) == ("record_moves", True), found.message
    assert imported(under_other_rules(record))


def test_no_move_is_taken_back_across_a_draw_or_a_reveal(record, monkeypatch):
    class Telling(Micatio):
        def apply(self, state, seat, action, ctx):
            super().apply(state, seat, action, ctx)
            ctx.reveal()

    release(monkeypatch, rules=Telling)
    assert "after something was revealed" in problem(record).message
    changed(record, {"steps.1.draws": record["steps"][4]["draws"], "steps.4.draws": []})
    assert "across a roll or a draw" in problem(under_other_rules(record)).message


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff\xe0 JFIF", b'{"format": "ludi-rom', b"1" * 5000])
def test_what_is_not_json_is_refused(data):
    with refused("record_not_json"):
        read_record(data)


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("MOST_STEPS", 4, "record_too_long"),
        ("LARGEST_VERSION", 500, "record_too_demanding"),
        ("LARGEST_PAGE_OF_ENTRIES", 1500, "record_too_demanding"),
        ("LARGEST_PAGE_OF_STATES", 3000, "record_too_demanding"),
        ("LARGEST_JOURNAL", 3000, "record_too_demanding"),
    ],
)
def test_what_a_record_becomes_is_limited(record, monkeypatch, limit, value, reason):
    monkeypatch.setattr(bounds, limit, value)
    with refused(reason):
        imported(record)


@pytest.mark.parametrize("claimed", [{"final_rules_version": 99}, {"rules_version": 0}])
@pytest.mark.parametrize(
    ("path", "reason"),
    [("result.course", "record_damaged"), ("steps.0.patch.0.value.course", "record_too_demanding")],
)
def test_no_claim_of_other_rules_lifts_a_bound(claimed, path, reason):
    record = record_of("quo-vadis") | claimed
    for step in record["steps"][1:]:
        step["patch"] = [op for op in step["patch"] if not op["path"].startswith("/course")]
    assert imported(record)
    assert problem(changed(record, {path: [[0, 0, 0]] * 20_000})).reason == reason


def test_a_result_may_have_no_winner(record):
    table = imported(changed(under_other_rules(record), {"result.ranks": [2, 2]}))[-1].table
    assert (table.result.ranks, table.result.winners) == ([2, 2], [])


def paths_in(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in inner:
        yield (*path, key)
        yield from paths_in(item, (*path, key))


@pytest.mark.parametrize("game", GAMES)
def test_any_damage_gives_a_refusal_or_a_table_that_opens(game):
    opening, rng = record_of(game), Random(game)
    del opening["steps"][3:], opening["result"]["course"][:-1]
    opening["steps"][-1]["turn"] = []
    opening["draw_count"] = sum(len(step["draws"]) for step in opening["steps"])
    paths, opened = list(paths_in(opening)), 0
    for _ in range(60):
        record = json.loads(json.dumps(rng.choice([opening, under_other_rules(opening)])))
        *way, last = rng.choice(paths)
        node = record
        for key in way:
            node = node[key]
        node[last] = rng.choice([None, -1, 0, 7, 999, "", "x", [], {}, True])
        with suppress(Refusal):
            assert Saved.replay([entry for entry, _ in imported(record)]).table().status == "finished"
            opened += 1
    assert 0 < opened < 30
